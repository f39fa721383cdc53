#pragma once

#include "game/replay/replay.hpp"
#include "game/run/seats.hpp"

#include <memory>

namespace kw {

/// What a link or the command line asks of one game. Play again keeps it, and no other game gets it.
struct GameRequest {
    std::optional<std::uint64_t> seed{};
    int highest_rules = INT32_MAX;     ///< The game has the latest rules of its mode, up to this version.
    std::vector<Constant> constants{}; ///< Values that replace the launch's.
    bool autopilot = false;
};

/// A game to start. What is left empty comes from the launch and the settings.
struct RunChoice {
    const Mode* mode = nullptr;
    std::size_t players = 1;
    bool daily = false;
    std::optional<Difficulty> difficulty{};
    std::optional<Loadout> loadout{};
    std::shared_ptr<const Replay> ghost{}; ///< The replay to race. Its setup is taken in place of the rest.
    std::optional<std::uint64_t> seed{};   ///< The seed of this one run, which Play again does not keep.
    std::optional<GameRequest> request{};
    Seats seats{};       ///< Players who are not listed have a device here. With a bot, only a match is kept.
    SharedStage stage{}; ///< The stage to play, in a mode that has them. A trial sets the players.
    bool teams = false;  ///< In a match, odd seats are against even ones.
    bool any_arena = false; ///< In a match, Play again goes on to the next stock arena of the same game.
    bool is_test = false;   ///< It tries a stage out for the editor, so it is not kept.
};

/// Whether a match's players have chosen teams. Goals has them, whatever was chosen.
inline bool asks_for_teams(const Setup& setup) {
    return setup.mode->versus && setup.tuning.whole(setup.key("teams")) == 1;
}

} // namespace kw
