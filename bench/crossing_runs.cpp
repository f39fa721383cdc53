// Plays Crossing's runs for the benchmark, and keeps a log of each.
#include "crossing.hpp"
#include "modes/crossing/view/looks.hpp"

#include <fmt/format.h>

namespace kw::crossing {
namespace {

constexpr int ticks_in_a_minute = 60 * space.ticks_per_second;

bool is_dead_time(const World& world) {
    return std::ranges::none_of(world.enemies, &Enemy::present) &&
           std::ranges::count_if(world.rocks, &Rock::present) < 4;
}

void log_tick(World& world, const Commands& commands, Events& events, Game& game) {
    if (game.wave != world.wave.number) {
        game.wave = world.wave.number;
        game.waves.push_back({world.wave.region, steps_behind(world) + 1, world.wave.has_boss});
        if (game.wave == 2 * waves_in_a_region) {
            game.early_style = std::ranges::max(style_counts(world, world.ships[0].build));
        }
    }
    if (world.wave.phase == Phase::fighting) {
        ++game.fighting_ticks;
        game.dead_ticks += is_dead_time(world) ? 1 : 0;
        game.wreck_ticks += static_cast<int>(std::ranges::count(world.ships, false, &Ship::alive));
    }
    if (!world.won) {
        game.minutes = static_cast<double>(world.tick + 1) / ticks_in_a_minute;
    }
    WaveLog& wave = game.waves.back();
    const int age = world.wave.age;
    events.clear();
    step(world, commands, events);
    wave.points +=
        static_cast<double>(world.score) - std::exchange(game.score, static_cast<double>(world.score));
    for (const Event& event : events) {
        wave.losses += event.kind == event_kind::ship_lost ? 1 : 0;
        if (event.kind == event_kind::wave_cleared) {
            wave.seconds = age / static_cast<double>(space.ticks_per_second);
        }
    }
}

Game play_crossing(const Trial& trial, const Rules& rules, std::uint64_t seed, const Flyer& flyer,
                   int last_wave) {
    const auto events = std::make_unique<Events>();
    const auto world = std::make_unique<World>(start(rules, campaign, seed, trial.players, *events));
    const auto goes_on = [&] {
        const bool first_lap = world->wave.number <= waves_in_a_crossing(*world) || is_beyond_jupiter(*world);
        return !world->over() && first_lap && world->wave.number <= last_wave;
    };
    Game game;
    while (goes_on() && world->tick < 45 * ticks_in_a_minute) {
        Commands commands{flyer(*world)};
        for (std::size_t player = 1; player < trial.players; ++player) {
            commands[player] = fly(*world, player, trial.skill());
        }
        log_tick(*world, commands, *events, game);
    }
    game.won = world->won;
    game.stalled = goes_on();
    game.beat_beyond = world->ended && is_beyond_jupiter(*world);
    game.build = world->ships[0].build;
    return game;
}

} // namespace

Report Series::row(std::string_view pilot, double par_score) const {
    return {{"pilot", pilot},
            {"wins", wins()},
            {"stalls", std::ranges::count_if(games, &Game::stalled)},
            {"wave", median(&Game::wave)},
            {"farthest", std::ranges::max(games, {}, &Game::wave).wave},
            {"score", median(&Game::score)},
            {"share", median(&Game::score) / par_score},
            {"minutes_to_win", median([](const Game& game) { return game.won ? game.minutes : -1; })}};
}

Series Trial::play(const Flyer& flyer, const std::vector<std::string>& settings, int last_wave) const {
    Tuning tuning = options.tuning;
    for (const std::string& setting : settings) {
        tuning.assign("crossing." + setting);
    }
    const Rules rules = read_rules(tuning);
    Series series;
    for (int seed = options.first_seed; seed < options.first_seed + options.seeds; ++seed) {
        series.games.push_back(
            play_crossing(*this, rules, static_cast<std::uint64_t>(seed), flyer, last_wave));
    }
    return series;
}

std::string ship_setting(std::size_t ship) {
    return fmt::format("ship={}", ship + 1);
}

} // namespace kw::crossing
