// Reading stored runs, in the background.
#pragma once

#include "game/store/profile.hpp"
#include "game/store/run_files.hpp"

namespace kw {

/// A stored run's journal so far or, if it is finished, its replay.
std::future<Replay> load_run(Profile& profile, const std::string& name);

/// The full path of a finished run's replay. The future throws Failure if there is no such file.
std::future<Path> find_replay(Profile& profile, const std::string& name);

/// The last twenty finished runs, newest first, without their commands.
std::future<std::vector<StoredRun>> recent_runs(Profile& profile);

/// A run without its commands, for a list.
StoredRun without_commands(StoredRun run);

} // namespace kw
