#include "game/store/data_folder.hpp"

#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"
#include "game/store/safe_files.hpp"

#include <utility>

namespace kw {

DataFolder::DataFolder(std::optional<Path> path, Executor& runner)
    : executor(runner), path_(std::move(path).value_or(Path{})) {
    try {
        if (path_.empty()) {
            throw Failure(tr("this system offers no folder for saved data; --data-dir names one"));
        }
        make_folder(path_);
        lock_file(path_ / ".lock", {});
        writable_ = true;
    } catch (const Failure& failure) {
        report(tr("Nothing will be saved: {cause}.", failure.what()));
    }
}

File DataFolder::lock() {
    using namespace std::chrono_literals;
    make_folder(path_);
    // After one long wait in vain the next are short, or a queue of jobs would take minutes.
    File file = lock_file(path_ / ".lock", lock_is_stuck_ ? 100ms : 3s);
    lock_is_stuck_ = !file;
    if (!file) {
        throw Failure(tr("another copy of the game is holding {file}", name_of(path_ / ".lock")));
    }
    return file;
}

bool DataFolder::attempt(const Executor::Job& job) {
    try {
        const File held = lock();
        job();
        return true;
    } catch (const std::exception& error) {
        report(tr("Not saved: {cause}.", error.what()));
        return false;
    }
}

void DataFolder::change(Executor::Job job) {
    change_if([] { return true; }, std::move(job));
}

void DataFolder::change_if(std::function<bool()> is_needed, Executor::Job job) {
    if (writable_) {
        executor.post([this, is_needed = std::move(is_needed), job = std::move(job)] {
            if (is_needed()) {
                attempt(job);
            }
        });
    }
}

void DataFolder::change_until_done(Executor::Job job) {
    if (writable_) {
        executor.post([this, job = std::move(job)] {
            if (!attempt(job)) {
                failed_jobs_.push_back(job);
            }
        });
    }
}

void DataFolder::retry() {
    executor.post(
        [this] { std::erase_if(failed_jobs_, [this](const Executor::Job& job) { return attempt(job); }); });
}

void DataFolder::forget_reports() {
    const std::lock_guard guard{mutex_};
    reported_ = {notices_.begin(), notices_.end()};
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
