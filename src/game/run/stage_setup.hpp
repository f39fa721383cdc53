// A stage's goal decides the mode that it is played in.
#pragma once

#include "game/run/setup.hpp"

namespace kw {

inline const Mode& mode_for(const Stage& stage) {
    return find_mode(stage.is_arena() ? "duel" : "trials");
}

/// The stock game on a stage, with a ship at each of its starts.
inline Setup setup_on(SharedStage stage) {
    Setup setup{.mode = &mode_for(*stage), .players = stage->players()};
    setup.choose(std::move(stage));
    return setup;
}

} // namespace kw
