#include "engine/core/thread_executor.hpp"

#include <utility>

namespace kw {

ThreadExecutor::ThreadExecutor() {
    jobs_.reserve(64);
    thread_ = std::thread{[this] { work(); }};
}

ThreadExecutor::~ThreadExecutor() {
    {
        const std::lock_guard lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void ThreadExecutor::post(Job job) {
    const std::lock_guard lock{mutex_};
    jobs_.push_back(std::move(job));
    changed_.notify_all();
}

void ThreadExecutor::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return jobs_.empty(); });
}

void ThreadExecutor::work() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (jobs_.empty()) {
            return;
        }
        // A job keeps its place in the queue while it runs, so that an empty queue means idle.
        Job job = std::exchange(jobs_.front(), nullptr);
        lock.unlock();
        std::exchange(job, nullptr)();
        lock.lock();
        jobs_.erase(jobs_.begin());
        changed_.notify_all();
    }
}

} // namespace kw
