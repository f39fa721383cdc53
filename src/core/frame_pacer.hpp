#pragma once

#include "core/time.hpp"

#include <algorithm>

namespace kw {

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
