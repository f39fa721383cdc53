#pragma once

#include "engine/core/step_clock.hpp"
#include "game/run/run.hpp"

namespace kw {

/// A run that is watched as it happens, paced by the wall clock.
class LiveRun {
public:
    LiveRun(const Setup& setup, const Look& look, Time now, Executor& executor = inline_executor());

    /// Call this first in each frame: it forgives a stall.
    void begin_frame(Time now) { clock_.cap_lag(now); }

    /// Calls `tick` once for each tick that is due by `time`; `tick` steps and presents the run. `speed` is 1
    /// for real time.
    template <class Tick>
    void play_until(Time time, float speed, Tick tick) {
        change_speed(speed);

        // Slow motion is applied tick by tick, so it takes the same time at any frame rate.
        for (; clock_.take_tick(time); scale_clock()) {
            tick();
        }
        time_ = time;
        alpha_ = clock_.alpha(time);
    }

    /// Lets time pass with the run standing still.
    void wait_until(Time time);

    /// Draws the world as it is after its last tick, and not on the way there.
    void show_whole_tick() { alpha_ = 1; }

    void draw(Frame& frame, const HudState& hud = {}) const { run.draw(frame, alpha_, hud); }

    float alpha() const { return alpha_; }

    Run run;

private:
    void change_speed(float speed);
    void scale_clock();

    StepClock clock_;
    Time time_;
    float speed_ = 1;
    float alpha_ = 0;
};

} // namespace kw
