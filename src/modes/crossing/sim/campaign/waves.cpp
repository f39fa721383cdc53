// A wave from its start to its bonus.
#include "modes/crossing/sim/campaign/campaign.hpp"

namespace kw::crossing {
namespace {

std::span<const WaveType> waves_for_place(const World& world) {
    return current_region(world).waves[static_cast<std::size_t>((world.wave.number - 1) % waves_in_a_region)];
}

/// What is left to do: 1 for a small rock, and more for anything else.
int work_left(const World& world) {
    int work = 0;
    for (const Rock& rock : world.rocks) {
        if (!rock.worthless && rock.kind != RockKind::iron && !world.wave.has_boss) {
            work += rock.size == small_rock && rock.heat.left == 0 ? 1 : 3;
        }
    }
    for (const Enemy& enemy : world.enemies) {
        work += (world.wave.has_boss ? world.type(enemy).boss : world.type(enemy).blocks_wave) ? 3 : 0;
    }
    return work;
}

void clear_rocks(World& world, Events& events) {
    for (const Rock& rock : world.rocks) {
        if (rock.present()) {
            Event event = wreck_event(event_kind::rock_crash, rock.solid(), rock.body.position);
            event.size = small_rock;
            add_minor(events, event);
        }
    }
    world.rocks.clear();
}

void clear_threats(World& world, Events& events) {
    for (const Enemy& enemy : world.enemies) {
        Event event = wreck_event(event_kind::enemy_down, world.solid(enemy), enemy.body.position);
        event.variant = static_cast<int>(enemy.kind);
        add_minor(events, event);
    }
    world.enemies.clear();
    world.hostile_shots.clear();
    world.lasers.clear();
    world.blasts.clear();
}

void pay_time_bonus(World& world) {
    const int seconds_early = std::max(0, par_time(world) - world.wave.age) / space.ticks_per_second;
    const std::int64_t plain = std::int64_t{seconds_early} * world.rules.whole<"quick_bonus">() *
                               (steps_behind(world) + 1) * world.multiplier;
    world.wave.bonus = static_cast<int>(
        std::min(std::round(static_cast<double>(plain) * static_cast<double>(world.pressure.score)),
                 double{INT32_MAX}));
    world.score += world.wave.bonus;
}

/// A boss gives a life up to a limit. The ship that a region pays has none.
void give_boss_lives(World& world, Events& events) {
    const bool usual =
        world.pressure.boss_life && world.lives < world.rules.whole<"most_lives">() + extra_lives(world);
    for (const bool given : {usual, current_region(world).pays == Reward::ship}) {
        if (given) {
            ++world.lives;
            events.add({.kind = event_kind::extra_life, .position = space.field.centre()});
        }
    }
}

void finish_wave(World& world, Events& events) {
    Wave& wave = world.wave;
    pay_time_bonus(world);
    events.add({.kind = event_kind::wave_cleared, .position = space.field.centre(), .points = wave.bonus});
    wave.phase = Phase::cleared;
    wave.age = 0;
    if (world.rules.sweeps) {
        begin_sweep(world, events);
    } else {
        clear_rocks(world, events);
    }
    clear_threats(world, events);
    world.won |= wave.number == waves_in_a_crossing(world);
    rescue_wrecks(world);
    if (wave.has_boss) {
        give_boss_lives(world, events);
    }
}

void fight(World& world, Events& events) {
    Wave& wave = world.wave;
    const int stragglers = world.rules.whole<"stragglers">();
    const bool sweeps = world.rules.sweeps && !wave.has_boss;
    wave.script_time +=
        std::max(work_left(world) <= 2 * stragglers ? 4 : 1, sweeps ? script_speed(world) : 1);
    wave.lull = has_opponents(world) ? std::min(0, wave.lull + 1) : wave.lull + 1;
    send_arrivals(world, events);
    if (sweeps ? is_ready_to_sweep(world) : !has_groups_to_send(world) && work_left(world) <= stragglers) {
        finish_wave(world, events);
    }
}

void run_wave(World& world, Events& events) {
    const Wave& wave = world.wave;
    if (world.over()) {
        return;
    }
    ease_ships_apart(world);
    if (wave.phase == Phase::fighting) {
        fight(world, events);
        return;
    }
    if (world.rules.sweeps) {
        run_sweep(world, events);
    }
    const bool all_back = world.lives <= std::ranges::count_if(world.ships, &Ship::alive) ||
                          std::ranges::all_of(world.ships, &Ship::alive);
    const bool all_swept = !world.rules.sweeps || (world.rocks.empty() && world.ore.empty());
    if (wave.age >= (wave.has_boss ? world.rules.ticks<"boss_rest">() : world.rules.ticks<"wave_rest">()) &&
        all_back && all_swept) {
        world.shots.clear();
        world.ore.clear();
        world.blasts.clear();
        move_on(world, events);
    }
}

void begin_campaign(World& world, Events& events) {
    world.lives = std::max(world.lives + extra_lives(world), static_cast<int>(world.ships.size()));
    for (Ship& ship : world.ships) {
        ship.hand.rerolls = world.rules.whole<"rerolls">();
        ship.hand.banishes = world.rules.styled_deals ? world.rules.whole<"deal_banishes">() : 0;
    }
    begin_wave(world, world.rules.whole<"first_wave">(), events);
}

} // namespace

const Director campaign{begin_campaign, run_wave, choose};

const WaveType& wave_type(const World& world) {
    return waves_for_place(world)[static_cast<std::size_t>(world.wave.variant)];
}

int par_time(const World& world) {
    const Rules& rules = world.rules;
    const int usual = world.wave.number == 1 ? rules.ticks<"first_par">() : rules.ticks<"par">();
    const int par = world.wave.has_boss ? rules.ticks<"boss_par">() : usual;
    return static_cast<int>(std::lround(static_cast<float>(par) * world.pressure.par));
}

bool has_opponents(const World& world) {
    return std::ranges::any_of(world.enemies,
                               [&](const Enemy& enemy) { return world.type(enemy).blocks_wave; });
}

void begin_wave(World& world, int number, Events& events) {
    begin_wave_in(world, route_to(world, number), number, events);
}

void begin_wave_in(World& world, std::size_t region, int number, Events& events) {
    world.wave = {.number = number, .region = region, .route = world.wave.route};
    world.wave.has_boss = number % waves_in_a_region == 0 || is_beyond_jupiter(world);
    world.pressure = pressure_of(world);
    // A boss's wave has no variants, but the hash has always had a draw of three for it.
    const int variants = world.wave.has_boss ? 3 : static_cast<int>(waves_for_place(world).size());
    world.wave.variant = Rng{Hasher{}.add(world.seed, number).value()}.between(0, variants - 1);
    for (Ship& ship : world.ships) {
        ship.hand = ship.hand.emptied();
        if (number % waves_in_a_region == 1) {
            ship.hand.rerolls = world.rules.whole<"rerolls">();
        }
    }
    events.add({.kind = event_kind::wave, .position = space.field.centre()});
    if (world.wave.has_boss) {
        send_boss(world, events);
    } else {
        fight(world, events);
    }
}

} // namespace kw::crossing
