#pragma once

#include "game/store/data_folder.hpp"
#include "game/store/progress.hpp"
#include "game/store/settings.hpp"

namespace kw {

/// A player's settings, scores and progress. A change holds at once in memory, and reaches the disk soon
/// after. One that cannot be written is tried again with the next, and at the end.
class Profile {
public:
    explicit Profile(std::optional<Path> path, Executor& executor = inline_executor());
    ~Profile() { finish(); }

    const Settings& settings() const { return settings_; }
    void change_settings(const Settings& settings);

    /// For the command line's options, which hold for this launch only.
    void override_settings(const Settings& settings) { settings_ = settings; }

    /// With those that other copies of the game had saved when this one last did.
    std::vector<Score> scores() const;
    void enter_score(const Score& score, ScoreSource source = ScoreSource::run);

    /// The two halves of `enter_score`. Any thread may add; only a job that holds the lock may save.
    void add_score(const Score& score, ScoreSource source = ScoreSource::run);
    void save_scores();

    /// These four are like those for scores.
    Progress progress() const;
    void enter_progress(const Achievement& achievement);
    bool add_progress(const Achievement& achievement);
    void save_progress();

    /// For when what was saved turns out not to have been kept. Scores and progress are entered again.
    void save_again();

    /// Saves whatever is left, and waits for that.
    void finish();

    DataFolder folder;

private:
    void save_settings();

    Settings settings_;

    mutable std::mutex mutex_; ///< For all that follows.
    std::vector<Score> scores_;
    std::vector<std::pair<Settings, Settings>> unsaved_settings_;
    std::vector<std::pair<Score, ScoreSource>> unsaved_scores_;
    Progress progress_;
    int unsaved_progress_ = 0; ///< How many changes.
};

} // namespace kw
