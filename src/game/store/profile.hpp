#pragma once

#include "game/store/data_folder.hpp"
#include "game/store/progress.hpp"
#include "game/store/settings.hpp"
#include "game/store/stage_files.hpp"
#include "game/store/stored_file.hpp"
#include "game/store/trial_bests.hpp"

#include <atomic>

namespace kw {

/// A player's settings, scores and progress. A change holds at once in memory, and reaches the disk soon
/// after. Each save merges both ways: the file gains what is in memory, and memory gains what another copy of
/// the game or a sync has put in the folder. A save that fails is tried again with the next, and at the end.
class Profile {
public:
    explicit Profile(std::optional<Path> path, Executor& executor = inline_executor());
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): the folder catches and reports what its jobs throw.
    ~Profile() { finish(); }

    /// In the background, merges whatever has changed in the folder, and tries again what could not be saved.
    void refresh();

    /// In the background, saves what has been added and not saved.
    void save_changes() { post_saves(false); }

    /// Call this in each frame. It takes in the settings that others have changed. True if scores, progress,
    /// bests or stages have changed since the last call.
    bool poll();

    const Settings& settings() const { return settings_; }
    void change_settings(const Settings& settings);
    template <class Value>
    void change_setting(Value Settings::*member, const Value& value) {
        Settings changed = settings_;
        changed.*member = value;
        change_settings(changed);
    }

    /// Applies the command line's options, which hold for this launch only and are not saved.
    void override_settings(const Settings& settings) { settings_ = unchanged_settings_ = settings; }

    std::vector<Score> scores() const { return copy_of(board_.scores); }
    Scoreboard scoreboard() const { return copy_of(board_); }
    void enter_score(const Score& score);

    /// The two halves of `enter_score`. Any thread may add; only a job that holds the lock may save.
    void add_score(const Score& score);
    void save_scores();

    /// Adds a score that a replay has proved, whose name is a guess. True if it changed anything.
    bool restore_score(Score score);
    bool lacks(const Score& score) const;

    /// Gives the name to this score, to those that this copy of the game has entered with no name, and to any
    /// that still have none.
    void name_scores(const Score& score, const std::string& name);

    /// Progress is entered, added and saved in the same way as scores.
    Progress progress() const { return copy_of(progress_); }
    void enter_progress(const Achievement& achievement);
    bool add_progress(const Achievement& achievement);
    void save_progress();
    bool lacks(const Achievement& achievement) const;

    /// Whether there was any progress at launch. Release 1.0 stored none.
    bool had_progress() const { return had_progress_; }

    /// Not with no folder, or if either file is from a newer version.
    bool can_save_scores_and_progress() const {
        return folder.writable() && !scores_file_.is_too_new() && !progress_file_.is_too_new();
    }

    /// For a job that holds the lock. They keep the old file as a backup, and then empty the tables or the
    /// progress so that none of `runs` comes back. If they throw, nothing has been emptied.
    void start_scores_afresh(Forgotten runs);
    void start_progress_afresh(Forgotten runs);

    /// Saves all of this launch's changes again, for when the last save turns out not to have been kept.
    void save_again();

    /// Saves whatever is left, and waits for that.
    void finish();

    DataFolder folder;
    TrialBests bests{folder};
    MyStages stages{folder};

private:
    void save_settings();
    void read_others_settings();
    void post_saves(bool if_changed_by_others);

    template <class Value>
    Value copy_of(const Value& value) const {
        const std::lock_guard lock{mutex_};
        return value;
    }

    StoredFile settings_file_;
    StoredFile scores_file_;
    StoredFile progress_file_;
    bool had_progress_ = false;
    std::atomic<bool> changed_ = false; ///< Scores or progress have changed since the last `poll`.

    // Only the main thread uses these.
    Settings settings_;
    Settings unchanged_settings_; ///< What the settings would be if this copy of the game had changed none.
    Settings known_settings_;     ///< What the file is known to say.

    mutable std::mutex mutex_; ///< Guards all the members that follow.
    std::vector<std::pair<Settings, Settings>> unsaved_settings_;
    std::optional<Settings> read_settings_; ///< Settings read from the file, for `poll` to take in.
    Scoreboard board_;
    std::vector<Score> unnamed_scores_; ///< The scores that this launch has entered with no name.
    std::vector<Score> named_scores_;   ///< The scores that this launch has named, in order.
    std::size_t names_saved_ = 0;       ///< Count of `named_scores_` that are in the file.
    int unsaved_scores_ = 0;            ///< Count of changes to the scores that are not saved yet.
    Progress progress_;
    int unsaved_progress_ = 0; ///< Count of changes to the progress that are not saved yet.
};

} // namespace kw
