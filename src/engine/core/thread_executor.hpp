#pragma once

#include "engine/core/executor.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace kw {

/// The only place that starts threads.
class ThreadExecutor final : public Executor {
public:
    ThreadExecutor();

    /// Finishes every job first.
    ~ThreadExecutor() override;

    void post(Job job) override;
    void wait() override;
    void for_each(std::size_t count, const std::function<void(std::size_t)>& work) override;
    unsigned concurrency() const override;

private:
    void run_jobs();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Job> jobs_; ///< Not a deque, which would allocate as jobs pass through it.
    bool stopping_ = false;
    std::thread thread_;
};

} // namespace kw
