// What pushes a ship about, and never harms it: shots, other ships and rocks that are not thrown.
#include "modes/crossing/sim/rigs.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {
namespace {

using crossing::Shot;

float shove_of(const Round& round, const Shot& shot) {
    return round.rules.real<"shove">() * shot.ammo.damage;
}

/// It gives true if the shot is spent.
bool land_on_rock(Round& round, const Shot& shot, Rock& rock, Events& events) {
    const World& world = round.world();
    const Vec2 away = unit(world.offset(shot.body.position, rock.body.position));
    if (rock.loose() && rock.kind == crossing::RockKind::iron &&
        std::ranges::count(shot.already_hit, rock.id) > 0) {
        rock.body.velocity += away * shove_of(round, shot);
    } else if (rock.present() && world.is_ship(rock.holder) && round.are_foes(rock.holder - 1, shot.player) &&
               rock.age >= round.rules.ticks<"firm_grip">() &&
               met_within(world, shot.body, rock.body, world.radius(rock) + shot.ammo.radius)) {
        // It flies off to the side, or the one who lost it would have it back at once.
        const Vec2 side = perpendicular(unit(shot.body.velocity));
        knock_loose(round, rock,
                    side * (glm::dot(side, away) < 0 ? -2.0f : 2.0f) * round.rules.real<"shove">(), "shot",
                    events);
        events.add({.kind = event_kind::disarmed, .position = rock.body.position, .player = shot.player});
    } else {
        return false;
    }
    round.last_touch = round.is_ball(rock) ? shot.player : round.last_touch;
    return true;
}

bool land_on_ship(const Round& round, const Shot& shot, Ship& ship, Events& events) {
    if (!ship.alive || !round.are_foes(ship.player, shot.player) ||
        !met_within(round.world(), shot.body, ship.body, ship_radius + shot.ammo.radius)) {
        return false;
    }
    const Vec2 push = unit(shot.body.velocity) * shove_of(round, shot);
    ship.body.velocity += push;
    events.add(
        {.kind = event_kind::shove, .position = ship.body.position, .velocity = push, .player = ship.player});
    return true;
}

/// Parts a ship from another body. `share` of the change in their speeds is the ship's.
void bump(const World& world, Ship& ship, Body& other, float radius, float share, Events& events) {
    constexpr float least_parting = 60; // In units a second, so that nothing rests inside anything else.
    const Vec2 offset = world.offset(ship.body.position, other.position);
    if (length_squared(offset) > (ship_radius + radius) * (ship_radius + radius)) {
        return;
    }
    const Vec2 normal = unit(offset);
    const float closing = glm::dot(ship.body.velocity - other.velocity, normal);
    const float change = std::max(0.0f, closing + std::max(least_parting, 0.5f * closing));
    ship.body.velocity -= normal * (change * share);
    other.velocity += normal * (change * (1 - share));
    if (closing > least_parting) {
        crossing::add_minor(events, {.kind = event_kind::bump,
                                     .position = space.field.wrap(ship.body.position + normal * ship_radius),
                                     .velocity = normal * closing,
                                     .player = ship.player});
    }
}

} // namespace

void knock_loose(Round& round, Rock& rock, Vec2 velocity, std::string_view cause, Events& events) {
    Ship& ship = round.world().ships[rock.holder - 1];
    ship.cooldowns.tractor = ship.cooldowns.claw = round.rules.ticks<"loose_wait">();
    rock.holder = crossing::no_entity;
    rock.body.velocity = velocity;
    rock.returns = 0;
    events.add({.kind = event_kind::knocked_loose,
                .position = rock.body.position,
                .velocity = velocity,
                .player = ship.player,
                .rock = rock.id,
                .name = cause});
}

void land_shots(Round& round, Events& events) {
    World& world = round.world();
    world.shots.remove_if([&](const Shot& shot) {
        return std::ranges::any_of(world.rocks,
                                   [&](Rock& rock) { return land_on_rock(round, shot, rock, events); }) ||
               std::ranges::any_of(world.ships,
                                   [&](Ship& ship) { return land_on_ship(round, shot, ship, events); });
    });
}

void bump_ships(Round& round, Events& events) {
    World& world = round.world();
    for (Ship& ship : world.ships) {
        if (!ship.alive || ship.rig.rush > 0) {
            continue;
        }
        for (Ship& other : std::span{&ship + 1, world.ships.end()}) {
            if (other.alive && other.rig.rush == 0) {
                bump(world, ship, other.body, ship_radius, 0.5f, events);
            }
        }
        for (Rock& rock : world.rocks) {
            const float radius = world.radius(rock);
            if (rock.loose()) {
                bump(world, ship, rock.body, radius, radius / (radius + ship_radius), events);
            } else if (rock.present() && world.is_ship(rock.holder) && rock.age >= crossing::longest_draw &&
                       round.are_foes(rock.holder - 1, ship.player)) {
                bump(world, ship, rock.body, radius, 1, events);
            }
        }
    }
}

} // namespace kw::duel
