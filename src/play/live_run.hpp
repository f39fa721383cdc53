#pragma once

#include "core/step_clock.hpp"
#include "play/run.hpp"

namespace kw {

/// A run that is watched as it happens, paced by the wall clock.
class LiveRun {
public:
    LiveRun(const Setup& setup, const Look& look, Time now);

    /// Call this first in each frame: it forgives a stall.
    void begin_frame(Time now) { clock_.cap_lag(now); }

    /// Calls `tick` once for each tick that is due by `time`; `tick` steps the run. `speed` is 1 for real
    /// time.
    template <class Tick>
    void play_until(Time time, float speed, Tick tick) {
        // The speed is set tick by tick, so slow motion takes the same time at any frame rate.
        for (set_speed(speed); clock_.take_tick(time); set_speed(speed)) {
            tick();
        }
        alpha_ = clock_.alpha(time);
    }

    /// Lets time pass with the run standing still.
    void wait_until(Time time) { clock_.hold(time, alpha_); }

    void draw(Frame& frame) const { run.draw(frame, alpha_); }

    Run run;

private:
    void set_speed(float speed);

    StepClock clock_;
    float alpha_ = 0;
};

} // namespace kw
