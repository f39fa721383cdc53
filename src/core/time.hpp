#pragma once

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

} // namespace kw
