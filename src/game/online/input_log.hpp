#pragma once

#include "game/online/roster.hpp"

namespace kw {

/// Every seat's inputs from the first tick, as far as this machine has them, under its roster.
class InputLog {
public:
    explicit InputLog(const Roster& roster) : roster_(roster) {}

    const Roster& roster() const { return roster_; }

    /// Whether a roster has this game's seats, somebody to play on, and no change before this tick.
    bool could_follow(const Roster& next, int certain_ticks) const;

    /// Takes a later roster, and forgets the inputs that it may have replaced with a bot's.
    void follow(const Roster& next, int certain_ticks);

    /// Adds what is new in it before `limit`. One that comes after a gap is held until the gap is filled.
    void add(const Stretch& stretch, int limit = no_tick);

    /// The inputs that it holds from this tick on, up to so many ticks and so many changes of input.
    Stretch stretch(std::size_t seat, int first, int most_ticks, int changes_left) const;

    /// Ticks of the seat's inputs that it holds.
    int count(std::size_t seat) const { return static_cast<int>(tracks_.at(seat).inputs.size()); }
    SeatNumbers counts() const;

    /// Ticks for which the seat's input is known. It is `no_tick` for one that a bot flies from here on.
    int known(std::size_t seat) const;

    /// Ticks for which every seat's input is known.
    int complete() const;

    /// The true inputs where they are known. Elsewhere, what was held is still held, and nothing is pressed.
    SeatInputs guess(int tick) const;

private:
    struct Track {
        std::vector<SeatInput> inputs;
        Stretch early; ///< Inputs that have come after a gap.
    };

    void fit_to_absence(std::size_t seat);

    Roster roster_;
    std::array<Track, max_players> tracks_;
};

} // namespace kw
