#include "engine/core/thread_executor.hpp"

#include <algorithm>
#include <utility>

namespace kw {

ThreadExecutor::ThreadExecutor() {
    jobs_.reserve(64);
    thread_ = std::thread{[this] { run_jobs(); }};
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

void ThreadExecutor::for_each(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::vector<std::thread> helpers;
    for (std::size_t part = 1; part < count; ++part) {
        helpers.emplace_back(std::cref(work), part);
    }
    if (count > 0) {
        work(0);
    }
    for (std::thread& helper : helpers) {
        helper.join();
    }
}

unsigned ThreadExecutor::concurrency() const {
    return std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
}

void ThreadExecutor::run_jobs() {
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
