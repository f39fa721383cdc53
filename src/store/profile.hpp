#pragma once

#include "draw/image.hpp"
#include "store/data_folder.hpp"
#include "store/scores.hpp"
#include "store/settings.hpp"

namespace kw {

/// A player's settings and scores. A change holds at once in memory, and reaches the disk soon after.
class Profile {
public:
    explicit Profile(std::optional<Path> path);
    ~Profile();

    const Settings& settings() const { return settings_; }
    void change_settings(const Settings& settings);

    /// For the command line's options, which hold for this launch only.
    void override_settings(const Settings& settings) { settings_ = settings; }

    /// With those that other copies of the game had saved when this one last did.
    std::vector<Score> scores() const;
    void enter_score(const Score& score);

    /// Whether every score entered so far has reached the disk. Only a job may ask.
    bool scores_are_saved() const { return unsaved_scores_.empty(); }

    void save_screenshot(Image image, const std::string& name);

    DataFolder folder;

private:
    void load(bool may_repair);

    Settings settings_;

    /// What could not be written is tried again with the next change. Only jobs touch these two.
    std::vector<std::pair<Settings, Settings>> unsaved_settings_;
    std::vector<Score> unsaved_scores_;

    mutable std::mutex scores_mutex_;
    std::vector<Score> scores_;
};

} // namespace kw
