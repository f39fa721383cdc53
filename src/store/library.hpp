// The replays folder: NAME.kwr for each finished run, and NAME.journal for each that is not.
#pragma once

#include "store/journal.hpp"
#include "store/profile.hpp"

namespace kw {

struct StoredRun {
    std::string name;
    Replay replay;
};

/// Throws Failure, naming the file and the cause.
Replay load_replay(const Path& path);

/// A stored run's replay or, if it is not finished, its journal so far.
Replay load_run(Profile& profile, std::string_view name);

/// The score that a run makes, under the name last used.
Score score_of(const StoredRun& run, const std::string& player, Date today);

Path replay_path(const Profile& profile, std::string_view run);
Path journal_path(const Profile& profile, std::string_view run);

/// Saves a finished run in the background: its replay, and its score if it has one. Then it removes the
/// journal, and the replays that are neither among the last twenty nor a score's.
void file_run(Profile& profile, StoredRun run, const Score& score);

/// The last twenty finished runs, newest first, without their commands.
std::vector<StoredRun> recent_runs(Profile& profile);

/// The unfinished runs that no other copy of the game is playing, newest first, without their commands.
std::vector<StoredRun> unfinished_runs(Profile& profile);

struct ClaimedRun {
    StoredRun run;
    File lock;
};

/// Locks an unfinished run's journal, and reads it. Throws Failure if it is gone, or taken.
ClaimedRun claim_run(Profile& profile, const std::string& name);

} // namespace kw
