#include "play/live_run.hpp"

namespace kw {

LiveRun::LiveRun(const Setup& setup, const Look& look, Time now)
    : run(setup), clock_(setup.mode->ticks_per_second, now) {
    run.watch(look);
}

} // namespace kw
