#pragma once

#include "game/editor/file/draft_file.hpp"
#include "game/editor/model/draft.hpp"

namespace kw::editor {

/// Keeps a draft and its file in step. Once a second it saves the draft, even in the middle of a change, and
/// takes in a file that something else has changed.
class Autosave {
public:
    /// What an update has done that shows.
    struct News {
        bool reloaded = false;
        std::string notice{};
    };

    /// `draft` was read from the file's first bytes, if it has any. Until it changes, nothing is written.
    Autosave(DraftFile file, Draft& draft);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    ~Autosave();

    /// Call this in each frame.
    News update(Time now);

    /// Saves without waiting for the second to pass.
    void save();

    /// What is wrong with the file, in a sentence, for as long as it is. Empty if all is well.
    const std::string& trouble() const { return trouble_; }

    /// Whether some of the work is on no disk, since a write has failed.
    bool is_failing() const { return is_failing_; }

    /// Empty until there is a file.
    const Path& path() const { return path_; }

private:
    News follow(DraftFile::Report report);
    News reload(DraftFile::Report report);
    News say_trouble(std::string words);

    DraftFile file_;
    Draft& draft_;
    std::uint64_t offered_revision_ = 0;
    std::string offered_text_;
    Time next_exchange_{};
    std::string trouble_;
    bool is_failing_ = false;
    Path path_;
};

} // namespace kw::editor
