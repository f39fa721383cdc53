#include "game/store/profile.hpp"

#include "game/store/progress_file.hpp"
#include "game/store/scores_file.hpp"
#include "game/store/settings_file.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::string_view settings_file = "settings.toml";
constexpr std::string_view scores_file = "scores.toml";
constexpr std::string_view progress_file = "progress.toml";

void report_all(DataFolder& folder, const Warnings& warnings) {
    constexpr std::size_t most = 6;
    for (const std::string& warning : std::span{warnings}.first(std::min(most, warnings.size()))) {
        folder.report(warning);
    }
    if (warnings.size() > most) {
        folder.report(fmt::format("There are {} more faults like these.", warnings.size() - most));
    }
}

/// Reads the file afresh, since another copy of the game or an editor may have changed it.
Document reopen(DataFolder& folder, std::string_view name, int version) {
    Warnings warnings;
    Document document = open_document(folder.path() / name, version, true, warnings);
    report_all(folder, warnings);
    return document;
}

/// Reading needs no lock, since files are replaced whole. Repairing one does, so that is left to a job.
Document open_at_launch(DataFolder& folder, std::string_view name, int version) {
    if (folder.path().empty()) {
        return {};
    }
    Warnings warnings;
    Document document = open_document(folder.path() / name, version, false, warnings);
    if (document.damaged && folder.writable()) {
        folder.change([&folder, name, version] { reopen(folder, name, version); });
    } else {
        report_all(folder, warnings);
    }
    return document;
}

template <class Value>
Value copy_under(std::mutex& mutex, const Value& value) {
    const std::lock_guard lock{mutex};
    return value;
}

} // namespace

Profile::Profile(std::optional<Path> path, Executor& executor) : folder(std::move(path), executor) {
    Warnings warnings;
    settings_ = read_settings(open_at_launch(folder, settings_file, settings_version), warnings);
    scores_ = read_scores(open_at_launch(folder, scores_file, scores_version), warnings);
    progress_ = read_progress(open_at_launch(folder, progress_file, progress_version), warnings);
    report_all(folder, warnings);
}

void Profile::finish() {
    folder.wait_until_saved();
    if (!unsaved_settings_.empty()) {
        folder.change([this] { save_settings(); });
        folder.wait_until_saved();
    }
    if (!unsaved_scores_.empty()) {
        folder.change([this] { save_scores(); });
        folder.wait_until_saved();
    }
    if (unsaved_progress_ > 0) {
        folder.change([this] { save_progress(); });
        folder.wait_until_saved();
    }
}

void Profile::change_settings(const Settings& settings) {
    {
        const std::lock_guard lock{mutex_};
        unsaved_settings_.emplace_back(settings_, settings);
    }
    settings_ = settings;
    folder.change([this] { save_settings(); });
}

void Profile::save_settings() {
    const auto changes = copy_under(mutex_, unsaved_settings_);
    if (changes.empty()) {
        return;
    }
    Document document = reopen(folder, settings_file, settings_version);
    for (const auto& [from, to] : changes) {
        write_settings(document, from, to);
    }
    document.save(settings_version);

    const std::lock_guard lock{mutex_};
    unsaved_settings_.erase(unsaved_settings_.begin(), unsaved_settings_.begin() + std::ssize(changes));
}

std::vector<Score> Profile::scores() const {
    return copy_under(mutex_, scores_);
}

void Profile::enter_score(const Score& score, ScoreSource source) {
    add_score(score, source);
    folder.change([this] { save_scores(); });
}

void Profile::add_score(const Score& score, ScoreSource source) {
    const std::lock_guard lock{mutex_};
    enter(scores_, score, source);
    unsaved_scores_.emplace_back(score, source);
}

void Profile::save_scores() {
    const auto changes = copy_under(mutex_, unsaved_scores_);
    if (changes.empty()) {
        return;
    }
    Document document = reopen(folder, scores_file, scores_version);
    for (const auto& [score, source] : changes) {
        write_score(document, score, source);
    }
    document.save(scores_version);

    Warnings already_given;
    const std::vector<Score> stored = read_scores(document, already_given);
    const std::lock_guard lock{mutex_};
    unsaved_scores_.erase(unsaved_scores_.begin(), unsaved_scores_.begin() + std::ssize(changes));
    for (const Score& score : stored) {
        if (std::ranges::count(scores_, score.run, &Score::run) == 0) {
            enter(scores_, score);
        }
    }
}

Progress Profile::progress() const {
    return copy_under(mutex_, progress_);
}

void Profile::enter_progress(const Achievement& achievement) {
    if (add_progress(achievement)) {
        folder.change([this] { save_progress(); });
    }
}

bool Profile::add_progress(const Achievement& achievement) {
    const std::lock_guard lock{mutex_};
    const bool changed = enter(progress_, achievement);
    unsaved_progress_ += changed ? 1 : 0;
    return changed;
}

void Profile::save_progress() {
    const int changes = copy_under(mutex_, unsaved_progress_);
    if (changes == 0) {
        return;
    }
    Document document = reopen(folder, progress_file, progress_version);
    Warnings already_given;
    const Progress before = read_progress(document, already_given);
    Progress after = before;
    merge(after, progress());
    sum_up_old_runs(after);
    write_progress(document, before, after);
    document.save(progress_version);

    const std::lock_guard lock{mutex_};
    unsaved_progress_ -= changes;
    merge(progress_, after);
}

void Profile::save_again() {
    for (const Score& score : scores()) {
        add_score(score);
    }
    {
        const std::lock_guard lock{mutex_};
        ++unsaved_progress_;
    }
    folder.change([this] { save_scores(); });
    folder.change([this] { save_progress(); });
}

} // namespace kw
