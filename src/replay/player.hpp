#pragma once

#include "core/error.hpp"
#include "replay/replay.hpp"
#include "replay/tape.hpp"

namespace kw {

/// Playing a replay again did not give the game that it recorded.
struct Mismatch : Failure {
    using Failure::Failure;
};

/// Feeds a replay's commands to a run, and checks the run against it. A copy is a bookmark.
class Player {
public:
    /// The replay must outlive it.
    explicit Player(const Replay& replay) : replay_(&replay), tape_(replay.tape, replay.setup.players) {}

    /// The run must not be at the replay's end. Throws Mismatch, naming the tick.
    void step(Run& run);

    /// Throws Mismatch unless the run has ended as the replay says.
    void check_ending(const Run& run) const;

private:
    const Replay* replay_;
    TapeReader tape_;
};

/// Plays the whole of a replay, and gives how it ended. Throws Mismatch.
Summary verify(const Replay& replay);

} // namespace kw
