#pragma once

#include "engine/core/step_clock.hpp"
#include "game/online/exchange.hpp"
#include "game/online/rollback.hpp"
#include "game/replay/recorder.hpp"

namespace kw {

/// What a room gives each machine for a game.
struct Ticket {
    Replay blank; ///< The game's setup and its date, which are the same at every machine.
    Seats seats;  ///< A `device` is a seat of this machine's.
    std::shared_ptr<Exchange> exchange;
};

/// The figures that an online game adds to its summary.
struct OnlineFigures {
    std::size_t seat = 0; ///< This machine's first seat, from 0.
    int rollbacks = 0;
    int waited = 0; ///< Ticks that came due while it could guess no farther.
};

/// This machine's part in one game, by the wall clock. Its room must be updated before and after each
/// `play_until`. Hit-stop, slow motion and game speed are left out, since they would put the machines out of
/// step.
class OnlineGame {
public:
    struct Calls {
        /// Gives the inputs of this machine's seats for a tick. Unless it has been away, it is asked for each
        /// tick once, in order. With none, the autopilot flies them, and its commands travel as a player's
        /// do.
        std::function<SeatInputs(int tick)> take_inputs{};

        /// These follow each new tick of the shown run, whose events are then those to be seen and heard, and
        /// each tick of the confirmed run.
        std::function<void()> after_shown = [] {};
        std::function<void(const Commands& commands)> after_confirmed = [](const Commands& /*commands*/) {};
    };

    /// `shown` must be a new run of the ticket's setup, and must outlive this.
    OnlineGame(Ticket ticket, Run& shown, Time now);
    OnlineGame(OnlineGame&&) = delete;
    ~OnlineGame() { exchange_->finish(); }

    /// Catching up stops at the deadline, and goes on in the next call.
    void play_until(Time now, const Calls& calls, Deadline deadline = {});

    /// Ends the game at this machine, at the confirmed tick. `play_until` does so at its end, or in trouble.
    void stop();

    /// From then on the shown run is the confirmed one, and both have stopped.
    bool has_ended() const { return confirmed().stopped(); }

    /// Why it has ended early, if it has.
    const std::optional<Trouble>& trouble() const { return exchange_->trouble(); }

    const Run& confirmed() const { return rollback_.confirmed(); }
    const Replay& replay() { return recorder_.compact_replay(confirmed()); }
    const Seats& seats() const { return seats_; }
    OnlineFigures figures() const { return {first_local_player(seats_), rollback_.rollbacks(), waited_}; }

    /// Draws the shown run, with its corrections eased.
    void draw(Frame& frame, const HudState& hud) const {
        shown_.draw(frame, alpha_, hud, &rollback_.eased());
    }
    float alpha() const { return alpha_; }

    /// While this machine is away and the picture stands still, the share of the game that it has caught up
    /// on.
    std::optional<float> catching_up() const;

    /// How long the game has been standing still for want of inputs, and whether this seat's are among them.
    Time waiting_for() const { return waiting_since_ ? now_ - *waiting_since_ : Time{}; }
    bool is_awaited(std::size_t seat) const;

    /// The picture is behind the clock, since a round's end is shown only once it is certain.
    bool is_held_back() const { return rollback_.shown_tick() < tick_; }

    /// Whether a bot is flying a person's ship: they are away, or in a menu.
    bool has_stand_in(std::size_t seat) const;

    /// Ticks between taking an input and showing it.
    int input_delay() const;

    /// The sum of a seat's steering in the inputs that have been taken and not yet shown.
    float steering_to_come(std::size_t seat) const;

private:
    bool is_behind() const;
    void catch_up(const Calls& calls, Deadline deadline);
    void play_tick(const Calls& calls);
    void take_inputs_until(int tick, const Calls& calls);
    SeatInputs autopilot_inputs();
    void confirm_until(int tick, const Calls& calls, Deadline deadline = {});
    int guess_limit() const;

    std::shared_ptr<Exchange> exchange_;
    Seats seats_;
    Run& shown_;
    Rollback rollback_;
    Recorder recorder_;
    std::unique_ptr<Simulation> pilot_; ///< Has what the autopilot remembers, which no rollback takes away.
    StepClock clock_;
    Time now_;
    int tick_ = 0; ///< The tick that the clock has reached. The shown run is behind it only at a round's end.
    float alpha_ = 1;
    bool is_catching_up_ = false;
    int waited_ = 0;
    std::optional<Time> waiting_since_;
};

} // namespace kw
