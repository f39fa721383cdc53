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

    /// Calls `tick` once for each tick that is due by `time`; `tick` steps the run.
    template <class Tick>
    void play_until(Time time, Tick tick) {
        // The speed is set tick by tick, so slow motion takes the same time at any frame rate.
        while (clock_.take_tick(time)) {
            tick();
            const Effects& effects = run.stage().effects;
            clock_.set_scale(static_cast<double>(effects.jolts.time_scale(effects.look)));
        }
        alpha_ = clock_.alpha(time);
    }

    /// Lets time pass with the run standing still.
    void wait_until(Time time) { clock_.hold(time, alpha_); }

    void draw(Frame& frame) const { run.draw(frame, alpha_); }

    Run run;

private:
    StepClock clock_;
    float alpha_ = 0;
};

} // namespace kw
