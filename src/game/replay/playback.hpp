#pragma once

#include "engine/core/error.hpp"
#include "game/replay/replay.hpp"
#include "game/replay/tape.hpp"

#include <functional>

namespace kw {

/// Playing a replay again did not give the game that it recorded.
struct Mismatch : Failure {
    using Failure::Failure;
};

/// Feeds a replay's commands to a run, and checks the run against it. A copy is a bookmark.
class Playback {
public:
    /// The replay must outlive it.
    explicit Playback(const Replay& replay) : replay_(&replay), tape_(replay.tape, replay.setup.players) {}

    /// The run must not be at the replay's end. Throws Mismatch, naming the tick.
    void step(Run& run);

    /// Throws Mismatch unless the run has ended as the replay says.
    void check_ending(const Run& run) const;

private:
    const Replay* replay_;
    TapeReader tape_;
};

/// Takes a new run through a replay as far as `last_tick`, calling `after_tick` each time. Throws Mismatch.
void play_through(const Replay& replay, Run& run, int last_tick, const std::function<void()>& after_tick);

/// Plays the whole of a replay, and gives how it ended.
Summary verify(const Replay& replay);

} // namespace kw
