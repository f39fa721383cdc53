#include "engine/core/hash.hpp"
#include "engine/core/torus.hpp"
#include "engine/core/trig.hpp"
#include "support/catch.hpp"

#include <map>

using namespace kw;

TEST_CASE("Our trigonometry agrees with the C library's to a float's precision") {
    Rng rng{1};
    for (int i = 0; i < 5000; ++i) {
        const float angle = rng.within(50);
        REQUIRE(direction(angle).x == about(std::cos(double{angle}), 2e-7));
        REQUIRE(direction(angle).y == about(std::sin(double{angle}), 2e-7));
        const Vec2 v{rng.within(100), rng.within(100)};
        REQUIRE(angle_of(v) == about(std::atan2(double{v.y}, double{v.x}), 3e-7));
    }
    CHECK(angle_of({}) == 0);
    CHECK(root(0.6f, 120) == about(std::pow(0.6, 1.0 / 120), 1e-7));
    CHECK(root(1, 120) == 1);
}

TEST_CASE("Angles wrap into one turn") {
    CHECK(wrap_angle(-0.5f) == about(tau - 0.5f, 1e-6));
    CHECK(wrap_angle(tau + 1) == about(1, 1e-6));
    CHECK(wrap_angle(-1e-9f) < tau);
}

TEST_CASE("Random ranges include both ends and are even") {
    Rng rng{2};
    std::map<int, int> counts;
    for (int i = 0; i < 50000; ++i) {
        ++counts[rng.between(-2, 2)];
    }
    REQUIRE(counts.size() == 5);
    CHECK(counts.begin()->first == -2);
    for (const auto& [value, count] : counts) {
        CHECK(count == about(10000, 400)); // 4.5 standard deviations.
    }
}

TEST_CASE("The generator is SplitMix64") {
    // Seed 0 scrambles to state 0, whose first output is the published 0xe220a8397b1dcdaf.
    CHECK(Rng{0}.next() == 0xe220a839);
}

TEST_CASE("The field wraps, and distances take the short way round") {
    const Torus field{{100, 50}};
    CHECK(field.wrap({-1, 151}) == Vec2{99, 1});
    CHECK(field.wrap({-1e-9f, 50}) == Vec2{0, 0});
    CHECK(field.delta({98, 1}, {1, 47}) == Vec2{3, -4});
    CHECK(field.distance({98, 1}, {1, 47}) == 5);
}

TEST_CASE("A pool keeps its order, and when full keeps what it has") {
    Pool<int, 4> pool{1, 2, 3, 4};
    CHECK_FALSE(pool.add(5));
    pool.remove_if([](int value) { return value == 2; });
    CHECK(pool.add(6));
    CHECK(std::vector<int>(pool.begin(), pool.end()) == std::vector{1, 3, 4, 6});
}

TEST_CASE("A hash depends on every value and on their order") {
    const auto hash = [](auto... values) { return Hasher{}.add(values...).value(); };
    CHECK(hash(1, 2.5f) == hash(1, 2.5f));
    CHECK(hash(1, 2) != hash(2, 1));
    CHECK(hash(0) != hash(0, 0));
    CHECK(hash(1.0f) != hash(std::nextafter(1.0f, 2.0f)));
}
