// Flying, shields, being lost, and coming back.
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

float room_at(const World& world, Vec2 place) {
    float room = space.field.size.x;
    for (const Rock& rock : world.rocks) {
        room = std::min(room, space.field.distance(place, rock.body.position) - rock.shape.reach);
    }
    for (const Enemy& enemy : world.enemies) {
        room = std::min(room,
                        space.field.distance(place, enemy.body.position) - 2 * world.type(enemy).shape.reach);
    }
    for (const Laser& laser : world.lasers) {
        room = std::min(room, glm::length(offset_to(laser, place)));
    }
    // Of three or four, several are often lost together, and must not come back on top of each other.
    for (const Ship& ship : world.ships) {
        if (ship.alive && world.ships.size() > 2 && !world.rivals) {
            room = std::min(room, 3 * space.field.distance(place, ship.body.position));
        }
    }
    return room;
}

/// Of some places well inside the edges, the one with most room. The middle wins a near thing.
Vec2 safest_place(const World& world) {
    Vec2 best = space.field.centre();
    float most = 1.5f * room_at(world, best);
    for (int i = 0; i < 12; ++i) {
        const Vec2 place =
            space.field.centre() + direction(tau * static_cast<float>(i) / 12) * Vec2{360, 190};
        if (const float room = room_at(world, place); room > most) {
            most = room;
            best = place;
        }
    }
    return best;
}

void launch(World& world, Ship& ship, Vec2 place, Events& events) {
    ship.body = {.position = place, .angle = pointing_up};
    ship.alive = true;
    ship.revival = 0;
    ship.rig = {};
    ship.safety = world.rules.ticks<"respawn_safety">();
    ship.shields = full_shields(ship);
    events.add({.kind = event_kind::ship_spawn, .position = place, .player = ship.player});
}

void wait_to_return(World& world, Ship& ship, Events& events) {
    count_down(ship.respawn);
    if (world.lives > std::ranges::count_if(world.ships, &Ship::alive)) {
        if (ship.respawn == 0) {
            launch(world, ship, safest_place(world), events);
        }
        return;
    }
    const Ship* const partner = nearest_ship(world, ship.body.position);
    if (partner == nullptr || space.field.distance(partner->body.position, ship.body.position) >
                                  world.rules.real<"revive_reach">()) {
        count_down(ship.revival);
    } else if (++ship.revival >= world.rules.ticks<"revive_time">()) {
        ++world.lives;
        launch(world, ship, ship.body.position, events);
    }
}

void recharge(World& world, Ship& ship, Events& events) {
    count_down(ship.safety);
    Cooldowns& cooldowns = ship.cooldowns;
    for (int* wait : {&cooldowns.tractor, &cooldowns.lance, &cooldowns.forge, &cooldowns.prow,
                      &cooldowns.drone, &cooldowns.mine, &cooldowns.blink, &cooldowns.claw, &cooldowns.tesla,
                      &cooldowns.pulse, &cooldowns.salvo}) {
        count_down(*wait);
    }
    const float rate = ship.has<"juggernaut">() ? 0 : ship.boost<"capacitor">() * world.pressure.recharge;
    ship.charge = ship.shields < full_shields(ship) ? ship.charge + rate : 0;
    // The first pack lies straight ahead, and a first try of the thrust ends inside it.
    const bool forgiven =
        world.is_gentle() && full_shields(ship) > 0 && ship.shields == 0 && ship.safety == 0;
    if (forgiven || ship.charge >= static_cast<float>(world.rules.ticks<"shield_recharge">())) {
        ++ship.shields;
        ship.charge = 0;
        events.add({.kind = event_kind::shield_back, .position = ship.body.position, .player = ship.player});
    }
}

void blast_round(World& world, const Ship& ship, float radius) {
    world.blasts.add({{ship.player,
                       world.rules.real<"throw_damage">(),
                       ship.body.position,
                       {1, 0},
                       start_chain(world, ship.player),
                       true},
                      radius});
    for (Shot& shot : world.hostile_shots) {
        shot.life = space.field.distance(shot.body.position, ship.body.position) < radius ? 0 : shot.life;
    }
}

void blink(World& world, Ship& ship, Events& events) {
    events.add({.kind = event_kind::hyperspace_out, .position = ship.body.position, .player = ship.player});
    if (ship.has<"nova">()) {
        blast_round(world, ship, world.rules.real<"pair_blast">());
        ship.shields = full_shields(ship);
    }
    ship.body = {.position = safest_place(world), .angle = ship.body.angle};
    ship.cooldowns.blink = space.ticks(ship.power<"blink">());
    events.add({.kind = event_kind::hyperspace_in, .position = ship.body.position, .player = ship.player});
}

void lose(World& world, Ship& ship, std::string_view cause, Events& events) {
    Event event = wreck_event(event_kind::ship_lost, world.solid(ship), ship.body.position);
    event.player = ship.player;
    event.name = ship.stats.lost_to = cause;
    events.add(event);
    ship.body = {.position = ship.body.position, .angle = ship.body.angle};
    ship.alive = ship.thrusting = ship.reaching = false;
    ship.rig = {};
    ship.respawn = world.rules.ticks<"respawn_delay">();
    if (--world.lives == 0) {
        events.add({.kind = event_kind::game_over, .position = ship.body.position});
    }
}

void steer_ship(const World& world, Ship& ship, const Command& command, Events& events) {
    if (ship.rig.rush > 0) {
        steer_charge(world, ship, command);
    } else if (world.type(ship).rig == Rig::turret) {
        steer_turret(world, ship, command, events);
    } else {
        steer(ship.body, command, flight_of(world, ship), space);
    }
}

struct RigWork {
    void (*work)(World& world, Ship& ship, const Command& command, Events& events);
    /// Moves the rocks that the ship holds, once the ship has moved.
    void (*carry)(World& world, const Ship& ship) = carry_held_rocks;
};

constexpr EnumArray<Rig, RigWork> rig_work{{{{work_tractor},
                                             {work_claws, carry_in_claws},
                                             {work_tether, whirl_rocks},
                                             {work_bat},
                                             {work_tractor},
                                             {work_ram}}}};

} // namespace

Flight flight_of(const World& world, const Ship& ship) {
    const Rock* const load = held_rock(world, ship.id());
    const float share =
        ship.boost<"thrusters">() /
        (1 + (load == nullptr ? 0 : world.rules.real<"load">() * static_cast<float>(load->size)));
    Flight flight = world.rules.flight;
    flight.turn_rate *= share;
    flight.thrust *= share;
    return flight;
}

int full_shields(const Ship& ship) {
    return ship.has<"glass">() ? 0 : 1 + ship.count<"plating">();
}

void fly_ships(World& world, const Commands& commands, Events& events) {
    // Of rivals who reach for one rock in one tick the first gets it, so the first is drawn by lot.
    const std::size_t count = world.ships.size();
    const auto first =
        static_cast<std::size_t>(world.rivals ? world.rng.between(0, static_cast<int>(count) - 1) : 0);
    for (std::size_t i = 0; i < count; ++i) {
        Ship& ship = world.ships[(first + i) % count];
        if (!ship.alive) {
            if (!world.rivals) {
                wait_to_return(world, ship, events);
            }
            continue;
        }
        Command command = commands[ship.player];
        if (ship.has<"overdrive">() && world.wave.phase == Phase::fighting) {
            command.held.add(Action::thrust);
        }
        recharge(world, ship, events);
        ship.thrusting = command.active(Action::thrust);
        steer_ship(world, ship, command, events);
        const RigWork& rig = rig_work[world.type(ship).rig];
        rig.work(world, ship, command, events);
        work_gun(world, ship, command, events);
        work_gadgets(world, ship, events);
        drift_ship(world, ship, events);
        rig.carry(world, ship);
    }
}

void hurt_ship(World& world, Ship& ship, Vec2 dir, std::string_view cause, Events& events) {
    if (!ship.alive || ship.safety > 0) {
        return;
    }
    const int halved = world.multiplier - (ship.has<"greed">() ? 1 : std::max(1, world.multiplier / 2));
    world.multiplier -=
        static_cast<int>(std::lround(static_cast<float>(halved) * std::max(0.0f, 2 - ship.boost<"keel">())));
    world.ore_held = 0;
    ship.safety = std::max(1, world.rules.ticks<"hit_safety">());
    ship.charge = 0;
    if (ship.shields > 0) {
        --ship.shields;
        ship.body.velocity += dir * world.rules.real<"knock">();
        events.add({.kind = event_kind::ship_hurt,
                    .position = ship.body.position,
                    .player = ship.player,
                    .name = cause});
        if (ship.has<"burst">()) {
            blast_round(world, ship, ship.power<"burst">());
        }
    } else if (ship.has<"blink">() && ship.cooldowns.blink == 0) {
        blink(world, ship, events);
    } else {
        lose(world, ship, cause, events);
    }
}

} // namespace kw::crossing
