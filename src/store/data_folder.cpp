#include "store/data_folder.hpp"

#include "core/error.hpp"
#include "store/safe_files.hpp"

#include <fmt/format.h>

#include <utility>

namespace kw {

DataFolder::DataFolder(std::optional<Path> path) : path_(std::move(path).value_or(Path{})) {
    try {
        if (path_.empty()) {
            throw Failure("this system offers no folder for saved data; --data-dir names one");
        }
        make_folder(path_);
        const FileLock probe{lock_path()};
        writable_ = true;
    } catch (const Failure& failure) {
        report(fmt::format("Nothing will be saved: {}.", failure.what()));
    }
}

void DataFolder::change(std::function<void()> job) {
    if (!writable_) {
        return;
    }
    worker_.post([this, job = std::move(job)] {
        try {
            make_folder(path_);
            const FileLock lock{lock_path()};
            job();
        } catch (const std::exception& error) {
            report(fmt::format("Not saved: {}.", error.what()));
        }
    });
}

void DataFolder::dispose(std::shared_ptr<void> thing) {
    worker_.post([thing = std::move(thing)]() mutable { thing.reset(); });
}

void DataFolder::report(const std::string& notice) {
    const std::lock_guard lock{mutex_};
    if (reported_.insert(notice).second) {
        notices_.push_back(notice);
    }
}

std::vector<std::string> DataFolder::take_notices() {
    const std::lock_guard lock{mutex_};
    return std::exchange(notices_, {});
}

} // namespace kw
