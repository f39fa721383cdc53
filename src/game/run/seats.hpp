#pragma once

#include "engine/core/find.hpp"
#include "engine/core/pool.hpp"
#include "engine/sim/command.hpp"
#include "engine/sim/difficulty.hpp"

namespace kw {

/// Who flies a ship: someone with a device at this machine, a bot, or someone at another machine. The
/// rules know only the commands, and never the seat that they came from.
enum class Seat : std::uint8_t { device, remote, easy_bot, normal_bot, hard_bot };

constexpr Seat bot_seat(Difficulty level) {
    return static_cast<Seat>(static_cast<int>(Seat::easy_bot) + static_cast<int>(level));
}

constexpr bool is_bot(Seat seat) {
    return seat >= Seat::easy_bot;
}

/// `seat` must be a bot's.
constexpr Difficulty level_of(Seat seat) {
    return static_cast<Difficulty>(static_cast<int>(seat) - static_cast<int>(Seat::easy_bot));
}

/// The seat of each player of a run, by the player's index.
using Seats = Pool<Seat, max_players>;

/// `seats`, cut or filled up with `others` to have one seat for each of the `players`.
inline Seats seats_for(std::size_t players, const Seats& seats = {}, Seat others = Seat::device) {
    Seats all;
    for (std::size_t player = 0; player < players; ++player) {
        all.add(player < seats.size() ? seats[player] : others);
    }
    return all;
}

/// The indexes of the players who have a device at this machine. Controls numbers them by their place here.
inline Pool<std::size_t, max_players> local_players(const Seats& seats) {
    Pool<std::size_t, max_players> local;
    for (std::size_t player = 0; player < seats.size(); ++player) {
        if (seats[player] == Seat::device) {
            local.add(player);
        }
    }
    return local;
}

/// The player whose ship the pointer and the touch screen steer. With nobody at this machine, it is the
/// first.
inline std::size_t first_local_player(const Seats& seats) {
    return index_in(seats, Seat::device) % seats.size();
}

} // namespace kw
