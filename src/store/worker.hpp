#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace kw {

/// Runs jobs in order on a thread of its own, so that a slow disk never stalls a frame.
class Worker {
public:
    Worker();

    /// Finishes every job first.
    ~Worker();

    /// A job must not throw.
    void post(std::function<void()> job);

    void wait_until_idle();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace kw
