#pragma once

#include "engine/core/time.hpp"
#include "game/replay/replay.hpp"

namespace kw {

/// For benchmarks: the slowest correction of so many ticks, in a replay from `first_tick` to its end. Each is
/// timed three times, and its best counts, so that what else the machine does is left out.
Time slowest_rollback(const Replay& replay, int first_tick, int ticks_again, Clock clock);

} // namespace kw
