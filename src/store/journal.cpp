#include "store/journal.hpp"

#include "store/safe_files.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::size_t buffer_bytes = 65536;

} // namespace

Journal::Journal(DataFolder& folder, Path path, const Replay& so_far, File claim)
    : folder_(folder), path_(std::move(path)), claim_(std::move(claim)) {
    pending_.reserve(buffer_bytes);
    encoder_.begin(so_far, pending_);
    thread_ = std::thread{[this] { write_until_closed(); }};
}

Journal::~Journal() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Journal::extend(const Replay& replay) {
    const std::lock_guard lock{mutex_};
    if (!failed_) {
        encoder_.extend(replay, pending_);
        changed_.notify_one();
    }
}

bool Journal::take_pending(std::string& bytes) {
    // The two buffers trade places, so neither is ever allocated again.
    bytes.clear();
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return closing_ || !pending_.empty(); });
    bytes.swap(pending_);
    return !bytes.empty();
}

File Journal::create(std::string_view opening) {
    // Replacing the file drops a torn last part, and means that it never exists without its start.
    // Other copies look at journals only under the folder's lock, so none sees this one unlocked.
    make_folder(path_.parent_path());
    const FileLock lock{folder_.lock_path()};
    claim_.reset();
    replace_file(path_, opening);
    File file = open_file(path_, "ab");
    if (!file || !try_lock(file.get())) {
        fail_on("write", path_);
    }
    return file;
}

void Journal::write_until_closed() {
    try {
        std::string bytes;
        bytes.reserve(buffer_bytes);
        take_pending(bytes);
        const File file = create(bytes);
        while (take_pending(bytes)) {
            if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) {
                fail_on("write", path_);
            }
            flush_to_disk(file.get(), path_);
        }
    } catch (const std::exception& error) {
        folder_.report(fmt::format("This run cannot be saved for later: {}.", error.what()));
        failed_ = true;
    }
}

} // namespace kw
