#pragma once

#include <algorithm>
#include <chrono>

namespace kw {

/// Wall time since some fixed moment. Whole nanoseconds add up the same however they are split.
using Time = std::chrono::nanoseconds;

constexpr double seconds_in(Time time) {
    return std::chrono::duration<double>(time).count();
}

constexpr Time time_of(double seconds) {
    return std::chrono::duration_cast<Time>(std::chrono::duration<double>(seconds));
}

/// Reads the wall time. Tests pass one that is made up.
using Clock = Time (*)();

inline Time steady_time() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

/// The moment at which a piece of work must stop, and leave the rest for the next frame.
class Deadline {
public:
    /// One that never passes.
    Deadline() = default;
    Deadline(Clock clock, Time allowance) : clock_(clock), end_(clock() + allowance) {}

    bool passed() const { return clock_ != nullptr && clock_() >= end_; }

private:
    Clock clock_ = nullptr;
    Time end_{};
};

/// One tick of a timer that stops at 0.
inline void count_down(int& ticks) {
    ticks = std::max(0, ticks - 1);
}

} // namespace kw
