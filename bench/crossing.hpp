// What the parts of Crossing's benchmark share: whole runs by a pilot, and the figures taken from them.
#pragma once

#include "bench.hpp"
#include "modes/crossing/pilot/pilot.hpp"
#include "modes/crossing/sim/campaign/campaign.hpp"

#include <functional>

namespace kw::crossing {

using bench::CrossingOptions;
using bench::Report;
using Flyer = std::function<Command(const World&)>; ///< It flies the first ship.

/// What happened in one wave of a run.
struct WaveLog {
    std::size_t region = 0;
    int step = 0; ///< Its region's place on the route, from 1.
    bool has_boss = false;
    double seconds = 0; ///< The time that it took to clear; 0 if it was not cleared.
    double points = 0;
    int losses = 0;
};

struct Game {
    double score = 0;
    int wave = 0;
    bool won = false;
    bool stalled = false;
    bool beat_beyond = false; ///< It destroyed the boss beyond Jupiter.
    double minutes = 0;       ///< Until the win, or else until the end.
    int fighting_ticks = 0;
    int dead_ticks = 0;  ///< Fighting ticks with no enemy and fewer than four rocks on the field.
    int wreck_ticks = 0; ///< Fighting ticks that the ships have spent lost, added together.
    int early_style = 0; ///< Upgrades in its leading style when the second boss came.
    Build build{};
    std::vector<WaveLog> waves{};
};

struct Series {
    std::vector<Game> games;

    /// A game whose figure is below 0 is left out.
    template <class Figure>
    double median(Figure figure) const {
        std::vector<double> values;
        for (const Game& game : games) {
            if (const double value = std::invoke(figure, game); value >= 0) {
                values.push_back(value);
            }
        }
        return values.empty() ? 0 : bench::percentile(values, 0.5);
    }

    std::ptrdiff_t wins() const { return std::ranges::count_if(games, &Game::won); }
    /// The figures that every table of pilots has. `share` is of `par_score`.
    Report row(std::string_view pilot, double par_score) const;
};

struct Trial {
    const CrossingOptions& options;
    std::size_t players = 1; ///< The ships after the first are flown with `skill()`.

    /// One run for each seed. A setting is a KEY=VALUE of Crossing's.
    Series play(const Flyer& flyer, const std::vector<std::string>& settings = {}, int last_wave = 99) const;
    /// The skill that the options give.
    Skill skill() const { return {options.reaction / 1000, radians(options.aim_error)}; }
};

inline Flyer flyer_of(const Skill& skill) {
    return [skill](const World& world) { return fly(world, 0, skill); };
}

/// The setting that chooses the ship at this place among the records.
std::string ship_setting(std::size_t ship);

// crossing_cheats.cpp
/// The pilot without each of its means, and scripts that see nothing.
void report_cheats(const Trial& trial, std::size_t ship, const Series& normal, std::string_view name,
                   Report& report);
/// The score of a wave that is drawn out, beside that of one that is cleared.
void report_stalling(const Trial& trial, std::size_t ship, Report& report);

// crossing_cost.cpp
/// The cost of a tick with the busiest build, beside that of rules 1.
void report_tick_cost(const CrossingOptions& options, std::span<const std::size_t> ships, Report& report);

} // namespace kw::crossing
