#include "game/screens/match_screens.hpp"

#include <fmt/ranges.h>

namespace kw {

std::string seat_name(const Seats& seats, std::size_t player) {
    return is_bot(seats[player]) ? fmt::format("Bot {}", player + 1) : fmt::format("Player {}", player + 1);
}

std::string winner_words(const Seats& seats, const Standing& standing, bool is_over) {
    if (!standing.winner) {
        return is_over ? "Nobody wins" : "Unfinished";
    }
    const std::size_t first = *standing.winner;
    if (standing.teams && first + 2 < seats.size()) {
        return fmt::format("Players {} and {} win", first + 1, first + 3);
    }
    return is_bot(seats[first]) ? fmt::format("Bot {} wins", first + 1)
                                : fmt::format("Player {} wins", first + 1);
}

std::string wins_words(const Standing& standing) {
    const std::span wins{standing.wins};
    const std::size_t sides = std::min(standing.teams ? 2 : max_players, wins.size());
    return fmt::format("{}", fmt::join(wins.first(sides), "-"));
}

std::string_view game_title(const Stage& arena) {
    return arena.goal == Goal::goals ? "Goals" : "Last ship";
}

} // namespace kw
