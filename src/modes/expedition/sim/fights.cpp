#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

/// A terrain's favourites are likelier than the rest, by up to the most of expedition.favourite_odds.
constexpr int most_favour = 5;
constexpr EnumArray<Terrain, Pool<EnemyKind, 3>> favourites{{{
    {},
    {EnemyKind::gunner, EnemyKind::skirmisher},
    {EnemyKind::mine, EnemyKind::gunner, EnemyKind::sniper},
    {EnemyKind::gunner, EnemyKind::skirmisher, EnemyKind::mender},
    {EnemyKind::turret, EnemyKind::launcher, EnemyKind::gunner},
    {EnemyKind::mine, EnemyKind::lobber, EnemyKind::booster},
    {EnemyKind::bulwark, EnemyKind::sniper, EnemyKind::skirmisher},
}}};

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
    Pool<EnemyKind, most_favour * count_of<EnemyKind>> choices;
    for (const EnemyKind kind : every<EnemyKind>()) {
        const EnemyRow& row = world.rules.enemies[kind];
        const bool favourite = std::ranges::count(favourites[world.sector.terrain], kind) > 0;
        if (row.first_sector > 0 && row.cost <= purse && row.first_sector <= world.level &&
            !(row.supports() && has_support)) {
            for (int chances = favourite ? world.rules.tactics.favourite_odds : 1; chances > 0; --chances) {
                choices.add(kind);
            }
        }
    }
    return choices[world.rng.next() % choices.size()];
}

void promote(World& world, Enemy& enemy) {
    const auto& elite = world.rules.elite;
    const float usual = world.level >= elite.sector ? elite.chance : 0;
    if (world.rng.chance(world.chamber().type == ChamberType::trial ? elite.in_trial : usual)) {
        enemy.trait = static_cast<Trait>(world.rng.between(1, static_cast<int>(Trait::brooding)));
        enemy.hull = world.full_hull(enemy);
    }
}

void send_wave(World& world, Events& events) {
    Fight& fight = world.fight;
    int purse = (fight.budget + fight.waves - 1) / fight.waves;
    fight.budget -= purse;
    --fight.waves;
    while (purse > 0) {
        if (world.rules.full_fights && world.rng.chance(world.rules.fights.swarm_chance)) {
            purse -= world.rules.tactics.swarm_cost;
            mark_swarm(world, place_for_enemy(world), world.rules.fights.swarm_size, false, events);
            continue;
        }
        const EnemyKind kind = recruit(world, purse);
        purse -= world.rules.enemies[kind].cost;
        Enemy* const enemy = mark_enemy(world, kind, place_for_enemy(world), events);
        if (world.rules.full_fights && enemy != nullptr) {
            promote(world, *enemy);
        }
    }
}

void end_fight(World& world, Events& events) {
    world.fight.on = false;
    world.sector.tiles = world.dug;
    world.hostile_shots.clear();
    world.lasers.clear();
    for (const Enemy& enemy : world.enemies) {
        if (world.rules.places) {
            events.add(event_of(world, enemy, event_kind::enemy_gone));
        }
    }
    world.enemies.clear();
    repair_ship(world, world.ship.stats[Stat::nanites]);
    if (const ChamberType type = world.chamber().type;
        type == ChamberType::trial || type == ChamberType::exit) {
        lay_out_prizes(world);
    }
    world.won = world.chamber().type == ChamberType::core;
    const RewardRules& reward = world.rules.reward;
    const int points = world.won
                           ? reward.hull_points * static_cast<int>(world.ship.hull)
                           : reward.chamber_points * (world.fight.flawless ? reward.flawless_points : 1);
    world.score += points;
    events.add({.kind = world.won ? event_kind::victory : event_kind::wave_cleared,
                .position = world.ship.body.position,
                .points = points});
}

/// Marks those that a room's aim is about, and returns the share of the usual budget that comes after them.
float set_the_scene(World& world, Events& events) {
    using enum EnemyKind;
    const auto mark = [&](EnemyKind kind, int count) {
        for (; count > 0; --count) {
            mark_enemy(world, kind, place_for_enemy(world), events);
        }
    };
    switch (world.chamber().aim) {
    case Aim::learn_gun:
        mark(gunner, 2);
        return 0;
    case Aim::learn_dash:
        mark(turret, 1);
        mark(mine, 2);
        return world.rules.tactics.dash_lesson_budget;
    case Aim::learn_parry:
        mark(gunner, 5);
        return world.rules.tactics.lesson_budget;
    case Aim::nests:
        mark(nest, world.rules.fights.nests);
        return world.rules.tactics.nests_budget;
    default:
        return world.chamber().type == ChamberType::trial ? world.rules.tactics.trial_budget : 1;
    }
}

/// Waves overlap, so that the room stays full. A lesson's first enemies are left to make their point.
std::size_t crowd_for(const World& world) {
    const bool teaching = world.chamber().aim >= Aim::learn_gun && !world.fight.learned;
    return world.rules.full_fights && !teaching ? static_cast<std::size_t>(world.rules.fights.crowd) : 1;
}

bool aim_is_met(const World& world) {
    const Chamber& chamber = world.chamber();
    if (chamber.type == ChamberType::core || chamber.aim == Aim::boss) {
        return world.boss() == nullptr;
    }
    if (chamber.aim == Aim::hold_out) {
        return world.fight.clock >= world.rules.fights.hold_time;
    }
    if (chamber.aim == Aim::nests) {
        return std::ranges::count(world.enemies, EnemyKind::nest, &Enemy::kind) == 0;
    }
    return world.enemies.empty() && world.fight.waves == 0;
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
    if (const bool is_core = world.chamber().type == ChamberType::core;
        is_core || world.chamber().aim == Aim::boss) {
        const EnemyKind boss =
            world.sector.terrain == Terrain::galleries ? EnemyKind::drill : EnemyKind::forge;
        mark_enemy(world, is_core ? EnemyKind::core : boss, centre_of(world.chamber().heart), events);
        return;
    }
    const Vec2 budget = blend(world.rules.first_budget, world.rules.last_budget,
                              static_cast<float>(world.level - 1) / (last_sector - 1)) *
                        set_the_scene(world, events);
    Fight& fight = world.fight;
    fight.budget = static_cast<int>(std::lround(world.rng.uniform(budget.x, budget.y)));
    fight.waves = fight.budget > world.rules.tactics.three_waves ? 3 : 2;
    if (const int cost = world.rules.fights.wave_cost; world.rules.full_fights) {
        fight.waves = (fight.budget + cost - 1) / cost;
    }
}

void note_lesson(World& world, Aim lesson) {
    world.fight.learned |= world.chamber().aim == lesson;
}

void advance_fight(World& world, Events& events) {
    Fight& fight = world.fight;
    if (!fight.on || world.over()) {
        return;
    }
    ++fight.clock;
    if (world.chamber().aim == Aim::hold_out) {
        fight.budget = world.rules.fights.wave_cost;
        fight.waves = 1;
    }
    if (aim_is_met(world)) {
        end_fight(world, events);
    } else if (fight.waves > 0 && world.enemies.size() <= crowd_for(world)) {
        send_wave(world, events);
    }
}

} // namespace kw::expedition
