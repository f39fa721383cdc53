// The runs that have a journal and can be continued.
#pragma once

#include "game/session/finished_runs.hpp"

namespace kw {

/// The unfinished runs that no other copy of the game is playing, newest first, without their commands. A
/// journal whose run has since been finished is removed; `player` and `today` are for its score, should that
/// be missing.
std::future<std::vector<StoredRun>> unfinished_runs(Profile& profile, const std::string& player, Date today);

struct ClaimedRun {
    StoredRun run;
    File lock;
};

/// Locks an unfinished run's journal, and reads it. The future throws Failure if it is gone, or taken.
std::future<ClaimedRun> claim_run(Profile& profile, const std::string& name);

/// Ends an unfinished run where it stands, and files it.
void retire_run(Profile& profile, const std::string& name, const std::string& player, Date today);

} // namespace kw
