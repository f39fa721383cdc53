// Finished runs: filing them, listing them, and removing the old ones.
#pragma once

#include "game/store/profile.hpp"
#include "game/store/run_files.hpp"

namespace kw {

/// The score that a run makes, under the name last used.
Score score_of(const StoredRun& run, const std::string& player, Date today);

/// Saves a finished run in the background: its replay, its score if it has one, and what it has earned. Then
/// it removes the journal, and the replays that are neither among the last twenty nor a score's.
void file_run(Profile& profile, StoredRun run, const Score& score);

/// The same, at once, for a job that holds the lock.
void file_run_now(Profile& profile, const StoredRun& run, const Score& score);

/// A stored run's journal so far or, if it is finished, its replay.
std::future<Replay> load_run(Profile& profile, const std::string& name);

/// The last twenty finished runs, newest first, without their commands.
std::future<std::vector<StoredRun>> recent_runs(Profile& profile);

/// A run without its commands, for a list.
StoredRun without_commands(StoredRun run);

} // namespace kw
