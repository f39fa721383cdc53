#include "game/store/data_folder.hpp"

#include "engine/core/error.hpp"
#include "game/store/safe_files.hpp"

#include <fmt/format.h>

#include <utility>

namespace kw {

DataFolder::DataFolder(std::optional<Path> path, Executor& runner)
    : executor(runner), path_(std::move(path).value_or(Path{})) {
    try {
        if (path_.empty()) {
            throw Failure("this system offers no folder for saved data; --data-dir names one");
        }
        make_folder(path_);
        lock_file(path_ / ".lock", {});
        writable_ = true;
    } catch (const Failure& failure) {
        report(fmt::format("Nothing will be saved: {}.", failure.what()));
    }
}

File DataFolder::lock() {
    using namespace std::chrono_literals;
    make_folder(path_);
    // After one long wait in vain the next are short, or a queue of jobs would take minutes.
    File file = lock_file(path_ / ".lock", lock_is_stuck_ ? 100ms : 3s);
    lock_is_stuck_ = !file;
    if (!file) {
        throw Failure(fmt::format("another copy of the game is holding {}", name_of(path_ / ".lock")));
    }
    return file;
}

void DataFolder::change(Executor::Job job) {
    if (!writable_) {
        return;
    }
    executor.post([this, job = std::move(job)] {
        try {
            const File held = lock();
            job();
        } catch (const std::exception& error) {
            report(fmt::format("Not saved: {}.", error.what()));
        }
    });
}

void DataFolder::report(const std::string& notice) {
    const std::lock_guard guard{mutex_};
    if (reported_.insert(notice).second) {
        notices_.push_back(notice);
    }
}

std::vector<std::string> DataFolder::take_notices() {
    const std::lock_guard guard{mutex_};
    return std::exchange(notices_, {});
}

} // namespace kw
