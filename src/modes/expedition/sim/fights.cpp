#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

constexpr int chamber_points = 250; // And as much again for no damage taken.
constexpr int points_per_hull_left = 20;

/// Makes rock of the tiles just outside the chamber, so that a door is a wall like any other.
void shut_doors(World& world) {
    const Chamber& chamber = world.chamber();
    for (int y = -1; y <= chunk_tiles.y; ++y) {
        for (int x = -1; x <= chunk_tiles.x; ++x) {
            if (const Cell tile = chamber.corner() + Cell{x, y}; !chamber.holds(tile)) {
                world.sector.tiles.set(tile, false);
            }
        }
    }
    world.shots.remove_if(
        [&](const Projectile& shot) { return !chamber.holds(tile_at(shot.body.position), 1); });
}

EnemyKind recruit(World& world, int purse) {
    const bool has_support =
        std::ranges::any_of(world.enemies, [&](const Enemy& enemy) { return world.row(enemy).supports(); });
    Pool<EnemyKind, count_of<EnemyKind>> choices;
    for (const EnemyKind kind : every<EnemyKind>()) {
        const EnemyRow& row = world.rules.enemies[kind];
        if (kind != EnemyKind::core && row.cost <= purse && row.first_sector <= world.level &&
            !(row.supports() && has_support)) {
            choices.add(kind);
        }
    }
    return choices[world.rng.next() % choices.size()];
}

void send_wave(World& world, Events& events) {
    Fight& fight = world.fight;
    int purse = (fight.budget + fight.waves - 1) / fight.waves;
    fight.budget -= purse;
    --fight.waves;
    while (purse > 0) {
        const EnemyKind kind = recruit(world, purse);
        purse -= world.rules.enemies[kind].cost;
        mark_enemy(world, kind, place_for_enemy(world), events);
    }
}

void end_fight(World& world, Events& events) {
    world.fight.on = false;
    world.sector.tiles = world.dug;
    world.hostile_shots.clear();
    world.lasers.clear();
    world.enemies.clear();
    world.won = world.chamber().type == ChamberType::core;
    const int points = world.won ? points_per_hull_left * static_cast<int>(world.ship.hull)
                                 : chamber_points * (world.fight.flawless ? 2 : 1);
    world.score += points;
    events.add({.kind = world.won ? event_kind::victory : event_kind::wave_cleared,
                .position = world.ship.body.position,
                .points = points});
}

} // namespace

Vec2 place_for_enemy(World& world) {
    constexpr float from_ship = 220;
    constexpr float from_others = 80;
    const Chamber& chamber = world.chamber();
    Vec2 best = centre_of(chamber.heart);
    float most_room = 0;
    for (int attempt = 0; attempt < 200 && most_room < 1; ++attempt) {
        const int column = world.rng.between(3, chunk_tiles.x - 4);
        const Cell tile = chamber.corner() + Cell{column, world.rng.between(3, chunk_tiles.y - 4)};
        float room = glm::distance(centre_of(tile), world.ship.body.position) / from_ship;
        for (const Enemy& other : world.enemies) {
            room = std::min(room, 0.5f + glm::distance(centre_of(tile), other.body.position) /
                                             (2 * (from_others + world.row(other).radius)));
        }
        if (world.to_ship.reaches(tile) && room > most_room) {
            most_room = room;
            best = centre_of(tile);
        }
    }
    return best;
}

void begin_fight(World& world, Events& events) {
    shut_doors(world);
    world.to_ship = {world.dug, world.chamber(), tile_at(world.ship.body.position)};
    world.fight = {.on = true};
    events.add({.kind = event_kind::chamber_sealed, .position = world.ship.body.position});
    if (world.chamber().type == ChamberType::core) {
        mark_enemy(world, EnemyKind::core, centre_of(world.chamber().heart), events);
        return;
    }
    const Vec2 budget = blend(world.rules.first_budget, world.rules.last_budget,
                              static_cast<float>(world.level - 1) / (last_sector - 1));
    world.fight.budget = static_cast<int>(std::lround(world.rng.uniform(budget.x, budget.y)));
    world.fight.waves = world.fight.budget > 18 ? 3 : 2;
}

void advance_fight(World& world, Events& events) {
    if (!world.fight.on || world.over()) {
        return;
    }
    const bool core_fell = world.chamber().type == ChamberType::core &&
                           std::ranges::count(world.enemies, EnemyKind::core, &Enemy::kind) == 0;
    if (world.fight.waves > 0 && world.enemies.size() <= 1) {
        send_wave(world, events);
    } else if (world.enemies.empty() || core_fell) {
        end_fight(world, events);
    }
}

} // namespace kw::expedition
