// Choosing the arena of a match.
#pragma once

#include "game/screens/seating_lineup.hpp"
#include "game/screens/services.hpp"
#include "game/ui/screen.hpp"

namespace kw {

/// The chosen arena. With none, it is the game's stock arena that follows the one played last.
SharedStage arena_for(const MatchChoice& match, const Sessions& sessions);

/// Shows the stock arenas of the match's game and the player's own. `pick` gets the one that is picked, or
/// null for any.
std::unique_ptr<Screen> arena_picker(const Services& services, MatchChoice match, std::size_t players,
                                     std::function<void(SharedStage)> pick);

/// The help for a match's choices of game and of teams.
std::string_view game_help(Goal game);
std::string_view teams_help(Goal game);

} // namespace kw
