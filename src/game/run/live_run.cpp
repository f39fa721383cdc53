#include "game/run/live_run.hpp"

#include <utility>

namespace kw {

LiveRun::LiveRun(const Setup& setup, const Look& look, Time now, Executor& executor)
    : run(setup, executor), clock_(setup.mode->ticks_per_second, now), time_(now) {
    run.start_presenting(look);
}

void LiveRun::wait_until(Time time) {
    time_ = time;
    clock_.hold(time, alpha_);
}

void LiveRun::change_speed(float speed) {
    if (std::exchange(speed_, speed) != speed) {
        scale_clock();
        clock_.hold(time_, alpha_); // The leftover of a long tick must not become many short ones.
    }
}

void LiveRun::scale_clock() {
    clock_.set_scale(static_cast<double>(speed_ * run.feedback().time_scale));
}

} // namespace kw
