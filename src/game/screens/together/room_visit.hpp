#pragma once

#include "game/online/room.hpp"
#include "game/screens/match_screens.hpp"

namespace kw {

/// All that it takes to enter a room, or to try again.
struct RoomEntry {
    RelayAddress relay;
    std::string code;
    std::optional<Hosting> hosting{};
    std::optional<std::uint64_t> first_seed{};
    bool starts_when_full = false; ///< The first game starts once every seat is taken.
    bool autopilot = false;
};

/// A person's name as others see it, or such as "Player 2" if they have none.
std::string name_in_seat(const RoomSeat& seat, std::size_t index);

/// A room, and what goes on in it whichever screen is on top: its news, the people at this machine, and the
/// host's chores between games.
class RoomVisit {
public:
    RoomVisit(const Services& services, RoomEntry asked, const Connector& connect, std::uint64_t seed);

    /// Call this in each frame, after `room.receive`. True if a page that shows the room should be built
    /// again.
    bool update();

    /// As the room's own. It seats the devices of the people here, and notes everyone's name.
    std::optional<Ticket> take_ticket();

    /// The names in the last game. A bot's is empty.
    const SeatNames& names() const { return names_; }

    /// The person here who has this device, from 0. A lone person has every device, and none of their own.
    std::optional<std::size_t> person_with(SeatDevice device) const;

    /// `first` is the device of the person who was alone here until now.
    void add_person(SeatDevice device, SeatDevice first);
    void remove_person(std::size_t person);

    /// It is remembered, as on the Ships page.
    void choose_ship(std::size_t person, std::string_view ship);

    /// For the host. If the room refuses it, there is a notice.
    void choose_game(const Setup& setup, bool any_arena);
    void start();

    /// Tells the others. If this machine is the host once the last game is over for all, it starts the next.
    void play_again();
    void stay_in_lobby() { plays_again_ = false; }

    const RoomEntry entry;
    Room room;

private:
    void tell_news(const std::vector<RoomSeat>& seats);
    void tell_of_changes(const std::vector<RoomSeat>& seats);
    void wish_for_ships(const Mode& mode, std::size_t people);
    void do_chores(const std::vector<RoomSeat>& seats);
    void name_players();

    const Services& services_;
    std::uint64_t seed_; ///< The next game's.
    bool starts_when_full_ = entry.starts_when_full;
    bool plays_again_ = false;
    bool has_used_arena_ = false;      ///< The room's arena is that of the last match.
    const Mode* wished_for_ = nullptr; ///< The mode whose ships the people here have asked for.
    std::vector<SeatDevice> devices_;  ///< By person. It is empty while there is only one.
    SeatNames names_{};
    std::array<std::optional<RoomSeat>, max_players> players_{}; ///< The people of the last game, by seat.

    std::vector<RoomSeat> seats_; ///< As they were in the last update, without their pings.
    Room::Phase phase_ = Room::Phase::connecting;
    MemberId host_ = 0;
    Time next_refresh_{};
};

} // namespace kw
