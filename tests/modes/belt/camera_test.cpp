#include "modes/belt/pilot/pilot.hpp"
#include "modes/belt/view/draw.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

using namespace kw;

TEST_CASE("Belt's camera shows most of an avalanche, and keeps the ship well inside the view") {
    const auto events = std::make_unique<Events>();
    int links = 0;
    int links_seen = 0;
    float farthest_from_middle = 0;
    for (const std::uint64_t seed : {11U, 12U}) {
        belt::World world =
            belt::start(belt::Rules{test::stock_tuning().under_rules(2), 2}, seed, {}, *events);
        FollowCamera camera{world.field()};
        while (!world.over()) {
            events->clear();
            belt::step(world, {belt::autopilot(world, 0)}, *events);
            belt::follow_with_camera(world, camera);
            for (const Event& event : *events) {
                if (event.kind == belt::event_kind::chain_link && event.links >= 20) {
                    ++links;
                    links_seen += Rect{{}, page_size}.contains(camera.on_page(event.position)) ? 1 : 0;
                }
            }
            const Vec2 ship = glm::abs(camera.on_page(world.ship.body.position) / page_size - 0.5f);
            farthest_from_middle = std::max({farthest_from_middle, ship.x, ship.y});
        }
    }
    REQUIRE(links > 300);
    CHECK(fraction(links_seen, links) > 0.55f);
    CHECK(farthest_from_middle < 0.33f);
}
