#pragma once

#include "replay/format.hpp"
#include "store/data_folder.hpp"

#include <atomic>

namespace kw {

/// The file of a run in progress. A thread of its own appends to it and flushes it to the disk, so a
/// frame never waits. It stays locked while it is open, which tells other copies of the game to keep off.
class Journal {
public:
    /// Starts the file afresh with the run so far. `claim` is the locked old file of a resumed run.
    Journal(DataFolder& folder, Path path, const Replay& so_far, File claim = {});

    /// Writes all that is pending, and unlocks the file.
    ~Journal();

    void extend(const Replay& replay);

    /// It could not be written, and the player has been told.
    bool failed() const { return failed_; }

private:
    void write_until_closed();
    File create(std::string_view opening);
    bool take_pending(std::string& bytes);

    DataFolder& folder_;
    Path path_;
    File claim_;
    JournalEncoder encoder_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string pending_;
    bool closing_ = false;
    std::atomic<bool> failed_ = false;
    std::thread thread_;
};

} // namespace kw
