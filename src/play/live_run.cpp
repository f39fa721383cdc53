#include "play/live_run.hpp"

namespace kw {

LiveRun::LiveRun(const Setup& setup, const Look& look, Time now)
    : run(setup), clock_(setup.mode->ticks_per_second, now) {
    run.watch(look);
}

void LiveRun::set_speed(float speed) {
    const Effects& effects = run.stage().effects;
    clock_.set_scale(static_cast<double>(speed * effects.jolts.time_scale(effects.look)));
}

} // namespace kw
