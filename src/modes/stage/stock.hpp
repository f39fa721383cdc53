// The stages that come with the game, from assets/stages/. Each is read when it is first asked for.
#pragma once

#include "modes/stage/stage.hpp"

namespace kw {

/// Finishing this many trials of a set opens the next.
inline constexpr int trials_to_open_a_set = 5;

struct StageSet {
    std::string title;
    std::vector<std::string> names;
};

/// The sets of trials, in order, from assets/stages/trials.toml.
std::span<const StageSet> trial_sets();

/// The names of all those, in order.
std::vector<std::string_view> stock_trial_names();

/// The names of Duel's arenas, in order, from assets/stages/arenas.toml.
std::vector<std::string_view> stock_arena_names();

/// A trial or an arena. Null if there is none of this name.
SharedStage stock_stage(std::string_view name);

/// `stage`, or the stock one that has the same text, and so has a name.
SharedStage recognised(SharedStage stage);

} // namespace kw
