#pragma once

#include "engine/core/pool.hpp"
#include "engine/core/rect.hpp"
#include "engine/sim/command.hpp"

#include <cstddef>

namespace kw {

/// Where a card that can still be chosen is shown, so that a pointer or a finger can become a command.
struct CardPlace {
    Rect area{}; ///< The card's area on the page, in the pointer's units.
    std::size_t player = 0;
    bool lit = false; ///< The card is highlighted, so its player's fire would take it.
};

/// Three cards and a button for each player.
using CardPlaces = Pool<CardPlace, 4 * max_players>;

} // namespace kw
