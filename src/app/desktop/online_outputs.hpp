#pragma once

#include "app/output.hpp"
#include "app/trace_writer.hpp"
#include "game/online/online_game.hpp"

#include <list>

namespace kw {

/// Writes what the options ask for from an online run. All of it comes from confirmed ticks.
class OnlineOutputs {
public:
    /// Proves that each file can be written, before anyone is kept waiting.
    explicit OnlineOutputs(const Options& options);

    /// Call this at the first tick, and after each.
    void write_tick(const Run& confirmed);

    /// Writes the replay and the summary, and ends the trace.
    void finish(OnlineGame& game);

    /// Pictures and sound are too slow to make while others wait, so they come from playing the replay.
    void render(Executor& executor) const;

private:
    const Options& options_;
    std::optional<Output> record_;
    std::optional<Output> trace_;
    std::list<Output> to_render_; ///< These are only held open, in case one is a pipe.
    TraceWriter trace_writer_;
    std::optional<Replay> replay_; ///< Empty until a game has been played.
};

} // namespace kw
