// Ore, and the multiplier that it raises.
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

void collect(World& world, Ship& ship, Events& events) {
    add_minor(events, {.kind = event_kind::pickup, .position = ship.body.position, .player = ship.player});
    ship.charge += space.exact_ticks(ship.power<"smelter">());
    for (int i = 0; i < ship.count<"scavenger">() && world.wave.phase == Phase::fighting; ++i) {
        launch_missile(world, ship, ship.body.position, direction(world.rng.uniform(0, tau)));
    }
    if (world.multiplier < world.top_multiplier() && ++world.ore_held >= world.ore_needed()) {
        world.ore_held = 0;
        events.add({.kind = event_kind::multiplier,
                    .position = ship.body.position,
                    .player = ship.player,
                    .multiplier = ++world.multiplier});
    }
}

} // namespace

void drop_ore(World& world, Vec2 position, Vec2 velocity, int count) {
    for (; count > 0; --count) {
        const Vec2 dir = direction(world.rng.uniform(0, tau));
        world.ore.add({{position, limited(velocity, 30) + dir * world.rng.uniform(10, 45)},
                       world.rules.ticks<"ore_life">()});
    }
}

void gather_ore(World& world, Events& events) {
    for (Ore& ore : world.ore) {
        ore.body.velocity *= 0.992f;
        for (Ship& ship : world.ships) {
            const Vec2 offset = world.offset(ore.body.position, ship.body.position);
            const float distance = glm::length(offset);
            if (!ship.alive || ore.life <= 0) {
                continue;
            }
            if (distance < nose + 6) {
                ore.life = 0;
                collect(world, ship, events);
            } else if (distance < world.rules.real<"ore_reach">() + ship.power<"magnet">()) {
                ore.body.velocity =
                    blend(ore.body.velocity,
                          ship.body.velocity + unit(offset) * world.rules.real<"ore_speed">(), 0.1f);
            }
        }
        drift_ore(world, ore);
        --ore.life;
    }
    world.ore.remove_if([](const Ore& ore) { return ore.life <= 0; });
}

} // namespace kw::crossing
