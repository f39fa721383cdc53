// Catching and carrying, and the plain tractor.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/attack.hpp"
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

int rocks_held(const World& world, const Ship& ship) {
    return static_cast<int>(std::ranges::count(world.rocks, ship.id(), &Rock::holder));
}

/// How many rocks the ship can hold at once.
int room_for_rocks(const World& world, const Ship& ship) {
    switch (world.type(ship).rig) {
    case Rig::claws:
        return 2;
    case Rig::tether:
        return 1 + ship.count<"bolas">();
    case Rig::bat:
    case Rig::ram:
        return 0;
    case Rig::tractor:
    case Rig::turret:
        break;
    }
    return 1 + ship.count<"orbit">();
}

/// Of a serpent's body, only the tail comes off.
bool is_tail(const World& world, const Rock& rock) {
    const Enemy* const holder = find_row(world.enemies, rock.holder, &Enemy::id);
    return holder != nullptr && world.type(*holder).attack->tail_comes_off &&
           std::none_of(&rock + 1, world.rocks.end(),
                        [&](const Rock& later) { return later.holder == rock.holder && later.present(); });
}

bool can_grapple(const World& world, const Ship& ship, const Enemy& enemy) {
    return enemy.present() && !world.type(enemy).boss && enemy.parent == no_entity &&
           world.type(enemy).armour == 0 && enemy.hull <= ship.power<"grapple">();
}

Vec2 hold_position(const World& world, const Ship& ship, const Rock& rock, int slot) {
    const Rules& rules = world.rules;
    if (slot == 0) {
        return ship.body.position + direction(ship.body.angle) * (nose + 7 + world.radius(rock));
    }
    const float share = static_cast<float>(slot) / std::max(1.0f, ship.power<"orbit">());
    return ship.body.position +
           direction(tau * (static_cast<float>(world.tick % rules.ticks<"orbit_turn">()) /
                                static_cast<float>(rules.ticks<"orbit_turn">()) +
                            share)) *
               (rules.real<"orbit_radius">() + world.radius(rock));
}

/// It gives null if the field is full.
Rock* add_worthless_rock(World& world, const Ship& ship, RockKind kind, int size, Vec2 place) {
    Rock rock = new_rock(world, kind, size, space.field.wrap(place), ship.body.velocity);
    rock.worthless = true;
    return world.rocks.add(rock) ? &world.rocks[world.rocks.size() - 1] : nullptr;
}

/// The enemy is crushed into a ball of scrap.
Rock* crush(World& world, const Ship& ship, Enemy& enemy, Events& events) {
    const EnemyType& type = world.type(enemy);
    const Vec2 place = enemy.body.position;
    Hit hit{ship.player, enemy.hull, place, {1, 0}, no_entity, true};
    hit.damage *=
        damage_factor(world, enemy, hit) < 1 ? 100.0f : 1.0f; // Weakened hits crush it all the same.
    strike_enemy(world, enemy, hit, events);
    return add_worthless_rock(world, ship, type.attack->crushed_into,
                              type.shape.reach > 18 ? medium_rock : small_rock, place);
}

void let_go(World& world, Ship& ship, const Rock& first, Events& events) {
    if (first.age < longest_draw &&
        space.field.distance(first.body.position, space.field.wrap(hold_position(world, ship, first, 0))) >
            12) {
        return;
    }
    const EntityId chain = start_chain(world, ship.player);
    for (Rock& rock : std::span{world.rocks.begin(), world.rocks.end()}) {
        if (rock.holder != ship.id()) {
            continue;
        }
        if (&rock == &first) {
            throw_rock(world, ship, rock, chain, events);
        } else {
            release_rock(world, ship, rock, chain, events);
            // Those that circled fly as pieces do, or every upgrade of a throw would count three times.
            rock.heat = {.left = world.rules.ticks<"heat">(),
                         .chain = chain,
                         .player = ship.player,
                         .damage = world.rules.real<"piece_damage">()};
        }
    }
    finish_throw(world, ship, first);
}

} // namespace

bool can_catch(const World& world, const Ship& ship, const Rock& rock) {
    if (!rock.present() || (rock.holder != no_entity && !is_tail(world, rock))) {
        return false;
    }
    if (world.rivals) {
        return !rock.hot() || (rock.heat.returning && rock.heat.player == ship.player);
    }
    return !rock.hot() || rock.heat.returning || (rock.heat.thrown && rock.heat.player != ship.player);
}

void count_return(const World& world, const Ship& ship, Rock& rock) {
    const bool from_another = rock.thrown_by_enemy() || (rock.hot() && rock.heat.player != ship.player);
    rock.returns = from_another ? std::min(world.rules.whole<"most_returns">(), rock.returns + 1) : 0;
}

void take_hold(const Ship& ship, Rock& rock, std::uint8_t claw, Events& events) {
    rock.claw = claw;
    rock.holder = ship.id();
    rock.heat = {};
    rock.age = rock.fuse = 0;
    rock.passing = false;
    rock.last_hit = no_entity;
    events.add({.kind = event_kind::caught,
                .position = rock.body.position,
                .velocity = rock.body.velocity,
                .player = ship.player,
                .rock = rock.id,
                .size = rock.size,
                .variant = claw,
                .returns = rock.returns,
                .name = rock_names[rock.kind]});
}

Rock* make_rock(World& world, Ship& ship) {
    const bool forges = ship.has<"forge">();
    const bool pebbles = ship.has<"pebbles">();
    const int held = rocks_held(world, ship);
    if (!(forges || pebbles) || ship.cooldowns.forge > 0 || world.wave.phase != Phase::fighting ||
        (held > 0 && (!pebbles || held >= room_for_rocks(world, ship)))) {
        return nullptr;
    }
    ship.cooldowns.forge = space.ticks(pebbles ? ship.power<"pebbles">() : ship.power<"forge">());
    return add_worthless_rock(world, ship, ship.has<"foundry">() ? RockKind::iron : RockKind::stone,
                              std::min(large_rock, small_rock + (forges ? 1 : 0) + ship.count<"quarry">()),
                              ship.body.position + direction(ship.body.angle) * nose);
}

void reach_out(World& world, Ship& ship, std::uint8_t claw, Events& events) {
    const auto found = catchable(world, ship);
    Rock* rock = found ? find_row(world.rocks, found->id, &Rock::id) : make_rock(world, ship);
    if (Enemy* const enemy = found ? find_row(world.enemies, found->id, &Enemy::id) : nullptr) {
        rock = crush(world, ship, *enemy, events);
    }
    if (rock != nullptr) {
        count_return(world, ship, *rock);
        take_hold(ship, *rock, claw, events);
    }
}

void send_back(World& world, const Ship& ship, Shot& shot, float damage, Events& events) {
    shot.life = 0;
    world.shots.add(shot_for(world, ship, shot.body.position, -unit(shot.body.velocity),
                             {.damage = damage, .homing = world.rules.real<"backhand_homing">()}));
    events.add({.kind = event_kind::deflected, .position = shot.body.position, .player = ship.player});
}

void send_shots_back(World& world, const Ship& ship, Events& events) {
    if (!ship.has<"backhand">()) {
        return;
    }
    for (Shot& shot : world.hostile_shots) {
        const Vec2 offset = space.field.delta(ship.body.position, shot.body.position);
        if (shot.life > 0 &&
            glm::length(offset) < world.rules.real<"backhand_reach">() * tractor_reach(world, ship) &&
            glm::dot(offset, direction(ship.body.angle)) > 0) {
            send_back(world, ship, shot, ship.power<"backhand">(), events);
        }
    }
}

void start_wait(const World& world, Ship& ship, std::uint8_t claw) {
    (claw == 0 ? ship.cooldowns.tractor : ship.cooldowns.claw) =
        space.ticks(world.rules.real<"tractor_wait">() * ship.boost<"slow_rig">());
}

void draw_toward(const World& world, const Ship& ship, Rock& rock, Vec2 place) {
    carry(rock.body, place, rock.body.angle + ship.body.turned);
    rock.body.velocity = ship.body.velocity +
                         limited(rock.body.velocity - ship.body.velocity, world.rules.real<"pull_speed">());
}

float tractor_reach(const World& world, const Ship& ship) {
    return std::min(320.0f, world.rules.real<"reach">() * ship.boost<"long_reach">());
}

std::optional<Catchable> catchable(const World& world, const Ship& ship) {
    if (!ship.alive || ship.has<"quarry">() || rocks_held(world, ship) >= room_for_rocks(world, ship)) {
        return std::nullopt;
    }
    const Vec2 heading = direction(ship.body.angle);
    const float reach = tractor_reach(world, ship);
    std::optional<Catchable> best;
    float least = 0;
    // What is flying at the ship comes before what is only near.
    const auto consider = [&](const Catchable& candidate, bool in_flight) {
        const Vec2 offset = space.field.delta(ship.body.position, candidate.position);
        const float cost =
            (glm::length(offset) - world.rules.real<"favour_ahead">() * glm::dot(offset, heading)) *
            (in_flight ? 0.3f : 1);
        if (!best || cost < least) {
            best = candidate;
            least = cost;
        }
    };
    const auto in_reach = [&](const Body& body) {
        return space.field.distance_squared(ship.body.position, body.position) <= reach * reach &&
               !is_walled_off(world, ship.body.position, body.position);
    };
    for (const Rock& rock : world.rocks) {
        if (in_reach(rock.body) && can_catch(world, ship, rock)) {
            consider({rock.id, rock.body.position, rock.shape.reach}, rock.heat.left > 0 || rock.passing);
        }
    }
    for (const Enemy& enemy : world.enemies) {
        if (in_reach(enemy.body) && can_grapple(world, ship, enemy)) {
            consider({enemy.id, enemy.body.position, world.type(enemy).shape.reach}, false);
        }
    }
    return best;
}

const Rock* held_rock(const World& world, EntityId holder) {
    const Rock* oldest = nullptr;
    for (const Rock& rock : world.rocks) {
        if (rock.holder == holder && !rock.gone && (oldest == nullptr || rock.age > oldest->age)) {
            oldest = &rock;
        }
    }
    return oldest;
}

void work_tractor(World& world, Ship& ship, const Command& command, Events& events) {
    ship.reaching = command.active(Action::grab);
    if (!ship.reaching) {
        if (const Rock* const first = held_rock(world, ship.id())) {
            let_go(world, ship, *first, events);
        }
        return;
    }
    if (ship.cooldowns.tractor == 0) {
        reach_out(world, ship, 0, events);
    }
    send_shots_back(world, ship, events);
}

void carry_held_rocks(World& world, const Ship& ship) {
    const Rock* const first = held_rock(world, ship.id());
    int circling = 0;
    for (Rock& rock : world.rocks) {
        if (rock.holder == ship.id()) {
            draw_toward(world, ship, rock, hold_position(world, ship, rock, &rock == first ? 0 : ++circling));
        }
    }
}

} // namespace kw::crossing
