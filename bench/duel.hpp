// Plays matches of Duel for the benchmark.
#pragma once

#include "bench.hpp"
#include "modes/duel/pilot/bot.hpp"

#include <functional>

namespace kw::duel {

using Player = std::function<Command(const Match& match, std::size_t seat, Mind& mind)>;

struct Entrant {
    Player player;
    std::size_t ship = 0;
    std::string_view card{}; ///< A card that it starts with.
};

/// What a series of matches came to.
struct Series {
    int matches = 0;
    std::array<int, max_players> wins{};      ///< By entrant.
    std::array<int, max_players> seat_wins{}; ///< By seat.
    int comebacks = 0;                        ///< Matches whose winner was once behind.
    std::vector<double> round_seconds{};
    int rallies = 0;                          ///< Rounds with a rally of two returns or more.
    std::map<std::string_view, int> counts{}; ///< Of events by kind, and of lost ships by cause.

    double share(int count) const { return static_cast<double>(count) / matches; }
    double per_round(int count) const {
        return static_cast<double>(count) / static_cast<double>(round_seconds.size());
    }
    double per_round(std::string_view name) const {
        return per_round(counts.contains(name) ? counts.at(name) : 0);
    }
};

// duel_matches.cpp
Player bot_player(const Skill& skill);
/// One match for each seed. They go through the arenas in turn, and the entrants move up a seat each time
/// round.
Series play_series(const bench::TrialOptions& options, const std::vector<Entrant>& entrants,
                   const std::vector<std::string_view>& arenas);

// duel_tactics.cpp
/// The dull ways to play that were thought of, by name.
std::vector<std::pair<std::string, Player>> dull_tactics();

} // namespace kw::duel
