#include "modes/duel/sim/round.hpp"

#include "engine/core/find.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::duel {
namespace {

using crossing::RockKind;
using staging::Arrival;

bool has_foe_in_sights(const Round& round, const Ship& ship) {
    const World& world = round.world();
    const Gun gun = gun_of(world, ship);
    const Ship* const foe = quarry_of(round, ship.player, ship.body.position, direction(ship.body.angle));
    return foe != nullptr && glm::length(world.offset(ship.body.position, foe->body.position)) <
                                 gun.shot_speed * gun.shot_life * space.tick_seconds() + 4 * crossing::nose;
}

/// Auto-fire would break every rock that its player flew to fetch, so it waits for a foe.
Command taken_from(const Round& round, const Ship& ship, const Command& given) {
    Command command = staging::allowed(round.stage(), given);
    if (command.active(Action::autofire) && (ship.has<"no_gun">() || !has_foe_in_sights(round, ship))) {
        Actions autofire;
        autofire.add(Action::autofire);
        command.held = command.held.without(autofire);
        command.pressed = command.pressed.without(autofire);
    }
    return command;
}

/// Iron that something has struck flies on as that player's throw.
void send_on(Round& round, Rock& iron) {
    iron.body.velocity = unit(iron.body.velocity) * round.world().rules.real<"throw_large">();
    iron.heat.thrown = true;
    iron.heat.left =
        round.is_ball(iron) ? round.rules.ticks<"ball_heat">() : round.world().rules.ticks<"heat">();
    iron.age = iron.returns = 0;
}

/// A rock that is not thrown hurts no ship, and is worth nothing. One that the arena did not place soon goes.
void tend_rocks(Round& round, Events& events) {
    World& world = round.world();
    for (Rock& rock : world.rocks) {
        rock.harmless = rock.thrown_by_enemy() ? 0 : 3;
        rock.worthless = true;
        rock.spare |= find_row(round.staged.arrivals, rock.id, &Arrival::id) == nullptr;
        if (rock.kind == RockKind::iron) {
            rock.wear = 0;
            if (rock.hot() && !rock.heat.thrown) {
                send_on(round, rock);
            }
        }
        if (rock.loose()) {
            rock.returns = 0;
        } else if (world.is_ship(rock.holder) && rock.returns > 0 &&
                   rock.age >= round.rules.ticks<"rally_hold">()) {
            rock.returns = 0;
            events.add({.kind = event_kind::rally_lost,
                        .position = rock.body.position,
                        .player = world.ships[rock.holder - 1].player});
        }
    }
}

/// Each of the arena's rocks comes back to its place when it has been broken.
void restock(Round& round) {
    staging::StagedWorld& staged = round.staged;
    for (std::size_t i = 0; i < staged.arrivals.size(); ++i) {
        if (staged.arrivals[i].state == Arrival::State::gone &&
            staged.layout->placements[i].sort == Sort::rock) {
            staged.arrivals[i].state = Arrival::State::waiting;
        }
    }
}

/// A rock that is coming back does so somewhere near its place, so that nobody gains by waiting there.
void scatter_new_rocks(Round& round) {
    World& world = round.world();
    for (Rock& rock : world.rocks) {
        const Arrival* const arrival = find_row(round.staged.arrivals, rock.id, &Arrival::id);
        if (arrival == nullptr || !arrival->was_done || rock.spare || round.is_ball(rock) ||
            rock.spawn_warning != world.rules.ticks<"arrival">()) {
            continue;
        }
        for (int tries = 0; tries < 8; ++tries) {
            const Vec2 dir = direction(world.rng.uniform(0, tau));
            const Vec2 span = dir * (round.rules.real<"rock_scatter">() * world.rng.uniform(0.4f, 1));
            const float room = world.radius(rock) + crossing::nose;
            if (is_way_clear(world, rock.body.position, span, room) &&
                is_way_clear(world, rock.body.position, span, room, crossing::Flier::ship)) {
                rock.body.position = space.field.wrap(rock.body.position + span);
                break;
            }
        }
    }
}

std::optional<Decision> judge_last_ship(const Round& round, const Events& events) {
    Decision decision{.age = round.age()};
    for (const Ship& ship : round.world().ships) {
        if (ship.alive && decision.side.value_or(round.side_of(ship.player)) != round.side_of(ship.player)) {
            return std::nullopt;
        }
        decision.side = ship.alive ? round.side_of(ship.player) : decision.side;
    }
    for (const Event& event : events) {
        decision.place = event.kind == event_kind::ship_lost ? event.position : decision.place;
    }
    return decision;
}

/// However the arena is made, a round is a draw once it has been closed for this long.
bool has_run_out(const Round& round) {
    return round.age() >= closing_age(round) + round.rules.ticks<"close_time">() + space.ticks(15);
}

} // namespace

void launch(Round& round, Ship& ship) {
    Fighter& fighter = round.fighters[ship.player];
    staging::place_at_start(round.world(), ship, round.stage().things[fighter.start]);
    ship.alive = true;
    const int shields = round.world().ships.size() > 2 ? round.rules.whole<"crowd_shields">()
                                                       : round.rules.whole<"shields">();
    ship.shields = (round.is_goals() ? 0 : shields) + ship.count<"plating">();
    fighter.window = fighter.recovery = 0;
}

void step(Round& round, const Commands& commands, Events& events) {
    World& world = round.world();
    Commands taken{};
    for (Ship& ship : world.ships) {
        taken[ship.player] = taken_from(round, ship, commands[ship.player]);
        ship.safety = round.decision ? std::max(ship.safety, 2) : ship.safety;
    }
    world.lives = 2 * max_players; // Losing a ship never ends Crossing's game.
    tend_rocks(round, events);
    restock(round);
    work_windows(round, taken, events);
    steer_throws(round);
    const std::size_t earlier_events = events.size();
    drive_rocks(round, events);
    step(round.staged, taken, events);
    scatter_new_rocks(round);
    catch_throws(round, events);
    land_throws(round, events);
    land_charges(round, events);
    land_shots(round, events);
    bump_ships(round, events);
    fly_outs(round, taken, events);
    tend_ball(round, events);
    close_in(round, events);
    note_throws(round, events, earlier_events);
    if (!round.decision) {
        round.decision = round.is_goals() ? judge_goals(round, events) : judge_last_ship(round, events);
    }
    if (!round.decision && has_run_out(round)) {
        round.decision = Decision{.place = space.field.centre(), .age = round.age()};
    }
}

std::uint64_t hash_of(const Round& round) {
    Hasher hasher;
    hasher.add(hash_of(round.staged), round.teams, round.last_touch.value_or(max_players),
               round.decision.has_value());
    for (const Fighter& it : round.fighters) {
        hasher.add(it.held.bits, it.window, it.recovery, it.claw, it.burn, it.comeback, it.gust_wait,
                   it.banked, it.was_hit, it.start);
    }
    return hasher.value();
}

} // namespace kw::duel
