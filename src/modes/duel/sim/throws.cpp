// A throw in flight: how it curves, and what it does to a foe.
#include "engine/core/find.hpp"
#include "engine/core/translation.hpp"
#include "modes/crossing/sim/rigs.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {
namespace {

void bounce_off(const World& world, Rock& rock, Vec2 normal) {
    rock.body.velocity = -normal * (2 * world.rules.real<"cold_speed">());
    rock.gone = rock.spare;
    rock.heat = {};
}

/// Iron bounces off and cools. Any other rock breaks.
void spend(World& world, Rock& rock, Vec2 normal, Events& events) {
    if (rock.kind == crossing::RockKind::iron) {
        bounce_off(world, rock, normal);
    } else {
        crumble(world, rock, space.field.wrap(rock.body.position + normal * world.radius(rock)), normal,
                events);
    }
}

/// A held rock is no shield: the throw goes through it.
void smash_held_rocks(Round& round, const Rock& thrown, Events& events) {
    World& world = round.world();
    for (Rock& held : world.rocks) {
        if (held.gone || !world.is_ship(held.holder) || held.age < crossing::longest_draw ||
            !round.are_foes(held.holder - 1, thrown.heat.player) ||
            !met_within(world, thrown.body, held.body, world.radius(thrown) + world.radius(held))) {
            continue;
        }
        knock_loose(round, held, thrown.body.velocity / 2.0f, "rock", events);
        if (held.kind != crossing::RockKind::iron) {
            crumble(world, held, held.body.position, unit(thrown.body.velocity), events);
        }
    }
}

} // namespace

bool can_be_hit(const Round& round, const Ship& ship) {
    return ship.alive && !round.decision && (ship.safety == 0 || ship.rig.rush > 0);
}

void hit_ship(Round& round, std::uint8_t by, Ship& ship, Vec2 dir, int returns, std::string_view how,
              Events& events) {
    ship.safety = ship.rig.rush = 0;
    ship.shields = pierces(round, returns) ? 0 : ship.shields;
    hurt_ship(round.world(), ship, dir, how == "charge" ? "ram" : untranslated("thrown rock"), events);
    if (!ship.alive) {
        events.add({.kind = event_kind::knockout,
                    .position = ship.body.position,
                    .velocity = dir,
                    .player = by,
                    .variant = ship.player,
                    .returns = returns,
                    .name = how});
    }
}

void shove_aside(Ship& ship, Vec2 push, Events& events) {
    ship.body.velocity += push;
    events.add({.kind = event_kind::shove,
                .position = ship.body.position,
                .velocity = push,
                .player = ship.player,
                .name = "rock"});
}

const Ship* quarry_of(const Round& round, std::size_t player, Vec2 place, Vec2 course) {
    const World& world = round.world();
    const Ship* best = nullptr;
    float straightest = direction(round.rules.angle<"curve_cone">()).x;
    for (const Ship& ship : world.ships) {
        if (!ship.alive || !round.are_foes(player, ship.player)) {
            continue;
        }
        const Vec2 offset = world.offset(place, ship.body.position);
        if (const float straightness = glm::dot(unit(offset), unit(course));
            straightness > straightest && is_way_clear(world, place, offset)) {
            straightest = straightness;
            best = &ship;
        }
    }
    return best;
}

float curve_of(const Round& round, std::size_t player, int returns) {
    return (round.rules.real<"curve">() + round.rules.real<"return_curve">() * static_cast<float>(returns)) *
           round.world().ships[player].boost<"curveball">();
}

bool pierces(const Round& round, int returns) {
    return returns >= round.rules.whole<"piercing_returns">();
}

float run_up(const Round& round) {
    return round.rules.real<"run_up">() *
           std::max(0.0f, 1 - 2 * closed_share(round, static_cast<float>(round.age())));
}

bool is_dangerous(const Round& round, const Rock& rock) {
    const float flown = glm::length(rock.body.velocity) * static_cast<float>(rock.age) * space.tick_seconds();
    return is_throw(rock) && flown >= run_up(round) && rock.heat.left >= crossing::braking_ticks / 2;
}

void steer_throws(Round& round) {
    World& world = round.world();
    for (Rock& rock : world.rocks) {
        const Ship* const quarry =
            is_throw(rock) && !rock.heat.returning && !rock.heat.chip && !round.is_ball(rock)
                ? quarry_of(round, rock.heat.player, rock.body.position, rock.body.velocity)
                : nullptr;
        if (quarry != nullptr) {
            crossing::home_in(rock.body, world.offset(rock.body.position, quarry->body.position),
                              curve_of(round, rock.heat.player, rock.returns));
        }
    }
}

void note_throws(Round& round, const Events& events, std::size_t from) {
    World& world = round.world();
    for (const Event& event : std::span{events}.subspan(from)) {
        if (!event.player) {
            continue;
        }
        Fighter& fighter = round.fighters[*event.player];
        fighter.banked =
            event.kind != event_kind::thrown &&
            (fighter.banked || event.kind == event_kind::bounce || event.kind == event_kind::portal);
        fighter.was_hit |= event.kind == event_kind::ship_hurt || event.kind == event_kind::ship_lost;
        Rock* const rock =
            event.kind == event_kind::thrown ? find_row(world.rocks, event.rock, &Rock::id) : nullptr;
        if (rock != nullptr && is_throw(*rock)) { // It may have been stopped or caught already.
            const float seconds = round.is_ball(*rock)
                                      ? round.rules.real<"ball_heat">()
                                      : static_cast<float>(rock->heat.left) * space.tick_seconds();
            rock->heat.left = space.ticks(seconds * world.ships[*event.player].boost<"long_throw">());
        }
    }
}

void land_throws(Round& round, Events& events) {
    World& world = round.world();
    for (Rock& rock : world.rocks) {
        if (is_throw(rock)) {
            smash_held_rocks(round, rock, events);
        }
        for (Ship& ship : world.ships) {
            if (!is_throw(rock) || !can_be_hit(round, ship) ||
                !round.are_foes(ship.player, rock.heat.player) ||
                !met_within(world, rock.body, ship.body, ship_radius + world.radius(rock))) {
                continue;
            }
            const Vec2 normal = unit(world.offset(rock.body.position, ship.body.position));
            if (!is_dangerous(round, rock)) {
                shove_aside(ship, normal * (0.6f * glm::length(rock.body.velocity)), events);
                bounce_off(world, rock, normal);
                continue;
            }
            hit_ship(round, rock.heat.player, ship, unit(rock.body.velocity), rock.returns,
                     round.fighters[rock.heat.player].banked ? "bank" : "throw", events);
            spend(world, rock, normal, events);
        }
    }
}

} // namespace kw::duel
