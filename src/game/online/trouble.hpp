// What can go wrong online, in words that say what to do about it.
#pragma once

#include "game/online/transport.hpp"

namespace kw {

struct Trouble {
    enum class Kind : std::uint8_t {
        relay,        ///< The relay cannot be reached, trusted or used.
        no_such_room, ///< Nobody answers. The room goes on looking.
        room_is_full,
        version,
        removed,
        out_of_step, ///< Two machines have different hashes for one tick.
        timed_out,   ///< The game has stood still for a minute.
        seat_taken,  ///< Somebody else has taken over this machine's ships.
    };

    Kind kind;
    std::string words; ///< Whole sentences, in the language in use. They are never sent or stored.
    int tick = 0;      ///< For `out_of_step`, the tick whose hashes differ.
};

Trouble relay_trouble(const RelayAddress& relay, const Disconnected& failure);
Trouble no_such_room(const RelayAddress& relay, std::string_view code);
Trouble room_is_full();
Trouble this_side_is_older();
Trouble the_room_is_older();
Trouble unreadable_game(std::string_view cause);
Trouble removed_by_host();
Trouble out_of_step(int tick);
Trouble timed_out(bool relay_is_gone);
Trouble left_behind();
Trouble seat_taken();

} // namespace kw
