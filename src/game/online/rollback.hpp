#pragma once

#include "game/online/easing.hpp"
#include "game/online/input_log.hpp"
#include "game/online/shown_events.hpp"
#include "game/run/run.hpp"

#include <deque>

namespace kw {

/// After cards or a route have been on offer for this long, the autopilot chooses for whoever has not.
inline constexpr int longest_choice_seconds = 30;

/// Keeps two runs of one game. The confirmed run has only ticks that are certain. The shown run is ahead of
/// it on guesses, and goes back to it whenever one proves wrong.
class Rollback {
public:
    /// `shown` must be new, and must outlive this. `seats` has the levels of the game's own bots.
    Rollback(Run& shown, const Seats& seats, const InputLog& log);

    const Run& confirmed() const { return confirmed_; }
    int confirmed_tick() const { return confirmed_.status().tick; }
    int shown_tick() const { return confirmed_tick() + static_cast<int>(guesses_.size()); }

    /// Steps the shown run's ticks again, if the log now has other inputs for any. Call it before the rest,
    /// whenever the log may have changed.
    void correct(int certain_ticks);

    /// Steps and presents the shown run's next tick. False if that would end a round on a guess, in which
    /// case the run stays where it is.
    bool show_next(int certain_ticks);

    /// Steps the confirmed run's next tick, which must be certain, and gives its commands.
    Commands confirm_next();

    /// Puts the shown run at this tick or at the confirmed one, with nothing presented on the way.
    void jump_to(int tick, int certain_ticks);

    /// Ends both runs at the confirmed tick.
    void stop();

    /// The shown run's simulation, as it is to be drawn.
    const Simulation& eased() const { return easing_.eased(shown_.simulation()); }

    int rollbacks() const { return rollbacks_; }

private:
    Commands commands_for(const Run& run, const SeatInputs& inputs) const;
    bool step_shown(int certain_ticks);
    void step_again(int until, int certain_ticks);

    Run& shown_;
    Run confirmed_;
    Seats seats_;
    const InputLog& log_;
    std::deque<SeatInputs> guesses_; ///< What the shown run was stepped with, from the confirmed tick on.
    std::optional<SeatInputs> held_back_; ///< The guess with which the next tick was found to end a round.
    ShownEvents events_;
    Easing easing_;
    int rollbacks_ = 0;
};

} // namespace kw
