#include "game/store/profile.hpp"

#include "engine/core/translation.hpp"
#include "game/store/progress_file.hpp"
#include "game/store/scores_file.hpp"
#include "game/store/settings_file.hpp"

#include <utility>

namespace kw {
namespace {

/// A copy may add to the scores, but its fresh start takes none away.
void merge_copy(Scoreboard& board, const Document& copy, Warnings& warnings) {
    merge(board, {read_scores(copy, &warnings).scores});
}

/// Merges progress. A copy from before a fresh start adds nothing; the replays bring back its later
/// runs.
void merge_copy(Progress& progress, const Document& copy, Warnings& warnings) {
    Progress theirs = read_progress(copy, &warnings);
    theirs.fresh_starts = std::min(theirs.fresh_starts, progress.fresh_starts);
    theirs.forgotten = {};
    merge(progress, theirs);
}

/// `value` merged with a file's conflicted copies. It reports which of them had something new.
template <class Value>
Value with_copies(Value value, const StoredFile& file, DataFolder& folder) {
    for (const Document& copy : file.conflicted_copies()) {
        Warnings warnings;
        const Value before = value;
        merge_copy(value, copy, warnings);
        if (value != before) {
            folder.report(tr("{file} has been merged with your own.", name_of(copy.path.filename())));
            report_all(folder, warnings);
        }
    }
    return value;
}

} // namespace

Profile::Profile(std::optional<Path> path, Executor& executor)
    : folder(std::move(path), executor), settings_file_(folder, "settings", settings_version),
      scores_file_(folder, "scores", scores_version), progress_file_(folder, "progress", progress_version) {
    Warnings warnings;
    settings_ = unchanged_settings_ = known_settings_ =
        read_settings(settings_file_.open_at_launch(), &warnings);
    board_ = read_scores(scores_file_.open_at_launch(), &warnings);
    progress_ = read_progress(progress_file_.open_at_launch(), &warnings);
    had_progress_ = progress_ != Progress{};
    report_all(folder, warnings);
    post_saves(true);
    bests.refresh();
}

void Profile::post_saves(bool if_changed_by_others) {
    // A file that is damaged is repaired only when there is something to save to it.
    const auto is_news = [if_changed_by_others](const StoredFile& file) {
        return if_changed_by_others && file.has_changed() && file.peek();
    };
    folder.change_if([this] { return !copy_of(unsaved_settings_).empty(); }, [this] { save_settings(); });
    folder.change_if([=, this] { return copy_of(unsaved_scores_) > 0 || is_news(scores_file_); },
                     [this] { save_scores(); });
    folder.change_if([=, this] { return copy_of(unsaved_progress_) > 0 || is_news(progress_file_); },
                     [this] { save_progress(); });
}

void Profile::refresh() {
    folder.retry();
    post_saves(true);
    bests.refresh();
    stages.refresh();
    if (folder.writable()) {
        folder.executor.post([this] { read_others_settings(); });
    }
}

void Profile::finish() {
    folder.wait_until_saved();
    folder.forget_reports(); // What fails now is lost, so the player must hear of it again.
    folder.retry();
    post_saves(false);
    folder.wait_until_saved();
}

bool Profile::poll() {
    const std::lock_guard lock{mutex_};
    if (read_settings_ && unsaved_settings_.empty()) {
        const Settings before = settings_;
        copy_shared_changes(known_settings_, *read_settings_, settings_);
        copy_shared_changes(before, settings_, unchanged_settings_);
        known_settings_ = *std::exchange(read_settings_, std::nullopt);
    }
    const bool has_other_bests = bests.take_change();
    const bool has_other_stages = stages.take_change();
    return changed_.exchange(false) || has_other_bests || has_other_stages;
}

void Profile::change_settings(const Settings& settings) {
    {
        const std::lock_guard lock{mutex_};
        unsaved_settings_.emplace_back(settings_, settings);
    }
    copy_shared_changes(settings_, settings, known_settings_);
    settings_ = settings;
    folder.change([this] { save_settings(); });
}

void Profile::save_settings() {
    const auto changes = copy_of(unsaved_settings_);
    if (changes.empty()) {
        return;
    }
    Document document = settings_file_.open();
    for (const auto& [from, to] : changes) {
        write_settings(document, from, to);
    }
    settings_file_.save(document);

    const std::lock_guard lock{mutex_};
    unsaved_settings_.erase(unsaved_settings_.begin(), unsaved_settings_.begin() + std::ssize(changes));
    read_settings_.reset(); // They are from before these changes.
}

void Profile::read_others_settings() {
    const std::optional<Document> document = settings_file_.peek();
    if (document && !document->table.empty()) { // An editor may be in the middle of saving it.
        Settings settings = read_settings(*document);
        const std::lock_guard lock{mutex_};
        read_settings_ = std::move(settings);
    }
}

void Profile::enter_score(const Score& score) {
    add_score(score);
    folder.change([this] { save_scores(); });
}

void Profile::add_score(const Score& score) {
    const std::lock_guard lock{mutex_};
    enter(board_, score);
    if (score.name.empty()) {
        unnamed_scores_.push_back(score);
    }
    ++unsaved_scores_;
    changed_ = true;
}

bool Profile::lacks(const Score& score) const {
    const std::lock_guard lock{mutex_};
    if (board_.forgotten.covers(score.identity(), score.points)) {
        return false;
    }
    Scoreboard table{standings(board_.scores, score.table())};
    const Scoreboard before = table;
    Score unnamed = score;
    unnamed.name.clear();
    merge(table, {{unnamed}});
    return table != before;
}

bool Profile::restore_score(Score score) {
    if (!lacks(score)) {
        return false;
    }
    const std::lock_guard lock{mutex_};
    score.recovered = true;
    merge(board_, {{std::move(score)}});
    ++unsaved_scores_;
    changed_ = true;
    return true;
}

void Profile::name_scores(const Score& score, const std::string& name) {
    {
        const std::lock_guard lock{mutex_};
        std::vector<Score> own = name.empty() ? std::vector<Score>{} : std::exchange(unnamed_scores_, {});
        own.push_back(score);
        for (Score& each : own) {
            each.name = name;
            rename(board_, named_scores_.emplace_back(each));
        }
        // A name that another copy of the game has meanwhile put in the file wins over these.
        for (Score& each : board_.scores) {
            each.name = each.name.empty() && !each.run.empty() ? name : each.name;
        }
        ++unsaved_scores_;
    }
    folder.change([this] { save_scores(); });
}

void Profile::save_scores() {
    Document document = scores_file_.open();
    const Scoreboard stored = read_scores(document);
    Scoreboard merged = with_copies(stored, scores_file_, folder);

    std::unique_lock lock{mutex_};
    merge(merged, board_);
    for (const Score& named : std::span{named_scores_}.subspan(names_saved_)) {
        rename(merged, named);
    }
    if (std::exchange(board_, merged) != merged) {
        changed_ = true;
    }
    const int changes = ++unsaved_scores_; // If the write fails, this leaves it to be tried again.
    const std::size_t names = named_scores_.size();
    lock.unlock();

    if (merged != stored) {
        write_scores(document, stored, merged);
        scores_file_.save(document);
    }
    scores_file_.note_contents();
    lock.lock();
    unsaved_scores_ -= changes;
    names_saved_ = names;
}

void Profile::start_scores_afresh(Forgotten runs) {
    for (const Document& copy : scores_file_.conflicted_copies()) {
        for (const Score& score : read_scores(copy).scores) {
            runs.add(score.identity(), score.points);
        }
    }
    save_scores();
    Document document = scores_file_.open_and_back_up();
    const Scoreboard stored = read_scores(document);
    runs.add(stored.forgotten);
    write_scores(document, stored, {.forgotten = runs});
    scores_file_.save(document);
    save_scores(); // Only now that the file has forgotten them does memory.
}

void Profile::enter_progress(const Achievement& achievement) {
    if (add_progress(achievement)) {
        folder.change([this] { save_progress(); });
    }
}

bool Profile::add_progress(const Achievement& achievement) {
    const std::lock_guard lock{mutex_};
    if (!enter(progress_, achievement)) {
        return false;
    }
    ++unsaved_progress_;
    changed_ = true;
    return true;
}

bool Profile::lacks(const Achievement& achievement) const {
    const std::lock_guard lock{mutex_};
    return adds_to(progress_, achievement);
}

void Profile::save_progress() {
    Document document = progress_file_.open();
    const Progress stored = read_progress(document);
    Progress merged = with_copies(stored, progress_file_, folder);

    std::unique_lock lock{mutex_};
    merge(merged, progress_);
    if (std::exchange(progress_, merged) != merged) {
        changed_ = true;
    }
    const int changes = ++unsaved_progress_; // If the write fails, this leaves it to be tried again.
    lock.unlock();

    if (merged != stored) {
        sum_up_old_runs(merged);
        write_progress(document, stored, merged);
        progress_file_.save(document);
    }
    progress_file_.note_contents();
    lock.lock();
    unsaved_progress_ -= changes;
    merge(progress_, merged);
}

void Profile::start_progress_afresh(Forgotten runs) {
    save_progress();
    Document document = progress_file_.open_and_back_up();
    const Progress stored = read_progress(document);
    write_progress(document, stored, {.fresh_starts = stored.fresh_starts + 1, .forgotten = std::move(runs)});
    progress_file_.save(document);
    save_progress(); // Only now that the file has started afresh does memory.
}

void Profile::save_again() {
    {
        const std::lock_guard lock{mutex_};
        if (settings_ != unchanged_settings_) {
            unsaved_settings_.emplace_back(unchanged_settings_, settings_);
        }
        names_saved_ = 0;
        ++unsaved_scores_;
        ++unsaved_progress_;
    }
    post_saves(false);
    bests.save_again();
}

} // namespace kw
