#include "game/screens/match_screens.hpp"
#include "game/screens/together/together.hpp"

#include <fmt/ranges.h>

namespace kw {

SeatNames names_in(const Services& services, const PlaySession& session) {
    return session.online ? visit_of(services).names() : SeatNames{};
}

std::string seat_name(const Seats& seats, std::size_t player, const SeatNames& names) {
    return is_bot(seats[player]) ? fmt::format("Bot {}", player + 1) : player_name(player, names);
}

std::string winner_words(const Seats& seats, const Standing& standing, bool is_over, const SeatNames& names) {
    if (!standing.winner) {
        return is_over ? "Nobody wins" : "Unfinished";
    }
    const std::size_t first = *standing.winner;
    if (standing.teams && first + 2 < seats.size()) {
        return names == SeatNames{} ? fmt::format("Players {} and {} win", first + 1, first + 3)
                                    : fmt::format("{} and {} win", seat_name(seats, first, names),
                                                  seat_name(seats, first + 2, names));
    }
    return fmt::format("{} wins", seat_name(seats, first, names));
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
