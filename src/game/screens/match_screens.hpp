// The screens of Duel: its results, its arenas, and the words for how a match stands.
#pragma once

#include "game/screens/results_parts.hpp"
#include "game/screens/screens.hpp"

namespace kw {

/// It opens over the play screen, so its session outlives it.
Page match_results_page(const Services& services, PlaySession* session);

/// Plays an arena against bots over the editor, and keeps nothing.
std::unique_ptr<Screen> arena_test_screen(const Services& services, SharedStage arena);

/// The button that opens the shelf of stock arenas.
Item arenas_item(const Services& services);

/// Keeps the arena that a launch names under My stages, unless it is a stock one or has a file of its own.
void keep_launched_arena(const Services& services, const Launch& launch);

/// The players' names in an online game. Any other has none.
SeatNames names_in(const Services& services, const PlaySession& session);

/// A name, or such as "Player 2" or "Bot 3". The number is the seat's.
std::string seat_name(const Seats& seats, std::size_t player, const SeatNames& names);

/// Such as "Player 2 wins" or "Players 1 and 3 win". With no winner it is "Nobody wins", or "Unfinished".
std::string winner_words(const Seats& seats, const Standing& standing, bool is_over,
                         const SeatNames& names = {});

/// Each side's wins, in the order of the seats, such as "5-3".
std::string wins_words(const Standing& standing);

/// "Last ship" or "Goals".
std::string_view game_title(const Stage& arena);

} // namespace kw
