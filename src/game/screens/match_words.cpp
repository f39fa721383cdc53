#include "game/screens/match_screens.hpp"
#include "game/screens/together/together.hpp"

#include <fmt/ranges.h>

namespace kw {

SeatNames names_in(const Services& services, const PlaySession& session) {
    return session.online ? visit_of(services).names() : SeatNames{};
}

std::string seat_name(const Seats& seats, std::size_t player, const SeatNames& names) {
    return is_bot(seats[player]) ? tr("Bot {number}", player + 1) : player_name(player, names);
}

std::string winner_words(const Seats& seats, const Standing& standing, bool is_over, const SeatNames& names) {
    if (!standing.winner) {
        return is_over ? tr("Nobody wins") : tr_in("a match", "Unfinished");
    }
    const std::size_t first = *standing.winner;
    if (standing.teams && first + 2 < seats.size()) {
        // Translators: two players' numbers.
        return names == SeatNames{} ? tr("Players {first} and {second} win", first + 1, first + 3)
                                    // Translators: two players' names.
                                    : tr("{first} and {second} win", seat_name(seats, first, names),
                                         seat_name(seats, first + 2, names));
    }
    return tr("{player} wins", seat_name(seats, first, names));
}

std::string wins_words(const Standing& standing) {
    const std::span wins{standing.wins};
    const std::size_t sides = std::min(standing.teams ? 2 : max_players, wins.size());
    return fmt::format("{}", fmt::join(wins.first(sides), "-"));
}

std::string_view game_title(const Stage& arena) {
    // Translators: Duel's two games. Goals are scored as in football.
    return arena.goal == Goal::goals ? tr_in("a game of Duel", "Goals")
                                     : tr_in("a game of Duel", "Last ship");
}

} // namespace kw
