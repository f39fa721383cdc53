// What a ram's charge does to a rock, and to a foe.
#include "modes/crossing/sim/rigs.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {
namespace {

bool has_had_a_run_up(const Round& round, const Ship& ram) {
    const int ticks = round.world().rules.ticks<"ram_time">() - ram.rig.rush;
    return ram.rig.rush > 0 &&
           glm::length(ram.body.velocity) * static_cast<float>(ticks) * space.tick_seconds() >= run_up(round);
}

void recoil(const World& world, Ship& ram) {
    ram.rig.rush = ram.safety = 0;
    ram.body.velocity = -unit(ram.body.velocity) * world.rules.real<"ram_coast">();
    start_wait(world, ram, 0);
}

/// A charge that meets an open window is thrown back, and the ram takes the hit.
bool is_parried(Round& round, Ship& ram, const Ship& foe, Events& events) {
    int& window = round.fighters[foe.player].window;
    if (window == 0 || round.decision ||
        !met_within(round.world(), ram.body, foe.body, catch_reach(round, foe) + ship_radius)) {
        return false;
    }
    window = 0;
    events.add({.kind = event_kind::returned,
                .position = ram.body.position,
                .player = foe.player,
                .returns = 1,
                .name = "ram"});
    recoil(round.world(), ram);
    hit_ship(round, foe.player, ram, unit(ram.body.velocity), 0, "charge", events);
    return true;
}

/// If the foe is charging too, each hits the other by its own run-up.
void run_into(Round& round, Ship& ram, Ship& foe, Events& events) {
    const Vec2 dir = unit(ram.body.velocity);
    const bool hits = has_had_a_run_up(round, ram);
    const bool is_hit = has_had_a_run_up(round, foe);
    for (Ship* const ship : {&ram, &foe}) {
        if (ship->rig.rush > 0) {
            recoil(round.world(), *ship);
        }
    }
    if (hits) {
        hit_ship(round, ram.player, foe, dir, 0, "charge", events);
    } else {
        shove_aside(foe, dir * round.world().rules.real<"ram_coast">(), events);
    }
    if (is_hit) {
        hit_ship(round, foe.player, ram, -dir, 0, "charge", events);
    }
}

} // namespace

void drive_rocks(Round& round, Events& events) {
    World& world = round.world();
    for (Ship& ram : world.ships) {
        for (Rock& rock : std::span{world.rocks.begin(), world.rocks.end()}) {
            const Vec2 move = (ram.body.velocity - rock.body.velocity) * (2 * space.tick_seconds());
            if (ram.rig.rush > 0 && rock.loose() &&
                first_within(move, world.offset(ram.body.position, rock.body.position),
                             world.solid(ram).shape.reach + rock.shape.reach) &&
                !is_walled_off(world, ram.body.position, rock.body.position)) {
                throw_rock(world, ram, rock, start_chain(world, ram.player), events);
                recoil(world, ram);
            }
        }
    }
}

void land_charges(Round& round, Events& events) {
    for (Ship& ram : round.world().ships) {
        for (Ship& foe : round.world().ships) {
            if (ram.rig.rush > 0 && foe.alive && round.are_foes(ram.player, foe.player) &&
                !is_parried(round, ram, foe, events) && can_be_hit(round, foe) &&
                met_within(round.world(), ram.body, foe.body, crossing::nose + ship_radius)) {
                run_into(round, ram, foe, events);
            }
        }
    }
}

} // namespace kw::duel
