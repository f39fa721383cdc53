#include "game/store/trial_bests.hpp"

#include "game/store/stored_file.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

/// Either may be null. Of two that are level it gives the first.
const SharedTry& better_of(const SharedTry& first, const SharedTry& second) {
    return !first || (second && second->result.beats(first->result)) ? second : first;
}

} // namespace

void TrialBests::add_if_better(Bests& bests, const SharedTry& best) {
    if (best && best->has_result()) {
        SharedTry& kept = bests[{best->stage, best->result.measure, best->assisted}];
        kept = better_of(kept, best);
    }
}

SharedTry TrialBests::find(const Stage& stage, bool assisted) const {
    const Key key{digest_of(stage), stage.measure(), assisted};
    const auto among = [&](const Bests& bests) { return bests.contains(key) ? bests.at(key) : nullptr; };
    const std::lock_guard lock{mutex_};
    return better_of(among(stored_), among(unsaved_));
}

SharedTry TrialBests::plain(const Stage& stage) const {
    return find(stage, false);
}

SharedTry TrialBests::overall(const Stage& stage) const {
    return better_of(find(stage, false), find(stage, true));
}

bool TrialBests::is_empty() const {
    const std::lock_guard lock{mutex_};
    return stored_.empty() && unsaved_.empty();
}

void TrialBests::enter(StoredTry best) {
    {
        const auto shared = std::make_shared<const StoredTry>(std::move(best));
        const std::lock_guard lock{mutex_};
        add_if_better(unsaved_, shared);
        add_if_better(entered_, shared);
    }
    changed_ = true;
    folder_.change_until_done([this] { save(); });
}

void TrialBests::save_again() {
    {
        const std::lock_guard lock{mutex_};
        unsaved_ = entered_;
    }
    folder_.change_until_done([this] { save(); });
}

void TrialBests::refresh() {
    if (!folder_.path().empty()) {
        folder_.executor.post([this] { read(); });
    }
}

void TrialBests::read() {
    Warnings warnings;
    if (!files_.refresh({path()}, [&](const Path& file) { return read_try(file, warnings); })) {
        return;
    }
    report_all(folder_, warnings);
    Bests found;
    for (const SharedTry& best : files_.values()) {
        add_if_better(found, best);
    }
    const std::lock_guard lock{mutex_};
    stored_ = std::move(found);
    changed_ = true;
}

void TrialBests::save() {
    read(); // Another copy of the game may have done better.
    std::unique_lock lock{mutex_};
    const Bests waiting = unsaved_;
    Bests stored = stored_;
    lock.unlock();

    for (const auto& [key, best] : waiting) {
        if (better_of(stored[key], best) != best) {
            continue;
        }
        // A file that is damaged, newer or of another stage stays, and the best goes beside it.
        const auto is_its_own = [&wanted = key](const Path& file) {
            Warnings unspoken;
            Bests there;
            add_if_better(there, read_try(file, unspoken));
            return there.contains(wanted);
        };
        const std::string stem = fmt::format("{:016x}{}", best->stage, best->assisted ? "-assisted" : "");
        const Path file = usable_path(path(), stem, is_its_own);
        write_try(file, *best);
        files_.forget(file);
    }
    read();
    lock.lock();
    std::erase_if(unsaved_, [&](const auto& each) { return std::ranges::count(waiting, each) > 0; });
}

void TrialBests::start_afresh() {
    for (int number = 1; exists(path()); ++number) {
        if (const Path aside = path() += fmt::format(".before-{}", number); !exists(aside)) {
            rename(path(), aside);
        }
    }
    read();
    const std::lock_guard lock{mutex_};
    unsaved_.clear();
    entered_.clear();
    changed_ = true;
}

} // namespace kw
