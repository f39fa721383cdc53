// The players whose ships are lost.
#include "modes/crossing/sim/steps.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {
namespace {

/// A gust pushes ships and rocks away from the wisp, and so can bend a throw. It spares the wisp's team.
void blow(Round& round, const Ship& wisp, Events& events) {
    World& world = round.world();
    const float reach = round.rules.real<"gust_reach">();
    const auto push = [&](Body& body) {
        if (const Vec2 offset = world.offset(wisp.body.position, body.position);
            length_squared(offset) < reach * reach) {
            body.velocity += unit(offset) * round.rules.real<"gust_push">();
        }
    };
    for (Ship& ship : world.ships) {
        if (ship.alive && round.are_foes(ship.player, wisp.player)) {
            push(ship.body);
        }
    }
    for (Rock& rock : world.rocks) {
        if (rock.present() && rock.holder == crossing::no_entity) {
            rock.coasting = false;
            push(rock.body);
        }
    }
    events.add({.kind = event_kind::gust,
                .position = wisp.body.position,
                .player = wisp.player,
                .radius = static_cast<int>(reach)});
}

/// A wisp goes through every fixture, but not over the edge of a walled field.
void fly_wisp(Round& round, Ship& wisp, const Command& command, Events& events) {
    const World& world = round.world();
    Body& body = wisp.body;
    steer(body, command, world.rules.flight, space);
    const Vec2 next = body.position + body.velocity * space.tick_seconds();
    for (const int axis : {0, 1}) {
        if (world.walled && (next[axis] < ship_radius || next[axis] > space.field.size[axis] - ship_radius)) {
            body.velocity[axis] = 0;
        }
    }
    drift(body, space);
    Fighter& fighter = round.fighters[wisp.player];
    count_down(fighter.gust_wait);
    if (fighter.gust_wait == 0 && (command.active(Action::fire) || command.active(Action::grab))) {
        fighter.gust_wait = round.rules.ticks<"gust_wait">();
        blow(round, wisp, events);
    }
}

} // namespace

void fly_outs(Round& round, const Commands& commands, Events& events) {
    for (Ship& ship : round.world().ships) {
        Fighter& fighter = round.fighters[ship.player];
        if (ship.alive) {
            fighter.comeback = round.rules.ticks<"comeback">();
            fighter.gust_wait = round.rules.ticks<"gust_wait">();
        } else if (round.decision) {
            continue;
        } else if (!round.is_goals()) {
            fly_wisp(round, ship, commands[ship.player], events);
        } else if (--fighter.comeback <= 0) {
            launch(round, ship);
            ship.safety = round.world().rules.ticks<"respawn_safety">();
            events.add(
                {.kind = event_kind::ship_spawn, .position = ship.body.position, .player = ship.player});
        }
    }
}

} // namespace kw::duel
