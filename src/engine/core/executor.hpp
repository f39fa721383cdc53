#pragma once

#include <functional>

namespace kw {

/// Runs the work that a frame must not wait for. The program makes one, and passes it to whatever needs it.
class Executor {
public:
    using Job = std::function<void()>;

    virtual ~Executor() = default;

    /// Jobs run one at a time, in the order given. A job must not throw, post or wait.
    virtual void post(Job job) = 0;

    /// Returns once every job that has been posted is done.
    virtual void wait() = 0;
};

/// Runs each job at once, on the caller's thread.
Executor& inline_executor();

} // namespace kw
