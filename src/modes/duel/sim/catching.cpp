// The catch. A press opens a short window, and a throw that comes in reach while it is open is caught. A
// window that catches none is followed by a wait, and a button that stays down opens no other.
#include "modes/crossing/sim/rigs.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {
namespace {

using crossing::Rig;

bool is_under_fire(const Round& round, const Ship& ship) {
    return std::ranges::any_of(round.world().rocks, [&](const Rock& rock) {
        return is_throw(rock) && round.are_foes(rock.heat.player, ship.player);
    });
}

/// A press that has taken a loose rock, or batted one, is no miss.
bool has_used_a_rock(const Round& round, const Ship& ship) {
    const World& world = round.world();
    return std::ranges::any_of(world.rocks, [&](const Rock& rock) {
        const bool was_batted =
            world.type(ship).rig == Rig::bat && is_throw(rock) && rock.heat.player == ship.player;
        return (rock.holder == ship.id() || was_batted) && rock.age <= window_ticks(round, ship);
    });
}

void work_window(Round& round, const Ship& ship, Actions pressed, Events& events) {
    Fighter& fighter = round.fighters[ship.player];
    count_down(fighter.recovery);
    if (fighter.window > 0 && --fighter.window == 0 && !has_used_a_rock(round, ship)) {
        fighter.recovery = recovery_ticks(round, ship);
        if (is_under_fire(round, ship)) {
            events.add({.kind = event_kind::miss, .position = ship.body.position, .player = ship.player});
        }
    }
    const bool left_claw = round.world().type(ship).rig == Rig::claws && pressed.has(Action::fire);
    if ((pressed.has(Action::grab) || left_claw) && fighter.window == 0 && fighter.recovery == 0) {
        fighter.window = window_ticks(round, ship);
        fighter.claw = pressed.has(Action::grab) ? 0 : 1;
        events.add({.kind = event_kind::window, .position = ship.body.position, .player = ship.player});
    }
}

/// A ship that holds nothing, as a bat or a ram, sends the rock straight back along its nose.
void receive(Round& round, Ship& ship, Rock& rock, Events& events) {
    World& world = round.world();
    const Rig rig = world.type(ship).rig;
    if (rig == Rig::bat || rig == Rig::ram) {
        count_throw(world, ship);
        throw_rock(world, ship, rock, start_chain(world, ship.player), events);
        return;
    }
    // The press that opened the window may have taken a loose rock too.
    const std::uint8_t claw = round.fighters[ship.player].claw;
    for (Rock& held : world.rocks) {
        if (held.holder == ship.id() && held.claw == claw) {
            held.holder = crossing::no_entity;
            held.body.velocity = limited(held.body.velocity, world.rules.real<"cold_speed">());
        }
    }
    take_hold(ship, rock, claw, events);
}

/// A team mate's throw needs no timing: the button only has to be down, with nothing held.
bool would_catch(const Round& round, const Ship& ship, const Rock& rock) {
    if (!ship.alive || ship.player == rock.heat.player) {
        return false;
    }
    return round.fighters[ship.player].window > 0 ||
           (!round.are_foes(ship.player, rock.heat.player) && ship.reaching &&
            held_rock(round.world(), ship.id()) == nullptr);
}

} // namespace

float catch_reach(const Round& round, const Ship& ship) {
    return round.rules.real<"catch_reach">() * ship.boost<"wide_catch">();
}

int window_ticks(const Round& round, const Ship& ship) {
    return std::max(1, space.ticks(round.rules.real<"window">() * ship.boost<"soft_hands">()));
}

int recovery_ticks(const Round& round, const Ship& ship) {
    return space.ticks(round.rules.real<"recovery">() / ship.boost<"quick_hands">());
}

void work_windows(Round& round, const Commands& commands, Events& events) {
    for (const Ship& ship : round.world().ships) {
        const Command& command = commands[ship.player];
        Fighter& fighter = round.fighters[ship.player];
        const Actions down{static_cast<std::uint16_t>(command.held.bits | command.pressed.bits)};
        const Actions pressed = down.without(fighter.held.without(command.pressed));
        fighter.held = down;
        if (ship.alive) {
            work_window(round, ship, pressed, events);
        }
    }
}

void catch_throws(Round& round, Events& events) {
    World& world = round.world();
    for (Rock& rock : std::span{world.rocks.begin(), world.rocks.end()}) {
        Ship* catcher = nullptr;
        float earliest = 2;
        for (Ship& ship : world.ships) {
            const std::optional<float> time =
                is_throw(rock) && would_catch(round, ship, rock)
                    ? met_within(world, rock.body, ship.body, catch_reach(round, ship) + world.radius(rock))
                    : std::nullopt;
            if (time && *time < earliest) {
                earliest = *time;
                catcher = &ship;
            }
        }
        if (catcher == nullptr) {
            continue;
        }
        const bool from_foe = round.are_foes(catcher->player, rock.heat.player);
        rock.returns = std::min(world.rules.whole<"most_returns">(), rock.returns + (from_foe ? 1 : 0));
        // This parts two ships as their rally gets faster, so that it can go on.
        catcher->body.velocity += rock.body.velocity * round.rules.real<"catch_knock">();
        receive(round, *catcher, rock, events);
        round.fighters[catcher->player].window = 0;
        catcher->safety = std::max(catcher->safety, from_foe ? round.rules.ticks<"catch_safety">() : 0);
        events.add({.kind = from_foe ? event_kind::returned : event_kind::pass,
                    .position = rock.body.position,
                    .player = catcher->player,
                    .rock = rock.id,
                    .returns = rock.returns});
    }
}

} // namespace kw::duel
