#pragma once

#include "game/run/seeds.hpp"
#include "game/session/unfinished_runs.hpp"

namespace kw {

/// Whether a job's result has come, or comes within a moment that no player would notice.
template <class Value>
bool comes_at_once(const std::future<Value>& result) {
    return result.wait_for(std::chrono::milliseconds{30}) == std::future_status::ready;
}

template <class Value>
bool has_come(const std::future<Value>& result) {
    return result.valid() && result.wait_for(Time{}) == std::future_status::ready;
}

/// The runs that can be continued: one for each mode, the latest first, without their commands.
class SavedRuns {
public:
    /// Starts looking for them in the data folder.
    SavedRuns(Profile& profile, Calendar calendar);

    /// Call this in each frame. True if that search has just ended.
    bool poll();

    std::span<const StoredRun> all() const { return runs_; }
    const StoredRun* of(const Mode& mode) const;

    /// An older run of the same mode is ended and filed, and so is one that there is nothing left to play of.
    void add(StoredRun run);
    void remove(const std::string& name);

private:
    void retire(const std::string& name);

    Profile& profile_;
    Calendar calendar_;
    std::future<std::vector<StoredRun>> search_;
    std::vector<StoredRun> runs_;
};

} // namespace kw
