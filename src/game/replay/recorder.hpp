#pragma once

#include "game/replay/replay.hpp"
#include "game/replay/tape.hpp"

namespace kw {

class Recorder {
public:
    /// Carries on from `so_far`, which for a new run has only its setup.
    explicit Recorder(Replay so_far);

    /// Notes the commands that the run has just been stepped with.
    void record(const Run& run, const Commands& commands);

    /// The replay up to this tick of the run.
    const Replay& replay(const Run& run);

    /// Each call of `replay` ends a record of the tape early. This joins those again, so that the same game
    /// gives the same bytes. A journal cannot be extended afterwards.
    const Replay& compact_replay(const Run& run);

private:
    Replay replay_;
    TapeWriter writer_;
};

} // namespace kw
