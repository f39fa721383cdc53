// A wave from its first mark to its bonus: sending its groups, supplying rocks to throw, and the hunters.
#include "modes/crossing/sim/encounters.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

float crew(const World& world) {
    return world.ships.size() > 1 ? world.rules.run.two_players : 1;
}

/// Within the edges by `margin`, and of some tries the farthest from the ships.
Vec2 open_place(const World& world, Rng& rng, float margin, int tries) {
    Vec2 best{};
    float most = -1;
    for (; tries > 0; --tries) {
        const float x = rng.uniform(margin, space.field.size.x - margin);
        const Vec2 place{x, rng.uniform(margin, space.field.size.y - margin)};
        float room = space.field.size.x;
        for (const Ship& ship : world.ships) {
            room = std::min(room, space.field.distance(place, ship.body.position));
        }
        if (room > most) {
            most = room;
            best = place;
        }
    }
    return best;
}

/// The place of one of a pack, as seeds lie in a sunflower.
Vec2 in_pack(int index, float spacing) {
    return direction(2.4f * static_cast<float>(index)) *
           (spacing * std::sqrt(static_cast<float>(index) + 0.4f));
}

struct Placing {
    Vec2 position;
    Vec2 way; ///< Of its drift, as a share of the usual speed.
};

Placing placing_of(const World& world, const Group& group, int index, Placing middle, Rng& rng) {
    const float girth = group.enemy ? world.rules.enemies[*group.enemy].shape.reach + 8
                                    : world.rules.rock.radii[static_cast<std::size_t>(group.size - 1)];
    const Body& ship = world.ships[0].body;
    switch (group.formation) {
    case Formation::cluster:
        return {middle.position + in_pack(index, 1.55f * girth), middle.way * 0.7f};
    case Formation::stream:
        return {middle.position +
                    middle.way *
                        (2.7f * girth * (static_cast<float>(index) - static_cast<float>(group.count) / 2)),
                middle.way * 1.3f};
    case Formation::ring: {
        const Vec2 out = fanned(middle.way, index, group.count, tau / static_cast<float>(group.count));
        return {ship.position + out * 290.0f, out * -0.5f};
    }
    case Formation::lesson:
        return {ship.position + Vec2{0, -250} + in_pack(index, 1.55f * girth) * Vec2{1.25f, 0.85f},
                middle.way * 0.04f};
    default:
        const Vec2 place = open_place(world, rng, 50, 3);
        return {place, direction(rng.uniform(0, tau))};
    }
}

void send_comet(World& world, Rng& rng, Events& events) {
    const float side = rng.coin() ? 1 : -1;
    const Vec2 from{space.field.size.x / 2 - side * (space.field.size.x / 2 - 20),
                    rng.uniform(80, space.field.size.y - 80)};
    const Vec2 to{space.field.size.x - from.x, rng.uniform(80, space.field.size.y - 80)};
    Rock comet =
        new_rock(world, RockKind::comet, medium_rock, from, unit(to - from) * world.rules.rock.comet_speed);
    comet.passing = true;
    mark_rock(world, comet, events);
}

/// Each group has random numbers of its own, so that a seed's waves are alike however they are fought.
void send_group(World& world, Group group, Events& events) {
    Rng rng{Hasher{}.add(world.seed, world.wave.number, world.wave.groups_sent).value()};
    const RunRules& run = world.rules.run;
    const float numbers =
        (group.enemy ? run.numbers * crew(world) : 1) * (1 + run.region_numbers * world.wave.depth());
    group.count = std::max(1, static_cast<int>(std::lround(static_cast<float>(group.count) * numbers)));
    const Vec2 centre = open_place(world, rng, 130, 8);
    const Placing middle{centre, direction(rng.uniform(0, tau))};
    for (int i = 0; i < group.count; ++i) {
        const Placing placing = placing_of(world, group, i, middle, rng);
        const float speed = world.rules.rock.speed * world.pace() * (group.size == large_rock ? 1 : 1.25f);
        if (group.enemy) {
            mark_enemy(world, *group.enemy, placing.position, events);
        } else if (group.rock == RockKind::comet) {
            send_comet(world, rng, events);
        } else {
            mark_rock(world, new_rock(world, group.rock, group.size, placing.position, placing.way * speed),
                      events);
        }
    }
    for (const Ship& ship : world.ships) {
        if (group.formation == Formation::lesson) {
            mark_rock(world,
                      new_rock(world, RockKind::stone, medium_rock, ship.body.position + Vec2{70, -85}, {}),
                      events);
        }
    }
}

void send_boss(World& world, Events& events) {
    const EnemyKind kind = region_of(world.wave).boss;
    const Vec2 place = open_place(world, world.rng, 190, 12);
    for (int i = 0; i < (kind == EnemyKind::twin ? 2 : 1); ++i) {
        const Vec2 aside{kind == EnemyKind::twin ? 240 * static_cast<float>(i) - 120 : 0, 0};
        if (Enemy* const boss = mark_enemy(world, kind, place + aside, events); boss != nullptr) {
            boss->hull = boss->full_hull *= crew(world);
        }
    }
}

/// What is left to do: 1 for a small rock, and more for anything else.
int work_left(const World& world) {
    int work = 0;
    for (const Rock& rock : world.rocks) {
        if (!rock.worthless && rock.kind != RockKind::iron && !world.wave.is_boss()) {
            work += rock.size == small_rock && rock.heat.left == 0 ? 1 : 3;
        }
    }
    for (const Enemy& enemy : world.enemies) {
        work += (world.wave.is_boss() ? is_boss(enemy.kind) : world.row(enemy).hinders) ? 3 : 0;
    }
    return work;
}

/// While there is an enemy to throw at, there is something to throw.
void supply_rocks(World& world, Events& events) {
    const auto loose = std::ranges::count_if(
        world.rocks, [](const Rock& rock) { return rock.holder == nobody && !rock.passing; });
    count_down(world.wave.supply_wait);
    if (world.wave.supply_wait > 0 ||
        loose >= (world.wave.is_boss() ? world.rules.score.boss_supply : world.rules.score.supply) ||
        std::ranges::none_of(world.enemies, [&](const Enemy& enemy) { return world.row(enemy).hinders; })) {
        return;
    }
    world.wave.supply_wait = world.rules.score.supply_interval;
    const RockKind own = region_of(world.wave).rock;
    const bool special = world.rng.chance(world.rules.rock.supply_special) &&
                         (own == RockKind::explosive || own == RockKind::iron);
    const Vec2 place = open_place(world, world.rng, 50, 1);
    const Vec2 velocity = direction(world.rng.uniform(0, tau)) * world.rules.rock.speed;
    Rock rock = new_rock(world, special ? own : RockKind::stone, medium_rock, place, velocity);
    rock.worthless = true;
    mark_rock(world, rock, events);
}

void send_hunters(World& world, Events& events) {
    const int overdue = world.wave.age - world.par();
    if (overdue < 0 || overdue % world.rules.score.hunter_interval != 0) {
        return;
    }
    const int pack = 1 + overdue / world.rules.score.hunter_interval;
    for (int i = 0; i < world.rules.tactics.hunter_pack * std::min(20, pack); ++i) {
        if (Enemy* const hunter =
                mark_enemy(world, EnemyKind::hunter, open_place(world, world.rng, 30, 4), events)) {
            // Each pack is tougher, so that no build can hold them off for ever.
            hunter->hull = hunter->full_hull *= static_cast<float>(pack);
        }
    }
}

void clear_the_field(World& world, Events& events) {
    for (const Rock& rock : world.rocks) {
        if (rock.present()) {
            Event event = wreck_event(event_kind::rock_crash, rock.solid(), rock.body.position);
            event.size = small_rock;
            add_minor(events, event);
        }
    }
    for (const Enemy& enemy : world.enemies) {
        Event event = wreck_event(event_kind::enemy_down, world.solid(enemy), enemy.body.position);
        event.variant = static_cast<int>(enemy.kind);
        add_minor(events, event);
    }
    world.rocks.clear();
    world.enemies.clear();
    world.hostile_shots.clear();
    world.lasers.clear();
    world.blasts.clear();
}

void finish_wave(World& world, Events& events) {
    Wave& wave = world.wave;
    const int seconds_early = std::max(0, world.par() - wave.age) / space.ticks_per_second;
    wave.bonus = static_cast<int>(std::min(std::int64_t{seconds_early} * world.rules.score.quick_bonus *
                                               (wave.region() + 1) * world.multiplier,
                                           std::int64_t{INT32_MAX}));
    world.score += wave.bonus;
    events.add({.kind = event_kind::wave_cleared, .position = space.field.centre(), .points = wave.bonus});
    clear_the_field(world, events);
    wave.phase = Phase::cleared;
    wave.age = 0;
    world.won |= wave.number == waves_in_a_crossing;
    if (wave.is_boss() && world.lives < world.rules.run.most_lives) {
        ++world.lives;
        events.add({.kind = event_kind::extra_life, .position = space.field.centre()});
    }
}

void fight(World& world, Events& events) {
    Wave& wave = world.wave;
    const int stragglers = world.rules.score.stragglers;
    const int work = work_left(world);
    const std::size_t groups = wave.is_boss() ? 0 : encounter_of(wave).groups.size();
    wave.cue += work <= 2 * stragglers ? 4 : 1;
    for (; static_cast<std::size_t>(wave.groups_sent) < groups; ++wave.groups_sent) {
        const Group& group = encounter_of(wave).groups[static_cast<std::size_t>(wave.groups_sent)];
        if (group.second * space.ticks_per_second > wave.cue) {
            break;
        }
        send_group(world, group, events);
    }
    supply_rocks(world, events);
    send_hunters(world, events);
    if (static_cast<std::size_t>(wave.groups_sent) == groups && work_left(world) <= stragglers) {
        finish_wave(world, events);
    }
}

} // namespace

void begin_wave(World& world, int number, Events& events) {
    world.wave = {.number = number,
                  .encounter =
                      Rng{Hasher{}.add(world.seed, number).value()}.between(0, encounters_for_a_place - 1)};
    for (Ship& ship : world.ships) {
        ship.hand = {.rerolls =
                         number % waves_in_a_region == 1 ? world.rules.run.rerolls : ship.hand.rerolls};
    }
    events.add({.kind = event_kind::wave, .position = space.field.centre()});
    if (world.wave.is_boss()) {
        send_boss(world, events);
    } else {
        fight(world, events);
    }
}

void run_wave(World& world, Events& events) {
    Wave& wave = world.wave;
    if (world.over()) {
        return;
    }
    if (wave.phase == Phase::fighting) {
        fight(world, events);
        return;
    }
    const bool all_back = world.lives <= std::ranges::count_if(world.ships, &Ship::alive) ||
                          std::ranges::all_of(world.ships, &Ship::alive);
    if (wave.age >= (wave.is_boss() ? world.rules.score.boss_rest : world.rules.score.wave_rest) &&
        all_back) {
        wave.phase = wave.number % waves_in_a_crossing == 0 ? Phase::landing : Phase::choosing;
        wave.age = 0;
        world.shots.clear();
        world.ore.clear();
        world.blasts.clear();
        deal_cards(world);
    }
}

} // namespace kw::crossing
