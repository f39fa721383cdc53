#include "modes/crossing/reports.hpp"

namespace kw::crossing {

Inspection inspection_of(const World& world, const Rect& /*view*/) {
    using enum Inspection::Side;
    Inspection seen;
    for (const Ship& ship : world.ships) {
        if (ship.alive) {
            seen.add(player, world.solid(ship));
        }
    }
    for (const Rock& rock : world.rocks) {
        if (rock.present()) {
            seen.colliders.push_back(
                {rock.hot() ? player : neutral, rock.body, rock.shape.outline, world.radius(rock)});
        }
    }
    for (const Enemy& enemy : world.enemies) {
        if (enemy.present()) {
            seen.add(hostile, world.solid(enemy));
        }
    }
    for (const Shot& shot : world.shots) {
        seen.add(player, shot.body, shot.ammo.radius);
    }
    for (const Shot& shot : world.hostile_shots) {
        seen.add(hostile, shot.body);
    }
    for (const Ore& ore : world.ore) {
        seen.add(pickup, ore.body);
    }
    for (const Laser& laser : world.lasers) {
        seen.edges.push_back({laser.warning > 0 ? neutral : hostile, laser.from, laser.from + laser.span});
    }
    for (const Fixture& fixture : world.fixtures) {
        if (fixture.present && fixture.type->is_line()) {
            seen.edges.push_back(
                {neutral, fixture.body.position - fixture.half, fixture.body.position + fixture.half});
        } else if (fixture.present) {
            seen.add(neutral, fixture.body, fixture.type->radius);
        }
    }
    seen.count("rocks", world.rocks);
    seen.count("enemies", world.enemies);
    seen.count("shots", world.shots);
    seen.count("hostile shots", world.hostile_shots);
    seen.count("lasers", world.lasers);
    seen.count("blasts", world.blasts);
    seen.count("chains", world.chains);
    seen.count("ore", world.ore);
    return seen;
}

} // namespace kw::crossing
