#pragma once

#include "game/online/online_game.hpp"
#include "game/run/live_run.hpp"
#include "game/session/ghost.hpp"
#include "game/session/run_choice.hpp"
#include "game/session/run_keeper.hpp"
#include "game/session/try_log.hpp"

namespace kw {

/// A run that is being played at this machine. It joins the three jobs of a tick: `Run::step` simulates,
/// `Run::present` shows, and the RunKeeper keeps. Make one with Sessions.
class PlaySession {
public:
    /// Only a scored run has a keeper. A match with a person in it counts as one, though it has no points. In
    /// an `autopilot` run every seat is a bot. A `trial` is a try at a stage that could be a best, and is too
    /// short to need a journal.
    enum class Kind : std::uint8_t { scored, practice, autopilot, trial };

    /// What a session starts from.
    struct Origin {
        StoredRun run; ///< The run so far. A new one has only its setup.
        File claim{};  ///< The locked journal of a run that is continued.
        std::optional<Ghost> ghost{};
        std::optional<GameRequest> request{};
        Seats seats{};              ///< Players who are not listed have a device here.
        bool is_taken_over = false; ///< The run is a replay, which the player has taken over for practice.
        bool any_arena = false;     ///< See RunChoice.
        std::optional<Ticket> ticket{}; ///< Only an online game has one.
    };

    PlaySession(RunKeeper::Storage storage, Kind kind, LiveRun live_run, Origin origin, Time now);
    PlaySession(PlaySession&&) = delete; // The keeper refers to the run.

    /// Plays one tick that is certain. `commands` are by player: a bot's are replaced by its own, and those
    /// of a device here gain the aids that are on. After the end the field only drifts.
    void step(Commands commands);

    /// Plays an online game on to this time, in place of `step`. `take` gives the next commands of the
    /// devices here, or nothing if a bot is to stand in for them. `after_tick` follows each tick that is
    /// shown.
    void play_online(Time time, const std::function<std::optional<Commands>()>& take,
                     const std::function<void()>& after_tick, Deadline deadline);

    /// Stops the run, and files it if it is scored. `step` does so at game over.
    void end();

    /// A run that has been stepped by hand counts as one that was played with the slow-motion aid.
    void mark_as_slowed();

    Kind kind() const { return kind_; }
    const Run& run() const { return live.run; }
    const Seats& seats() const { return seats_; }
    const ShipControls& controls(std::size_t player) const { return controls_[player]; }
    const std::optional<GameRequest>& request() const { return request_; }
    bool takes_any_arena() const { return any_arena_; }
    bool has_ended() const { return run().stopped(); }

    /// The score that is kept or, if none is, a blank one that names the run's table.
    const Score& score() const { return keeper ? keeper->score() : blank_score_; }

    LiveRun live;                       ///< Online, its run is the shown one.
    std::unique_ptr<OnlineGame> online; ///< Null unless the run is played online.
    std::optional<Ghost> ghost;         ///< The replay that a race is run against.
    std::unique_ptr<RunKeeper> keeper;  ///< Null unless the run is scored, and online until it has caught up.
    std::optional<Replay> taken_from;   ///< The replay that was taken over for practice.
    std::optional<TryLog> log;          ///< Only a try at a stage that began at its first tick has one.

private:
    void start_keeping_online();

    RunKeeper::Storage storage_;
    const Profile& profile_;
    Kind kind_;
    Seats seats_;
    std::optional<GameRequest> request_;
    bool any_arena_;
    Score blank_score_;
    std::vector<ShipControls> controls_; ///< By player.
};

} // namespace kw
