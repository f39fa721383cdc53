// What upgrades add to firing, dashing, parrying, being hurt and killing. hits.cpp has what they add to a
// hit.
#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

float dealt(const World& world, Stat stat) {
    return world.ship.stats[stat] * world.ship.stats[Stat::damage_dealt];
}

template <class Visitor>
void for_each_enemy_within(World& world, Vec2 centre, float reach, Visitor visit) {
    for (Enemy& enemy : world.enemies) {
        if (enemy.present() && glm::distance(centre, enemy.body.position) < reach + world.row(enemy).radius) {
            visit(enemy);
        }
    }
}

/// They take turns, and each shoots at the nearest enemy that the ship can see.
void work_drones(World& world) {
    const int count = world.ship.count(Stat::drone);
    const int interval = world.rules.perk.drone_interval;
    for (int drone = 0; drone < count; ++drone) {
        if (world.tick % interval != drone * interval / count) {
            continue;
        }
        const Vec2 place = place_of_helper(world, Stat::drone, drone);
        std::optional<Vec2> way;
        for_each_enemy_within(world, place, world.rules.perk.drone_sight, [&](const Enemy& enemy) {
            const Vec2 offset = enemy.body.position - place;
            if ((enemy.sees_ship || is_boss(enemy.kind)) &&
                (!way || glm::length(offset) < glm::length(*way))) {
                way = offset;
            }
        });
        if (way) {
            const Ammo ammo{.tracer = Tracer::dot,
                            .damage = world.rules.perk.helper_damage,
                            .speed = world.rules.perk.drone_shot_speed,
                            .range = world.rules.perk.drone_range,
                            .load = world.ship.has(Pair::wingmen) ? Load::full : Load::plain};
            fire_round(world, {.ammo = ammo}, {place, angle_of(*way)});
        }
    }
}

void whirl_blades(World& world, Events& events) {
    const PerkRules& rules = world.rules.perk;
    for (int blade = 0; world.tick % rules.blade_interval == 0 && blade < world.ship.count(Stat::blades);
         ++blade) {
        const Vec2 place = place_of_helper(world, Stat::blades, blade);
        for_each_enemy_within(world, place, rules.blade_reach, [&](const Enemy& enemy) {
            strike(world, enemy.id, world.rules.perk.helper_damage * world.ship.stats[Stat::damage_dealt],
                   place, events);
        });
    }
}

void intercept(World& world, Events& events) {
    for (Projectile& own : world.shots) {
        for (Projectile& other : world.hostile_shots) {
            const Vec2 closing = (own.body.velocity - other.body.velocity) * space.tick_seconds();
            if (own.ammo.load == Load::full && own.life > 0 && other.life > 0 && other.ammo.lob == 0 &&
                first_within(closing, other.body.position - own.body.position,
                             world.ship.stats[Stat::interceptor])) {
                own.life = own.ammo.pierces || own.ammo.blast > 0 ? own.life : 0;
                other.life = 0;
                events.add({.kind = event_kind::shot_stopped, .position = other.body.position});
            }
        }
    }
}

void lay_mine(World& world) {
    world.shots.add({.id = ++world.last_id,
                     .body = {.position = world.ship.body.position},
                     .ammo = {.tracer = Tracer::mine,
                              .damage = dealt(world, Stat::mines),
                              .radius = world.rules.perk.mines_trigger,
                              .blast = world.rules.perk.near_reach},
                     .origin = world.ship.body.position,
                     .life = world.rules.perk.mines_life});
}

} // namespace

Vec2 place_of_helper(const World& world, Stat kind, int which) {
    const bool drone = kind == Stat::drone;
    const PerkRules& rules = world.rules.perk;
    const int period = drone ? rules.drone_turn : -rules.blade_turn;
    const float turn = static_cast<float>(world.tick % period) / static_cast<float>(period) +
                       static_cast<float>(which) / world.ship.stats[kind];
    return slide(world.sector, world.ship.body.position,
                 direction(tau * turn) * (drone ? rules.drone_orbit : rules.blade_orbit), 5);
}

void fire_gun(World& world, Volley volley) {
    const Ship& ship = world.ship;
    Ammo& ammo = volley.ammo;
    ammo.load = Load::full;
    ammo.bounces += ship.count(Stat::rebound);
    ammo.homing += radians(ship.stats[Stat::homing]);
    ammo.damage *= ship.pulls % world.rules.perk.hammer_pulls == 0 ? 1 + ship.share(Stat::hammer) : 1;
    ammo.damage *= ship.hull < world.full_hull() / static_cast<float>(world.rules.perk.last_stand_part)
                       ? 1 + ship.share(Stat::last_stand)
                       : 1;
    const auto fire = [&](float turn, float share) {
        Volley round = volley;
        round.ammo.damage *= share;
        fire_round(world, round, {ship.body.position, ship.body.angle + turn});
    };
    fire(0, 1);
    if (!world.has_room_for_extra_shots()) {
        return;
    }
    for (int barrel = 0; barrel < ship.count(Stat::twin); ++barrel) {
        const int out = 1 + barrel / 2;
        fire(world.rules.perk.twin_angle * static_cast<float>((barrel + ship.pulls) % 2 == 0 ? out : -out),
             world.rules.perk.lesser_damage);
    }
    if (ship.stats[Stat::tail_gun] > 0) {
        fire(pi, ship.share(Stat::tail_gun));
    }
}

void run_perks(World& world, Events& events) {
    Ship& ship = world.ship;
    if (world.over()) {
        return;
    }
    count_down(ship.shield_wait);
    count_down(ship.afterburn);
    if (ship.stats[Stat::dynamo] > 0) {
        ship.energy =
            std::min(world.rules.energy, ship.energy + ship.stats[Stat::dynamo] * space.tick_seconds());
    }
    if (ship.has(Pair::minefield) && ship.dash > 0 &&
        (ship.dash == 1 || ship.dash == (world.rules.dash_time + 1) / 2)) {
        lay_mine(world);
    }
    work_drones(world);
    whirl_blades(world, events);
    if (ship.stats[Stat::interceptor] > 0) {
        intercept(world, events);
    }
}

void perks_on_dash(World& world) {
    world.ship.afterburn = world.rules.perk.afterburner_time;
    if (world.ship.stats[Stat::mines] > 0) {
        lay_mine(world);
    }
}

void perks_on_parry(World& world, Events& events) {
    const Vec2 ship = world.ship.body.position;
    const float reach = 2 * world.rules.perk.near_reach;
    if (world.ship.stats[Stat::shockwave] > 0) {
        explode(world, ship, reach, dealt(world, Stat::shockwave), std::nullopt, events);
    }
    if (world.ship.has(Pair::cold_snap)) {
        for_each_enemy_within(world, ship, 2 * reach,
                              [&](Enemy& enemy) { enemy.frozen = world.rules.perk.cold_snap_time; });
    }
}

void perks_on_shot_parried(World& world) {
    Ship& ship = world.ship;
    ship.dash_wait -= static_cast<int>(static_cast<float>(ship.dash_wait) * ship.share(Stat::riposte));
    if (ship.stats[Stat::siphon] > 0) {
        repair_ship(world, ship.stats[Stat::siphon]);
    }
}

void perks_on_hurt(World& world, Events& events) {
    const Vec2 ship = world.ship.body.position;
    const float reach = 2 * world.rules.perk.near_reach;
    if (world.ship.stats[Stat::thorns] > 0) {
        explode(world, ship, reach, dealt(world, Stat::thorns), std::nullopt, events);
        for (Projectile& shot : world.hostile_shots) {
            shot.life = glm::distance(shot.body.position, ship) < reach ? 0 : shot.life;
        }
    }
}

void perks_on_kill(World& world, Vec2 grave, Events& events) {
    const Ship& ship = world.ship;
    if (const float damage = dealt(world, Stat::kill_blast); damage > 0) {
        explode(world, grave, world.rules.perk.volatile_reach, damage, std::nullopt, events);
        for_each_enemy_within(world, grave, world.rules.perk.volatile_reach, [&](Enemy& enemy) {
            set_alight(world, enemy, ship.has(Pair::wildfire) ? damage : 0);
        });
    }
    if (const int darts = ship.count(Stat::wasps) * (ship.has(Pair::hive) ? 2 : 1); darts > 0) {
        const Ammo dart{.tracer = Tracer::dart,
                        .damage = world.rules.perk.helper_damage,
                        .speed = world.rules.perk.wasp_speed,
                        .range = world.rules.perk.wasp_range,
                        .homing = world.rules.perk.wasp_homing};
        fire_round(world, {.pellets = darts, .fan = tau - tau / static_cast<float>(darts), .ammo = dart},
                   {grave, world.rng.uniform(0, tau)});
    }
}

} // namespace kw::expedition
