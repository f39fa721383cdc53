#pragma once

#include "engine/core/time.hpp"

#include <algorithm>

namespace kw {

/// How many frames a second to aim for, under a `cap` that is 0 for the display's rate.
constexpr double frame_rate_for(int cap, int refresh_rate, bool vsync) {
    // Slower than this, the game would fall behind by more than the clock's lag cap in every frame.
    constexpr int slowest = 5;
    if (cap > 0) {
        return std::max(cap, slowest);
    }
    // With vsync just above the display's rate, so that it is vsync that sets the pace. Without, just under
    // it, which is within the range of a display whose rate varies.
    return refresh_rate * (vsync ? 1.02 : 0.98);
}

/// Says when the next frame is due. Vsync can claim to be on and not wait, so the loop always has this.
class FramePacer {
public:
    /// Deadlines follow each other, so oversleeping once does not lower the rate. After a long delay
    /// they start afresh, instead of hurrying through the frames that were missed.
    Time next_deadline(Time now, double frames_per_second) {
        const Time period = time_of(1 / frames_per_second);
        deadline_ = std::max(deadline_ + period, now - period);
        return deadline_;
    }

    explicit FramePacer(Time now) : deadline_(now) {}

private:
    Time deadline_;
};

} // namespace kw
