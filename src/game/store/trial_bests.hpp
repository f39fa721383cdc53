#pragma once

#include "game/store/data_folder.hpp"
#include "game/store/folder_cache.hpp"
#include "game/store/layout.hpp"
#include "game/store/try_file.hpp"

#include <atomic>

namespace kw {

/// The player's best try at each stage, one to a file in bests/. A stage is known by its digest, so an edit
/// starts it afresh, and undoing that brings its best back. Of two files for one stage the better counts, so
/// a second copy of the game and a sync's conflict can only improve a best.
///
/// A try with an aid has a best of its own, and never replaces a plain one.
class TrialBests {
public:
    explicit TrialBests(DataFolder& folder) : folder_(folder) {}

    /// Null if there is none. Each has a result.
    SharedTry plain(const Stage& stage) const;
    SharedTry overall(const Stage& stage) const; ///< The better of the plain and the assisted one.

    /// Whether the player has yet to finish any stage.
    bool is_empty() const;

    /// It counts at once, unless there is a better one, and is saved in the background. It must have a
    /// result.
    void enter(StoredTry best);

    /// In the background, reads what has changed in the folder.
    void refresh();

    /// Saves this launch's bests again, for when the last save turns out not to have been kept.
    void save_again();

    /// For a job that holds the lock. It keeps the folder as bests.before-1, or with the next free number.
    void start_afresh();

    /// True if a best has changed since the last call.
    bool take_change() { return changed_.exchange(false); }

private:
    /// The stage's digest, its measure, and whether the try was assisted.
    using Key = std::tuple<std::uint64_t, Measure, bool>;
    using Bests = std::map<Key, SharedTry>;

    static void add_if_better(Bests& bests, const SharedTry& best);
    SharedTry find(const Stage& stage, bool assisted) const;
    Path path() const { return folder_.path() / subfolder::bests; }
    void read();
    void save();

    DataFolder& folder_;
    FolderCache<SharedTry> files_;
    std::atomic<bool> changed_ = false;

    mutable std::mutex mutex_; ///< Guards all the members that follow.
    Bests stored_;
    Bests unsaved_;
    Bests entered_; ///< The bests of this launch, saved or not.
};

} // namespace kw
