// What runs and scores earn. A tuned run earns nothing.
#pragma once

#include "game/replay/replay.hpp"
#include "game/store/progress.hpp"

namespace kw {

/// The scores that medals take in this score's table, if it can earn any. A game with a twist cannot.
std::optional<MedalScores> medal_scores_for(const Score& score);

/// On easy, silver is the highest.
Medal highest_medal_for(const Score& score);
Medal medal_for(const Score& score);

/// What a score earns: its medal, the danger that a win opens and, for a daily game, its day.
Achievement achievement_of(const Score& score);

/// What a run is listed under in the lifetime figures. It is not the run's name, which changes if a backup of
/// it is played on in another way.
std::string progress_key(const Replay& replay);

/// What a run adds to the lifetime's points. For a match that is the rounds that have been played out.
std::int64_t points_for_progress(const Replay& replay);

/// What a run earns: all that its `score` does, and its lifetime figures.
Achievement achievement_of(const Replay& replay, const Score& score, bool ended);

/// The best counts of the feats that its setup allows.
Achievement feats_of(const Run& run);

bool has_earned(const ModeProgress& progress, const Feat& feat);

} // namespace kw
