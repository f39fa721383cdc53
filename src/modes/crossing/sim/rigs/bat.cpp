// The bat. It holds nothing: a swing sends off every rock that it meets, and sends shots back.
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

/// All the rocks of one swing are one chain, and one throw.
void hit_rock(World& world, Ship& ship, Rock& rock, Events& events) {
    if (ship.rig.chain == no_entity) {
        ship.rig.chain = start_chain(world, ship.player);
        count_throw(world, ship);
    }
    count_return(world, ship, rock);
    rock.fuse = 0;
    rock.passing = false;
    throw_rock(world, ship, rock, ship.rig.chain, events);
}

void club_enemies(World& world, const Ship& ship, Events& events) {
    for (Enemy& enemy : std::span{world.enemies.begin(), world.enemies.end()}) {
        const EnemyType& type = world.type(enemy);
        if (!enemy.present() || !is_in_swing(world, ship, enemy.body.position, 0.5f * type.shape.reach)) {
            continue;
        }
        const Vec2 dir = unit(space.field.delta(ship.body.position, enemy.body.position));
        if (!type.boss && enemy.parent == no_entity) {
            enemy.body.velocity = dir * world.rules.real<"bat_knock">();
            enemy.busy = 0;
        }
        strike_enemy(world, enemy,
                     {ship.player, world.rules.real<"ram_damage">() * ship.boost<"force">(),
                      enemy.body.position, dir, no_entity, true},
                     events);
    }
}

} // namespace

bool is_in_swing(const World& world, const Ship& ship, Vec2 place, float radius) {
    const Vec2 offset = space.field.delta(ship.body.position, place);
    return glm::length(offset) < tractor_reach(world, ship) + radius &&
           (ship.has<"cyclone">() ||
            glm::dot(unit(offset), direction(ship.body.angle)) > world.rules.real<"bat_arc">()) &&
           !is_walled_off(world, ship.body.position, place);
}

void work_bat(World& world, Ship& ship, const Command& command, Events& events) {
    RigState& rig = ship.rig;
    ship.reaching = command.active(Action::grab);
    const bool begins = ship.reaching && ship.cooldowns.tractor == 0;
    if (begins) {
        rig.swing = world.rules.ticks<"bat_time">();
        rig.chain = no_entity;
        start_wait(world, ship, 0);
        events.add({.kind = event_kind::swing,
                    .position = ship.body.position,
                    .velocity = direction(ship.body.angle),
                    .player = ship.player});
        club_enemies(world, ship, events);
    }
    if (rig.swing == 0) {
        return;
    }
    --rig.swing;
    for (Rock& rock : std::span{world.rocks.begin(), world.rocks.end()}) {
        if (can_catch(world, ship, rock) &&
            is_in_swing(world, ship, rock.body.position, world.radius(rock))) {
            hit_rock(world, ship, rock, events);
        }
    }
    if (Rock* const pitched = begins && rig.chain == no_entity ? make_rock(world, ship) : nullptr) {
        hit_rock(world, ship, *pitched, events);
    }
    for (Shot& shot : world.hostile_shots) {
        if (shot.life > 0 && !ship.has<"slugger">() && is_in_swing(world, ship, shot.body.position, 0)) {
            send_back(world, ship, shot, world.rules.real<"bat_return">(), events);
        }
    }
}

} // namespace kw::crossing
