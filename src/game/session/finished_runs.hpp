// Filing a finished run: its score, its progress and its replay.
#pragma once

#include "game/store/profile.hpp"
#include "game/store/run_files.hpp"

namespace kw {

/// The score that a run makes, under the name last used.
Score score_of(const StoredRun& run, const std::string& player, Date today);

/// A finished run has a score to count if it has points. So has an unfinished one in a mode with no end.
bool has_score_to_count(const Replay& replay, bool finished);

/// Whether a finished run's replay is kept. That of a run which was ended before it scored is not, since such
/// runs would push every real one out of the last twenty.
inline bool is_worth_a_replay(const Status& ending) {
    return ending.over || ending.points() > 0;
}

/// Whether the run claims a score or progress that the profile lacks. Only simulating it can prove the claim.
bool claims_more(const Profile& profile, const StoredRun& run, bool finished);

/// Counts a run that has just been played to its end, and then keeps it in the background.
void file_run(Profile& profile, StoredRun run, const Score& score);

/// The file for a finished run. If a run was played on in two ways, its score is the better one's, and so is
/// its name. `folder` is the data folder.
Path place_for_replay(const Path& folder, const StoredRun& run);

/// For a job that holds the lock. It saves a finished run's replay, the scores and the progress. Then it
/// removes the journal, and the replays that are neither among the last twenty nor a score's.
void keep_run(Profile& profile, const StoredRun& run);

/// Saves a run's replay in the background, however short it is, and beside it any `note` as NAME.txt. It
/// gives their folder.
Path keep_with_note(Profile& profile, StoredRun run, std::string note);

/// The note for an online game whose machines had different hashes at `tick`. `last` is how it ended here.
std::string difference_note(const Summary& last, int tick);

/// Saves the replay of a trial in replays/trials/, where it pushes no other out and is never removed. It
/// works in the background, and gives a notice of where the file is.
void save_try(Profile& profile, const Replay& replay);

} // namespace kw
