#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

constexpr float kill_blast_reach = 110;
constexpr int points_per_cost = 100;

int rounded(float amount) {
    return static_cast<int>(std::lround(amount));
}

void revive_or_lose(World& world, Events& events) {
    Ship& ship = world.ship;
    if (ship.stats[Stat::revival] > 0) {
        ship.hull = world.full_hull() * std::exchange(ship.stats[Stat::revival], 0.0f) / 100;
        ship.safe = space.ticks(2);
        events.add({.kind = event_kind::extra_life, .position = ship.body.position, .player = the_player});
        return;
    }
    ship.hull = 0;
    events.add({.kind = event_kind::ship_lost,
                .position = ship.body.position,
                .velocity = ship.body.velocity,
                .player = the_player});
    events.add({.kind = event_kind::game_over, .position = ship.body.position});
}

void strike_enemy(World& world, Enemy& enemy, float damage, Vec2 point, Events& events) {
    const bool is_core = enemy.kind == EnemyKind::core;
    if (is_core && world.core.shielded) {
        events.add({.kind = event_kind::shot_stopped, .position = point});
        return;
    }
    enemy.hull = std::max(enemy.hull - damage, is_core ? phase_floor(world) : 0);
    enemy.stung = space.ticks(0.07f);
    events.add({.kind = event_kind::enemy_hit,
                .position = point,
                .player = the_player,
                .amount = rounded(damage),
                .name = world.row(enemy).name});
}

void drop_cell(World& world, Vec2 place) {
    if (world.rng.chance(world.rules.drop_chance)) {
        world.cells.add({++world.last_id, {.position = place}});
    }
}

void reward_kill(World& world, const Enemy& enemy, Events& events) {
    Ship& ship = world.ship;
    const EnemyRow& row = world.row(enemy);
    // The core summons for as long as it is let, so what it summons is worth only energy.
    const bool summoned = world.chamber().type == ChamberType::core && enemy.kind != EnemyKind::core;
    const int points = summoned ? 0 : points_per_cost * row.cost;
    events.add({.kind = event_kind::enemy_down,
                .position = enemy.body.position,
                .velocity = enemy.body.velocity,
                .player = the_player,
                .variant = static_cast<int>(enemy.kind),
                .points = points,
                .name = row.name});
    world.score += points;
    ++world.kills;
    ship.energy = std::min(world.rules.energy,
                           ship.energy + world.rules.energy_per_kill * ship.stats[Stat::kill_energy]);
    if (!summoned) {
        repair_ship(world, ship.stats[Stat::kill_repair]);
        drop_cell(world, enemy.body.position);
    }
}

} // namespace

void hurt_ship(World& world, float damage, EnemyKind by, Events& events) {
    Ship& ship = world.ship;
    if (world.over() || ship.safe > 0 || ship.dash > 0) {
        return;
    }
    damage *= ship.stats[Stat::damage_taken];
    ship.hull -= damage;
    ship.safe = world.rules.safety;
    world.fight.flawless = false;
    world.last_hurt_by = by;
    events.add({.kind = event_kind::ship_hurt,
                .position = ship.body.position,
                .player = the_player,
                .amount = rounded(damage),
                .name = world.rules.enemies[by].name});
    if (!ship.alive()) {
        revive_or_lose(world, events);
    }
}

void repair_ship(World& world, float hull) {
    if (world.ship.alive()) {
        world.ship.hull = std::min(world.full_hull(), world.ship.hull + hull);
    }
}

void strike(World& world, EntityId id, float damage, Vec2 point, Events& events) {
    if (Enemy* enemy = with_id(world.enemies, id); enemy != nullptr && enemy->present()) {
        strike_enemy(world, *enemy, damage, point, events);
    }
    for (Boulder& boulder : world.boulders) {
        boulder.hull -= boulder.rock.id == id ? damage : 0;
    }
}

void explode(World& world, Vec2 centre, float reach, float damage, std::optional<EnemyKind> hostile,
             Events& events) {
    events.add({.kind = event_kind::blast,
                .position = centre,
                .player = hostile ? std::nullopt : std::optional{the_player},
                .amount = rounded(reach)});
    // A hostile blast hurts the ship only if its middle is inside the ring that warned of it.
    const Collider blast =
        hostile
            ? Collider{centre, reach - ship_soft_radius, CollisionLayer::enemy_shot, {CollisionLayer::player}}
            : Collider{
                  centre, reach, CollisionLayer::player_shot, {CollisionLayer::enemy, CollisionLayer::wall}};
    world.colliders.for_each_met(blast, {}, [&](const Collider& other, float /*share*/) {
        if (!in_sight(world.sector, centre, other.position)) {
            return;
        }
        if (hostile) {
            hurt_ship(world, damage, *hostile, events);
        } else {
            strike(world, other.owner, damage, other.position, events);
        }
    });
}

void clear_away_dead(World& world, Events& events) {
    // Those that these blasts kill wait for the next tick, so a chain of them ripples.
    Pool<Vec2, decltype(world.enemies)::capacity> graves;
    for (const Enemy& enemy : world.enemies) {
        if (enemy.hull <= 0 && !world.over()) {
            reward_kill(world, enemy, events);
            graves.add(enemy.body.position);
        }
    }
    world.enemies.remove_if([](const Enemy& enemy) { return enemy.hull <= 0; });
    if (const float damage = world.ship.stats[Stat::kill_blast] * world.ship.stats[Stat::damage_dealt];
        damage > 0) {
        for (const Vec2 grave : graves) {
            explode(world, grave, kill_blast_reach, damage, std::nullopt, events);
        }
    }

    for (Boulder& boulder : world.boulders) {
        if (boulder.hull <= 0) {
            events.add(break_rock(boulder.rock, event_kind::rock_hit, boulder.rock.body.position));
            drop_cell(world, boulder.rock.body.position);
        }
    }
    world.boulders.remove_if([](const Boulder& boulder) { return boulder.rock.broken; });
}

} // namespace kw::expedition
