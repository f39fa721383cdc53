// How far the player has come through the stock trials.
#pragma once

#include "game/store/profile.hpp"
#include "modes/stage/stock.hpp"

namespace kw {

/// The medal that a best is worth. `best` may be null.
Medal medal_of(const Stage& stage, const SharedTry& best);

/// Counts of stock trials.
struct TrialCounts {
    int all = 0;
    int finished = 0;
    EnumArray<Medal, int> medals{}; ///< Each finished trial counts under its best medal only.
};

TrialCounts count_trials(const TrialBests& bests, std::span<const StageSet> sets = trial_sets());

/// How many more trials of the set before must be finished to open this one. It is 0 for one that is open.
int trials_to_open(const Profile& profile, std::size_t set);

/// The index of a stock trial's set. Nothing for any other stage.
std::optional<std::size_t> set_of(const Stage& stage);

/// What follows a stock trial: the next for as many players, or if that is not open, the first open one that
/// is not finished. Null if there is none.
SharedStage trial_after(const Profile& profile, const Stage& stage);

} // namespace kw
