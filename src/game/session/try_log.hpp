#pragma once

#include "game/replay/recorder.hpp"
#include "game/store/try_file.hpp"

namespace kw {

/// What one try at a stage leaves behind: its replay, and where each ship was. It allocates nothing as it
/// goes.
class TryLog {
public:
    /// `run` is at its first tick, and `blank` has only its setup.
    TryLog(const Run& run, Replay blank);

    /// Call this after each step of the run, with the commands of that step.
    void note(const Run& run, const Commands& commands);

    const Replay& replay(const Run& run) { return recorder_.replay(run); }

    /// A player's ship at each tick, from 0, for as long as a proof may be.
    std::span<const Body> path(std::size_t player) const { return paths_[player]; }

private:
    void note_ships(const Run& run);

    Recorder recorder_;
    std::vector<std::vector<Body>> paths_; ///< By player.
};

/// The commands of a replay of a trial.
Script script_of(const Replay& replay);

/// How a run on a stage has gone so far.
Outcome outcome_of(const Run& run);

/// Nothing for a try that was not won.
std::optional<TryResult> result_of(const Stage& stage, const Outcome& outcome);

/// Plays commands on a stage, to learn what they truly come to. A stranger's may be long, so it plays a
/// slice at a time.
class ScriptCheck {
public:
    ScriptCheck(Setup setup, Script script) : setup_(std::move(setup)), script_(std::move(script)) {}

    /// On the stock rules.
    ScriptCheck(SharedStage stage, Script script);

    /// True once the try is over, or as long as a proof may be. If the deadline comes first, call it again.
    bool advance(Deadline deadline = {});

    /// Nothing until `advance` has given true.
    const std::optional<Outcome>& outcome() const { return outcome_; }

    /// The replay, once `advance` has given true.
    const Replay& replay() { return playing_->log.replay(playing_->run); }

    /// A player's ship at this tick. Null if the commands have not been played so far.
    const Body* ship_at(std::size_t player, int tick) const;

private:
    struct Playing {
        explicit Playing(const Setup& setup) : run(setup), log(run, {.setup = setup}) {}

        Run run;
        TryLog log;
    };

    Setup setup_;
    Script script_;
    std::unique_ptr<Playing> playing_; ///< Null until the first slice, since a large stage is slow to start.
    std::optional<Outcome> outcome_;
};

} // namespace kw
