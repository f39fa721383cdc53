// What a room's host decides: who sits where, and what they play.
#pragma once

#include "game/online/roster.hpp"
#include "game/run/seats.hpp"

#include <compare>
#include <string>

namespace kw {

/// Of two lobbies, the one with the greater version stands.
struct LobbyVersion {
    int epoch = 0; ///< It counts the room's hosts and games. It is 0 for no lobby.
    MemberId host = 0;
    int revision = 0;

    // clang-tidy 14 takes the 0 of a defaulted comparison for a pointer.
    // NOLINTNEXTLINE(modernize-use-nullptr)
    auto operator<=>(const LobbyVersion&) const = default;
};

/// A place at the table. With neither a member nor a bot it is empty.
struct Place {
    MemberId member = 0;
    std::size_t person = 0; ///< Which of the people at that machine it is, from 0.
    std::string name{};     ///< The machine's name for its player.
    std::optional<Difficulty> bot{};

    bool is_empty() const { return member == 0 && !bot; }
    bool operator==(const Place&) const = default;
};

struct Lobby {
    LobbyVersion version{};
    std::vector<Place> places{}; ///< One for each seat that the room has. In a game, the empty ones are last.

    /// A replay with no ticks, which has the mode, the rules, the tuning and the stage. In a game it has the
    /// seed, the players and their ships too.
    std::string terms{};

    bool any_arena = false; ///< Each match is in another stock arena.
    std::uint64_t game = 0; ///< Names the game that is on. It is 0 between games.
    int last_tick = longest_online_ticks;
    std::vector<MemberId> removed{}; ///< The last few machines that the host has sent away.

    bool seats(MemberId member) const { return std::ranges::count(places, member, &Place::member) > 0; }
    std::size_t players() const {
        return places.size() - static_cast<std::size_t>(std::ranges::count_if(places, &Place::is_empty));
    }

    bool operator==(const Lobby&) const = default;
};

} // namespace kw
