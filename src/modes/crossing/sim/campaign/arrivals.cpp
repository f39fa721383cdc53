// What comes on to the field: a wave's groups, its boss, rocks to throw, hunters, comets and escorts.
#include "modes/crossing/sim/campaign/campaign.hpp"

namespace kw::crossing {
namespace {

/// The factor on enemies for the number of players, if each beyond two adds `each`.
float players_factor(const World& world, float each) {
    return world.ships.size() > 1 ? world.rules.real<"two_players">() + for_extra_crew(world, each) : 1;
}

float rocks_factor(const World& world) {
    return 1 + for_extra_crew(world, world.rules.real<"crew_rocks">());
}

/// Each group has random numbers of its own, so that a seed's waves are alike however they are fought.
void send_group(World& world, const Group& group, Events& events) {
    Rng rng{Hasher{}.add(world.seed, world.wave.number, world.wave.groups_sent).value()};
    const float enemies = world.rules.numbers * players_factor(world, world.rules.real<"crew_numbers">());
    const float numbers = (group.enemy ? enemies : rocks_factor(world)) *
                          (1 + world.rules.real<"region_numbers">() * world.pressure.depth);
    spawn_group(world, group,
                std::max(1, static_cast<int>(std::lround(static_cast<float>(group.members) * numbers))), rng,
                events);
}

/// How many of the wave's last groups come a second time, after all the rest. The fighting that they add
/// takes the place of the waiting that a sweep saves. The first wave, which is a lesson, has none.
int reprised_groups(const World& world) {
    if (!world.rules.sweeps || world.wave.number == 1) {
        return 0;
    }
    const auto groups = static_cast<float>(wave_type(world).groups.size());
    return static_cast<int>(std::lround(world.rules.real<"reprise_share">() * groups));
}

void send_groups(World& world, Events& events) {
    Wave& wave = world.wave;
    for (; has_groups_to_send(world); ++wave.groups_sent) {
        const std::vector<Group>& groups = wave_type(world).groups;
        const int repeat = std::max(0, wave.groups_sent + 1 - static_cast<int>(groups.size()));
        const Group& group =
            groups[static_cast<std::size_t>(wave.groups_sent - (repeat > 0 ? reprised_groups(world) : 0))];
        const int due = (repeat > 0 ? groups.back() : group).second * space.ticks_per_second +
                        repeat * world.rules.ticks<"reprise_interval">();
        if (due > wave.script_time) {
            break;
        }
        send_group(world, group, events);
        wave.lull = -world.rules.ticks<"sweep_grace">();
    }
}

/// While there is an enemy to throw at, there is something to throw. For a ship with no gun there always is.
void supply_rocks(World& world, Events& events) {
    const Rules& rules = world.rules;
    const auto loose = std::ranges::count_if(
        world.rocks, [](const Rock& rock) { return rock.holder == no_entity && !rock.passing; });
    const bool unarmed =
        std::ranges::any_of(world.ships, [](const Ship& ship) { return ship.has<"no_gun">(); });
    const int wanted = (world.wave.has_boss ? rules.whole<"boss_supply">() : rules.whole<"supply">()) +
                       (unarmed ? rules.whole<"unarmed_supply">() : 0);
    count_down(world.wave.supply_wait);
    const float more = rocks_factor(world);
    if (world.wave.supply_wait > 0 || static_cast<float>(loose) >= static_cast<float>(wanted) * more ||
        !(unarmed || has_opponents(world))) {
        return;
    }
    const int interval = unarmed ? rules.ticks<"unarmed_interval">() : rules.ticks<"supply_interval">();
    world.wave.supply_wait = static_cast<int>(static_cast<float>(interval) / more);
    const bool special = world.rng.chance(world.rules.real<"supply_special">());
    const Vec2 place = open_place(world, world.rng, 50, 1);
    const Vec2 velocity = direction(world.rng.uniform(0, tau)) * world.rules.real<"rock_speed">();
    Rock rock = new_rock(world, special ? current_region(world).supplies : RockKind::stone, medium_rock,
                         place, velocity);
    rock.worthless = true;
    spawn_rock(world, rock, events);
}

void send_hunters(World& world, Events& events) {
    const int overdue = world.wave.age - par_time(world);
    if (overdue < 0 || overdue % world.rules.ticks<"hunter_interval">() != 0) {
        return;
    }
    const int pack = 1 + overdue / world.rules.ticks<"hunter_interval">();
    for (int i = 0; i < world.rules.whole<"hunter_pack">() * std::min(20, pack); ++i) {
        if (Enemy* const hunter = spawn_enemy(world, current_region(world).hunter,
                                              open_place(world, world.rng, 30, 4), events)) {
            // Each pack is tougher, so that no build can hold them off for ever.
            hunter->hull = hunter->full_hull *= static_cast<float>(pack);
        }
    }
}

/// A comet that makes for the far side of the field, level with a ship. It is worth nothing, so that it never
/// pays to draw a wave out.
void send_comet(World& world, Events& events) {
    const int interval = world.pressure.comet_ticks;
    if (interval == 0 || (world.wave.age + 1) % interval != 0) {
        return;
    }
    Rng rng{Hasher{}.add(world.seed, world.wave.number, world.wave.age, RockKind::comet).value()};
    const Ship& ship = world.ships[static_cast<std::size_t>(world.wave.age / interval) % world.ships.size()];
    const float x = rng.coin() ? 20 : space.field.size.x - 20;
    const Vec2 from{x, rng.uniform(80, space.field.size.y - 80)};
    const Vec2 to{space.field.size.x - x, std::clamp(ship.body.position.y, 80.0f, space.field.size.y - 80)};
    Rock comet = new_rock(world, RockKind::comet, medium_rock, from,
                          unit(to - from) * world.rules.real<"comet_speed">());
    comet.passing = comet.worthless = true;
    spawn_rock(world, comet, events);
}

/// One of the enemies that fly in the waves of the boss's region, or else of the region before it.
std::optional<EnemyKind> escort_of(const World& world) {
    const Region& region = is_beyond_jupiter(world)
                               ? world.content().regions[world.wave.route[route_steps - 1]]
                               : current_region(world);
    Pool<EnemyKind, 64> kinds;
    for (const std::vector<WaveType>& waves : region.waves) {
        for (const Group& group : waves.front().groups) {
            if (group.enemy && world.type(*group.enemy).blocks_wave && world.type(*group.enemy).speed > 0) {
                kinds.add(*group.enemy);
            }
        }
    }
    if (kinds.empty()) {
        return std::nullopt;
    }
    return kinds[Hasher{}.add(world.seed, world.wave.number).value() % kinds.size()];
}

/// From time to time a boss's escorts are made up to their number. They are worth nothing.
void send_escorts(World& world, Events& events) {
    const int interval = world.rules.ticks<"escorts_interval">();
    if (!world.wave.has_boss || world.pressure.escorts == 0 || world.wave.age % interval != interval / 2) {
        return;
    }
    const std::optional<EnemyKind> kind = escort_of(world);
    if (!kind) {
        return;
    }
    for (auto i = std::ranges::count(world.enemies, *kind, &Enemy::kind); i < world.pressure.escorts; ++i) {
        if (Enemy* const escort = spawn_enemy(world, *kind, open_place(world, world.rng, 60, 4), events)) {
            escort->worthless = true;
        }
    }
}

} // namespace

bool has_groups_to_send(const World& world) {
    return !world.wave.has_boss &&
           world.wave.groups_sent < std::ssize(wave_type(world).groups) + reprised_groups(world);
}

void send_boss(World& world, Events& events) {
    const EnemyKind kind = current_region(world).boss;
    const int count = world.type(kind).group_size;
    const Vec2 place = open_place(world, world.rng, 190, 12);
    for (int i = 0; i < count; ++i) {
        const Vec2 aside{240 * i - 120 * (count - 1), 0};
        if (Enemy* const boss = spawn_enemy(world, kind, place + aside, events)) {
            boss->hull = boss->full_hull *= players_factor(world, world.rules.real<"crew_boss">());
        }
    }
}

void send_arrivals(World& world, Events& events) {
    send_groups(world, events);
    supply_rocks(world, events);
    send_hunters(world, events);
    send_comet(world, events);
    send_escorts(world, events);
}

} // namespace kw::crossing
