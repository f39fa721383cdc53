#include "modes/arcade/arena.hpp"
#include "modes/arcade/pilot/pilot.hpp"

using namespace kw;
using namespace kw::test;

namespace {

void let_pilot_fly(Arena& arena, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        arena.play(1, {arcade::autopilot(arena.world, 0)});
    }
}

} // namespace

TEST_CASE("The autopilot leads a crossing rock, and hits it with one shot") {
    Arena arena;
    arena.world.rocks.clear();
    arena.add_rock({400, 60}, small_rock).body.velocity = {140, 0};
    let_pilot_fly(arena, 120);
    CHECK(arena.times(event_kind::fire).size() == 1);
    CHECK(arena.world.score == 100);
}

TEST_CASE("The autopilot dodges a shot, with no hyperspace to fall back on") {
    const float bearing = radians(static_cast<float>(GENERATE(0, 60, 90, 200, 270)));
    Arena arena;
    arena.empty();
    arena.ship().recharge = 1000;
    arena.add_shot(Vec2{512, 288} + direction(bearing) * 250.0f, direction(bearing) * -300.0f, std::nullopt);
    arena.world.shots[0].life = 150;
    let_pilot_fly(arena, 150);
    CHECK(arena.ship().alive);
}

TEST_CASE("A copy of the world is a snapshot") {
    Arena arena;
    let_pilot_fly(arena, 500);
    const arcade::World snapshot = arena.world;
    let_pilot_fly(arena, 2000);
    const std::uint64_t first = arcade::hash_of(arena.world);
    arena.world = snapshot;
    let_pilot_fly(arena, 2000);
    CHECK(arcade::hash_of(arena.world) == first);
}
