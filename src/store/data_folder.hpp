#pragma once

#include "store/files.hpp"
#include "store/worker.hpp"

#include <optional>
#include <set>
#include <vector>

namespace kw {

/// The folder of saved data. Every change to it is a job that runs in the background, holding a lock
/// that keeps other copies of the game out. Trouble becomes a notice for the player, never a crash.
class DataFolder {
public:
    /// With no folder, or one that cannot be written, jobs are dropped and there is one notice.
    explicit DataFolder(std::optional<Path> path);

    /// Empty if there is none.
    const Path& path() const { return path_; }
    bool writable() const { return writable_; }

    Path lock_path() const { return path_ / ".lock"; }

    void change(std::function<void()> job);

    /// Destroys something in the background, in turn with the jobs, because that may wait for the disk.
    void dispose(std::shared_ptr<void> thing);

    void wait_until_saved() { worker_.wait_until_idle(); }

    /// Any thread may report. The same words are reported only once.
    void report(const std::string& notice);
    std::vector<std::string> take_notices();

private:
    Path path_;
    bool writable_ = false;
    std::mutex mutex_;
    std::set<std::string> reported_;
    std::vector<std::string> notices_;
    Worker worker_; ///< Last, so that its jobs finish while the rest still lives.
};

} // namespace kw
