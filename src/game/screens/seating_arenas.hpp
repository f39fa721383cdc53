// Choosing the arena of a match.
#pragma once

#include "game/screens/seating_lineup.hpp"
#include "game/screens/services.hpp"
#include "game/ui/screen.hpp"

namespace kw {

/// The chosen arena. With none, it is the game's stock arena that follows the one played last.
SharedStage arena_for(const MatchChoice& match, const Sessions& sessions);

/// Shows the stock arenas of the party's game and the player's own, and sets the one that is picked.
std::unique_ptr<Screen> arena_picker(const Services& services);

} // namespace kw
