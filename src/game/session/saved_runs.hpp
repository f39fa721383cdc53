#pragma once

#include "game/run/seeds.hpp"
#include "game/session/unfinished_runs.hpp"

namespace kw {

/// The runs that can be continued: one for each mode, the latest first, without their commands.
class SavedRuns {
public:
    /// Starts looking for them in the data folder.
    SavedRuns(Profile& profile, Calendar calendar);

    /// Call this in each frame. True if that search has just ended.
    bool poll();

    std::span<const StoredRun> all() const { return runs_; }
    const StoredRun* of(const Mode& mode) const;

    /// False for a false start, which is not worth ending an older run for.
    bool would_keep(const Mode& mode, const Status& status) const;

    /// An older run of the same mode is ended and filed, and so is one that there is nothing left to play of.
    void add(StoredRun run);
    void remove(const std::string& name);

    /// Looks in the data folder again, for runs that are not listed.
    void search();

private:
    void retire(const std::string& name);

    Profile& profile_;
    Calendar calendar_;
    std::future<std::vector<StoredRun>> search_;
    std::optional<std::chrono::sys_seconds> retry_at_;
    std::vector<StoredRun> runs_;
};

} // namespace kw
