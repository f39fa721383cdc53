#pragma once

#include "engine/core/time.hpp"
#include "game/replay/replay.hpp"
#include "game/replay/tape.hpp"
#include "game/run/seats.hpp"

namespace kw {

/// Dashed and ringed, so that it is never taken for a ship that is there.
void draw_ghost_ship(const Outline& outline, Vec2 centre, float angle, const Pen& pen, Layer& layer);

/// A replay that is played beside a run with the same setup. It has a world of its own, so the two never
/// meet.
class Ghost {
public:
    Ghost(std::shared_ptr<const Replay> replay, Executor& executor);

    /// One tick, unless its replay has ended.
    void step();

    /// For a race that is continued. True once it is at that tick; if the deadline comes first, call it
    /// again.
    bool catch_up(int tick, Deadline deadline = {});

    /// How far `run` is ahead of the ghost's score at this moment.
    std::int64_t lead_of(const Run& run) const { return run.status().points() - run_.status().points(); }

    /// Adds the ghost of each local player's ship to a frame that `run` has drawn.
    void draw(const Run& run, const Seats& seats, float alpha, Frame& frame) const;

    const std::shared_ptr<const Replay>& replay() const { return replay_; }

private:
    bool has_ended() const { return run_.status().tick >= replay_->ticks() || run_.stopped(); }

    std::shared_ptr<const Replay> replay_;
    TapeReader tape_;
    Run run_;
};

} // namespace kw
