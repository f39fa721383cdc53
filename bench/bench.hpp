#pragma once

#include "engine/draw/camera.hpp"
#include "engine/draw/look.hpp"
#include "engine/platform/sdl.hpp"
#include "engine/sim/tuning.hpp"
#include "game/run/setup.hpp"
#include "modes/belt/sim/swarm.hpp"
#include "modes/catalogue.hpp"

#include <nlohmann/json.hpp>

#include <atomic>
#include <ctime>

namespace kw::bench {

/// Named figures, in order. A member that is an array of objects prints as a table.
using Report = nlohmann::ordered_json;

Report modes(Size size, Quality quality);
/// With no quality, it is automatic. With no modes, all are timed.
Report loop(Size size, std::optional<Quality> quality, std::span<const std::string> only);
Report menus(Size size, Quality quality);
Report retry(Size size, Quality quality);

struct TrialOptions {
    int seeds = 20;
    int first_seed = 1;
    Tuning tuning = catalogue_tuning();
};

Report medals(const TrialOptions& options);
Report belt_balance(const TrialOptions& options);
Report expedition_balance(const TrialOptions& options, bool each_start);

struct CrossingOptions : TrialOptions {
    float reaction = 250;           ///< The pilot's reaction time, in milliseconds.
    float aim_error = 3;            ///< The pilot's error of aim, in degrees.
    std::vector<std::string> only;  ///< The parts to run. With none, all but `upgrades` are.
    std::vector<std::string> ships; ///< The ships to try. With none, all are.
    std::vector<int> dangers{5, 10};
    std::vector<int> players{2, 3, 4};
};

Report crossing_balance(const CrossingOptions& options);

struct DuelOptions : TrialOptions {
    std::vector<std::string> only;         ///< The parts to run. With none, all are.
    std::vector<std::string> arenas;       ///< The stock arenas to play in. With none, all are.
    Difficulty level = Difficulty::normal; ///< The bots that try the ships, the cards and the arenas.
    std::size_t players = 2;               ///< The bots in each match of the part `arenas`.
};

Report duel_balance(const DuelOptions& options);

/// `only` names the parts to run. With none, all are.
Report online(const TrialOptions& options, const std::vector<std::string>& only);

Report physics(int rocks, belt::SwarmOptions options);
Report frame(Size size, Quality quality);
Report launch();
Report sound();

/// Each mode under its latest rules, with its fewest players, and with four if it takes so many.
std::vector<Setup> timed_setups();

/// The tick, in a game of at most half an hour, at which play has the most lines and triangles. It is at
/// least five seconds from the start, and from the end if the game is long enough.
int busiest_tick(const Setup& setup);

/// Wall time, and the processor time of all threads together, in seconds.
struct Cost {
    double wall = 0;
    double cpu = 0;

    void operator+=(const Cost& other) {
        wall += other.wall;
        cpu += other.cpu;
    }
};

template <class Work>
Cost cost_of(Work work) {
    const std::clock_t cpu = std::clock();
    const Time wall = wall_time();
    work();
    return {seconds_in(wall_time() - wall), static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC};
}

/// The value that this share of the samples do not exceed.
inline double percentile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples[static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1))];
}

} // namespace kw::bench
