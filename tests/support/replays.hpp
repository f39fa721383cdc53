#pragma once

#include "game/replay/format.hpp"
#include "game/replay/recorder.hpp"
#include "support/stock.hpp"

namespace kw::test {

/// Records a run of this many ticks, or to game over. `commands(run)` gives each tick's.
template <class Source>
Replay record(const Setup& setup, int ticks, Source commands) {
    Run run{setup};
    Recorder recorder{{.setup = setup}};
    while (run.status().tick < ticks && !run.stopped()) {
        const Commands taken = commands(run);
        run.step(taken);
        recorder.record(run, taken);
    }
    return recorder.replay(run);
}

inline Replay record_autopilot(const Setup& setup, int ticks) {
    return record(setup, ticks, [](const Run& run) { return run.autopilot(); });
}

} // namespace kw::test
