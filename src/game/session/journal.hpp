#pragma once

#include "game/replay/format.hpp"
#include "game/store/profile.hpp"

namespace kw {

/// The file of a run in progress. Jobs append to it and flush it to the disk, so a frame never waits. It
/// stays locked while it is open, which tells other copies of the game to keep off. If it is removed or
/// replaced, or a write fails, the next save writes all of it afresh.
class Journal {
public:
    /// Starts the file with the run so far. `claim` is the locked old file of a resumed run.
    Journal(Profile& profile, Path path, const Replay& so_far, File claim = {});
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    /// Closes and unlocks the file, in the background, ahead of whatever is saved next.
    ~Journal();

    /// Saves what has been played since the last time. It allocates nothing.
    void extend(const Replay& replay);

    /// The last save failed, and the player has been told.
    bool failed() const;

    /// If the journal turns out not to be on the disk when it closes, this score is entered in its place.
    void fall_back_on(const Score& score) { fallback_ = score; }

private:
    class Writer;

    Profile& profile_;
    JournalEncoder encoder_;
    std::shared_ptr<Writer> writer_;
    std::optional<Score> fallback_;
};

} // namespace kw
