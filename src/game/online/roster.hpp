// Who flies each ship of an online game, and with what.
#pragma once

#include "engine/core/pool.hpp"
#include "engine/sim/command.hpp"

#include <optional>
#include <vector>

namespace kw {

/// A machine in a room. It is random, and new each time that the machine joins. 0 is nobody.
using MemberId = std::uint64_t;

/// An online game ends here if it has not before. It is four hours.
inline constexpr int longest_online_ticks = 4 * 3600 * 120;

/// A tick that no game reaches.
inline constexpr int no_tick = 2'000'000;

/// What a seat does in one tick. Empty if a bot flies it, which every machine works out for itself.
using SeatInput = std::optional<Command>;
using SeatInputs = std::array<SeatInput, max_players>;

/// The input that goes on from this one if nothing changes. A press belongs to one tick only.
inline SeatInput continued(SeatInput input) {
    if (input) {
        input->pressed = {};
    }
    return input;
}

/// One seat's inputs for ticks in a row.
struct Stretch {
    std::size_t seat = 0;
    int first = 0; ///< The tick of the first input.
    std::vector<SeatInput> inputs{};

    int end() const { return first + static_cast<int>(inputs.size()); }
    bool operator==(const Stretch&) const = default;
};

/// The machine that has a seat, and its latest absence, in which a bot flies.
struct Holder {
    MemberId member = 0; ///< It is 0 for a seat that was a bot's from the start.
    int since = 0;       ///< The number of the roster that gave it the seat.
    int away_from = 0;   ///< The first tick of the absence.
    int back_at = 0;     ///< The first tick after the absence, or `no_tick`.

    bool is_away() const { return back_at == no_tick; }
    bool operator==(const Holder&) const = default;
};

/// Each drop and each return makes a new roster, with the next number.
struct Roster {
    int number = 0;
    Pool<Holder, max_players> seats{};

    /// Whether the machine has a seat, and is not away.
    bool has(MemberId member) const {
        return std::ranges::any_of(
            seats, [=](const Holder& each) { return each.member == member && !each.is_away(); });
    }

    bool operator==(const Roster&) const = default;
};

/// A number for each seat.
using SeatNumbers = std::array<int, max_players>;

} // namespace kw
