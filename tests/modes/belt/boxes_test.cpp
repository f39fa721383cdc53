#include "engine/core/rng.hpp"
#include "modes/belt/sim/boxes.hpp"
#include "support/catch.hpp"
#include "support/vectors.hpp"

#include <set>

namespace kw::belt {

using namespace kw::test;

TEST_CASE("With every kind of vector, boxes are found if their paths' bounds overlap, and not if they are "
          "well apart") {
    constexpr int shift = 20;
    constexpr int ticks = 35;
    constexpr std::uint32_t count = 203; // No whole number of vectors.
    Rng rng{12};
    const auto within = [&](int most) {
        return static_cast<std::int32_t>(rng.within(static_cast<float>(most)));
    };
    // They lie round the corner where coordinates wrap, within less than the 256 at which boxes repeat.
    std::vector<Circle> circles(count);
    std::ranges::generate(circles, [&] {
        return Circle{static_cast<std::uint32_t>(within(70 << shift)),
                      static_cast<std::uint32_t>(within(70 << shift)), within(1 << (shift - 1)),
                      within(1 << (shift - 1)), (6 << shift) + within(5 << shift)};
    });
    const auto gap = [&](Pair pair) {
        const auto along = [&](auto place, auto speed) {
            const auto ends = [&](const Circle& circle) {
                const auto start = static_cast<std::int32_t>(circle.*place);
                const std::int32_t end = start + circle.*speed * ticks;
                return std::pair{std::min(start, end) - circle.radius, std::max(start, end) + circle.radius};
            };
            const auto a = ends(circles[pair.a]);
            const auto b = ends(circles[pair.b]);
            return std::max(a.first - b.second, b.first - a.second);
        };
        return std::max(along(&Circle::x, &Circle::vx), along(&Circle::y, &Circle::vy));
    };
    std::vector<BoxSearch> searches;
    for (std::uint32_t box = 0; box < count; ++box) {
        searches.push_back({box, box + 1, count});
    }

    std::set<std::string_view> kinds;
    for_each_kind_of_vector([&] {
        CHECK(kinds.insert(vectors_in_use()).second);
        Boxes boxes{.shift = shift};
        boxes.resize(count);
        fit_boxes(boxes, 0, circles, ticks);
        std::vector<Pair> found;
        find_overlaps(boxes, searches, found);
        REQUIRE(std::ranges::is_sorted(found, {}, &Pair::key));
        REQUIRE(
            std::ranges::all_of(found, [&](Pair pair) { return pair.b < count && gap(pair) < 2 << shift; }));
        int overlaps = 0;
        int missed = 0;
        for (std::uint32_t a = 0; a < count; ++a) {
            for (std::uint32_t b = a + 1; b < count; ++b) {
                const bool overlap = gap({a, b}) <= 0;
                overlaps += overlap ? 1 : 0;
                missed +=
                    overlap && !std::ranges::binary_search(found, Pair{a, b}.key(), {}, &Pair::key) ? 1 : 0;
            }
        }
        CHECK(overlaps > 1000);
        CHECK(missed == 0);
    });
}

} // namespace kw::belt
