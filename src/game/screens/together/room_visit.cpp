#include "game/screens/together/room_visit.hpp"

#include "engine/core/text.hpp"
#include "game/screens/seating_lineup.hpp"
#include "game/session/arena_order.hpp"

namespace kw {
namespace {

/// Pings and the host's choices show within this time.
constexpr Time between_refreshes = std::chrono::milliseconds{250};

std::string own_name(const Settings& settings) {
    return trimmed(settings.name).empty() ? "" : shown_name(settings.name);
}

/// The ships that the people here chose last. Anyone who has not chosen has the first person's.
std::vector<std::string> wished_ships(const Sessions& sessions, const Mode& mode, std::size_t people) {
    std::vector<std::string> ships = sessions.loadout(mode).ships;
    ships.resize(people, ships.empty() ? "" : std::string{ships.front()});
    return ships;
}

/// The game that the room is likeliest to have, before it has been heard.
const Mode& expected_mode(const Sessions& sessions, const RoomEntry& entry) {
    if (entry.hosting) {
        return *entry.hosting->setup.mode;
    }
    const std::optional<RunChoice>& asked = sessions.asked_game();
    return asked && plays_online(*asked->mode) ? *asked->mode : find_mode("duel");
}

bool is_taken(const RoomSeat& seat) {
    return seat.seat.has_value();
}

} // namespace

std::string name_in_seat(const RoomSeat& seat, std::size_t index) {
    return trimmed(seat.name).empty() || seat.person > 0 ? tr("Player {number}", index + 1)
                                                         : shown_name(seat.name);
}

RoomVisit::RoomVisit(const Services& services, RoomEntry asked, const Connector& connect, std::uint64_t seed)
    : entry(std::move(asked)),
      room({entry.relay, entry.code, own_name(services.settings()),
            wished_ships(services.sessions, expected_mode(services.sessions, entry), 1), entry.hosting},
           connect, services.now),
      services_(services), seed_(seed) {}

bool RoomVisit::update() {
    room.set_name(own_name(services_.settings()));
    std::vector<RoomSeat> seats = room.seats();
    for (RoomSeat& seat : seats) {
        seat.ping = 0;
    }
    tell_news(seats);
    if (room.phase() == Room::Phase::seated) {
        tell_of_changes(seats);
        if (const Mode* const mode = room.setup().mode; wished_for_ != mode) {
            wish_for_ships(*mode, room.people().size());
        }
        if (room.is_host() && !room.is_game_on()) {
            do_chores(seats);
        }
    }
    has_used_arena_ &= room.is_game_on();

    const bool is_stale = seats != seats_ || room.phase() != phase_ || services_.now >= next_refresh_;
    if (is_stale) {
        seats_ = std::move(seats);
        phase_ = room.phase();
        next_refresh_ = services_.now + between_refreshes;
        name_players(); // The language may have changed.
    }
    return is_stale;
}

void RoomVisit::tell_news(const std::vector<RoomSeat>& seats) {
    for (const RoomNews& news : room.take_news()) {
        if (news.kind == RoomNews::Kind::phrase && news.seat < seats.size()) {
            services_.notices.add_brief(fmt::format("{}: {}", name_in_seat(seats[news.seat], news.seat),
                                                    translated(phrase_words[news.phrase])),
                                        ship_ink(news.seat));
            services_.sound.play({"menu_move"});
        } else if (room.phase() == Room::Phase::seated) {
            services_.notices.add_brief(
                news.kind == RoomNews::Kind::older_knocked
                    ? tr("Someone with an older Kirkwood tried to join. They must update.")
                    : tr("Someone with a newer Kirkwood tried to join. You must update."),
                Ink::accent);
        }
    }
}

void RoomVisit::tell_of_changes(const std::vector<RoomSeat>& seats) {
    const auto tell_of_those_in = [this](const std::vector<RoomSeat>& these,
                                         const std::vector<RoomSeat>& others, English<1> words) {
        for (std::size_t i = 0; i < these.size(); ++i) {
            if (these[i].seat == Seat::remote && these[i].person == 0 &&
                std::ranges::count(others, these[i].member, &RoomSeat::member) == 0) {
                services_.notices.add_brief(tr(words, name_in_seat(these[i], i)), ship_ink(i));
                services_.sound.play({&these == &seats_ ? "menu_move" : "spawn"});
            }
        }
    };
    // In a game a seat changes hands only when its player comes back, which the flight tells of.
    if (phase_ == Room::Phase::seated && !room.is_game_on()) {
        tell_of_those_in(seats_, seats, marked("{player} has left."));
        tell_of_those_in(seats, seats_, marked("{player} has joined."));
    }
    const std::size_t host = index_in(seats, true, &RoomSeat::is_host);
    if (host < seats.size() && host_ != seats[host].member && std::exchange(host_, seats[host].member) != 0) {
        services_.notices.add_brief(room.is_host()
                                        ? tr("You are the host now.")
                                        : tr("{player} is the host now.", name_in_seat(seats[host], host)),
                                    Ink::accent);
    }
}

void RoomVisit::wish_for_ships(const Mode& mode, std::size_t people) {
    wished_for_ = &mode;
    room.set_people(wished_ships(services_.sessions, mode, people));
}

void RoomVisit::do_chores(const std::vector<RoomSeat>& seats) {
    if (Setup game = room.setup(); has_used_arena_ && game.mode->versus && room.takes_any_arena()) {
        game.choose(arena_after(game.played_stage(), game.played_stage()->goal));
        choose_game(game, true);
    }
    has_used_arena_ = false;

    // A game has no empty seats, so the rest move up at once, and show the numbers and colours that they will
    // have.
    for (std::size_t seat = 0; seat + 1 < seats.size() && !starts_when_full_; ++seat) {
        if (!is_taken(seats[seat]) && is_taken(seats[seat + 1])) {
            room.swap_seats(seat, seat + 1);
        }
    }
    if (std::exchange(plays_again_, false) || (starts_when_full_ && std::ranges::all_of(seats, is_taken))) {
        start();
    }
}

void RoomVisit::name_players() {
    for (std::size_t seat = 0; seat < players_.size(); ++seat) {
        const std::optional<RoomSeat>& player = players_.at(seat);
        names_.at(seat) = player ? name_in_seat(*player, seat) : "";
    }
}

std::optional<Ticket> RoomVisit::take_ticket() {
    std::optional<Ticket> ticket = room.take_ticket();
    if (!ticket) {
        return ticket;
    }
    plays_again_ = starts_when_full_ = false;
    has_used_arena_ = true;
    const std::vector<RoomSeat> seats = room.seats();
    players_ = {};
    for (std::size_t seat = 0; seat < std::min(seats.size(), ticket->seats.size()); ++seat) {
        players_.at(seat) = is_bot(ticket->seats[seat]) ? std::nullopt : std::optional{seats[seat]};
    }
    name_players();
    if (!devices_.empty()) {
        SeatDevices& in_play = services_.controls.devices();
        in_play.hand_out(0, false);
        for (const std::size_t seat : local_players(ticket->seats)) {
            const std::size_t person = seat < seats.size() ? seats[seat].person : 0;
            const SeatDevice device = person < devices_.size() ? devices_[person] : SeatDevice{};
            const bool is_gone = device.kind == SeatDevice::Kind::pad && !in_play.is_connected(device.pad);
            in_play.insert(in_play.size(), is_gone ? SeatDevice{} : device);
        }
        services_.party.has_played = false; // The devices are no longer those of the seating page.
    }
    return ticket;
}

std::optional<std::size_t> RoomVisit::person_with(SeatDevice device) const {
    const std::size_t person = index_in(devices_, device);
    return person < devices_.size() ? std::optional{person} : std::nullopt;
}

void RoomVisit::add_person(SeatDevice device, SeatDevice first) {
    if (devices_.empty()) {
        devices_.push_back(first);
    }
    devices_.push_back(device);
    std::vector<std::string> ships = room.people();
    ships.push_back(wished_ships(services_.sessions, *room.setup().mode, devices_.size()).back());
    room.set_people(std::move(ships));
}

void RoomVisit::remove_person(std::size_t person) {
    std::vector<std::string> ships = room.people();
    if (person >= devices_.size() || person >= ships.size()) {
        return;
    }
    ships.erase(ships.begin() + static_cast<std::ptrdiff_t>(person));
    devices_.erase(devices_.begin() + static_cast<std::ptrdiff_t>(person));
    devices_.resize(devices_.size() > 1 ? devices_.size() : 0);
    room.set_people(std::move(ships));
}

void RoomVisit::choose_ship(std::size_t person, std::string_view ship) {
    std::vector<std::string> ships = room.people();
    if (person >= ships.size()) {
        return; // They have left, and the host has yet to empty their seat.
    }
    ships[person] = ship;
    room.set_people(std::move(ships));

    const Mode& mode = *room.setup().mode;
    Loadout loadout = services_.sessions.loadout(mode);
    loadout.ships.resize(std::max(loadout.ships.size(), person + 1), std::string{ship});
    loadout.ships[person] = ship;
    services_.sessions.choose(mode, std::move(loadout));
}

void RoomVisit::choose_game(const Setup& setup, bool any_arena) {
    try {
        room.choose(setup, any_arena);
    } catch (const Failure& refusal) {
        services_.notices.add(refusal.what());
    }
}

void RoomVisit::start() {
    if (room.why_no_start()) {
        return;
    }
    seed_ = scramble(seed_) >> 11U;
    room.start(names_ == SeatNames{} ? entry.first_seed.value_or(seed_) : seed_, services_.sessions.date());
}

void RoomVisit::play_again() {
    room.want_again();
    plays_again_ = true;
}

} // namespace kw
