#include "game/session/saved_runs.hpp"

#include "engine/core/find.hpp"
#include "engine/core/translation.hpp"

#include <algorithm>
#include <functional>

namespace kw {

SavedRuns::SavedRuns(Profile& profile) : profile_(profile) {
    search();
    if (wait_briefly(search_)) {
        poll();
    }
}

void SavedRuns::search() {
    if (!search_.valid()) {
        search_ = unfinished_runs(profile_, cache_);
    }
}

bool SavedRuns::poll() {
    if (!is_ready(search_)) {
        return false;
    }
    try {
        std::vector<StoredRun> found = search_.get();
        std::erase_if(found, [this](const StoredRun& run) { return ended_.contains(run.name); });
        const auto is_same = [](const StoredRun& a, const StoredRun& b) {
            return a.name == b.name && a.replay.ending == b.replay.ending;
        };
        // Files' times can be too coarse to give the order, so listed runs keep theirs, after any new ones.
        std::ranges::stable_sort(found, {}, [&](const StoredRun& run) {
            const auto listed = std::ranges::find_if(runs_, std::bind_front(is_same, std::cref(run)));
            return listed == runs_.end() ? -1 : listed - runs_.begin();
        });
        if (std::ranges::equal(found, runs_, is_same)) {
            return false;
        }
        runs_ = std::move(found);
        return true;
    } catch (const std::runtime_error& failure) {
        profile_.folder.report(tr("Saved runs cannot be continued for now: {cause}.", failure.what()));
        return false;
    }
}

const StoredRun* SavedRuns::of(const Mode& mode) const {
    return find_row(runs_, mode.name, [](const StoredRun& run) { return run.replay.setup.mode->name; });
}

void SavedRuns::add(StoredRun run) {
    remove(run.name);
    ended_.erase(run.name); // A player who has left an online game can come back to it.
    runs_.insert(runs_.begin(), std::move(run));
}

void SavedRuns::remove(const std::string& name) {
    search_ = {}; // What it would find is from before this change.
    std::erase_if(runs_, [&](const StoredRun& run) { return run.name == name; });
}

} // namespace kw
