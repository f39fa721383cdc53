#include "game/session/saved_runs.hpp"
#include "game/session/achievements.hpp"

#include <fmt/format.h>

namespace kw {

SavedRuns::SavedRuns(Profile& profile, Calendar calendar) : profile_(profile), calendar_(calendar) {
    search();
    if (wait_briefly(search_)) {
        poll();
    }
}

void SavedRuns::search() {
    retry_at_.reset();
    search_ = unfinished_runs(profile_, profile_.settings().name, date_of(calendar_()));
}

bool SavedRuns::poll() {
    if (retry_at_ && calendar_() >= *retry_at_) {
        search();
    }
    if (!is_ready(search_)) {
        return false;
    }
    try {
        // Any that the player has left meanwhile are newer than all of those found.
        std::vector<StoredRun> runs = search_.get();
        std::erase_if(runs, [this](const StoredRun& run) {
            return std::ranges::count(runs_, run.name, &StoredRun::name) > 0;
        });
        runs.insert(runs.begin(), runs_.begin(), runs_.end());
        runs_.clear();
        std::ranges::reverse(runs);
        for (StoredRun& run : runs) {
            add(std::move(run));
        }
    } catch (const std::runtime_error& failure) {
        profile_.folder.report(fmt::format("Saved runs cannot be continued for now: {}.", failure.what()));
        retry_at_ = calendar_() + std::chrono::seconds{5};
    }
    return true;
}

const StoredRun* SavedRuns::of(const Mode& mode) const {
    const auto found =
        std::ranges::find(runs_, mode.name, [](const StoredRun& run) { return run.replay.setup.mode->name; });
    return found == runs_.end() ? nullptr : &*found;
}

bool SavedRuns::would_keep(const Mode& mode, const Status& status) const {
    const StoredRun* const older = of(mode);
    const int minute = 60 * mode.ticks_per_second;
    return older == nullptr ||
           (status.points() > 0 && (status.tick >= minute / 2 || older->replay.ticks() < minute));
}

void SavedRuns::add(StoredRun run) {
    remove(run.name); // It must not be taken for an older run than itself.

    // One that is over is left from a crash between game over and saving.
    const Status status = run.replay.ending.status;
    const StoredRun* const older = of(*run.replay.setup.mode);
    if (status.over || !would_keep(*run.replay.setup.mode, status)) {
        retire(run.name);
        return;
    }
    if (older != nullptr) {
        const std::string name = older->name;
        retire(name);
        remove(name);
    }

    // A mode with no end counts the best so far whenever the player leaves.
    const Score score = score_of(run, profile_.settings().name, date_of(calendar_()));
    const auto is_entered = [&](const Score& each) {
        return same_entry(each, score) && each.points >= score.points;
    };
    if (status.best > 0 && std::ranges::none_of(profile_.scores(), is_entered)) {
        profile_.enter_score(score);
    }
    profile_.enter_progress(achievement_of(run.replay, score, false));
    runs_.insert(runs_.begin(), std::move(run));
}

void SavedRuns::remove(const std::string& name) {
    std::erase_if(runs_, [&](const StoredRun& run) { return run.name == name; });
}

void SavedRuns::retire(const std::string& name) {
    retire_run(profile_, name, profile_.settings().name, date_of(calendar_()));
}

} // namespace kw
