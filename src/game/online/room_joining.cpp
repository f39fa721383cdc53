// How a machine gets a seat in a room, and in its game.
#include "engine/core/translation.hpp"
#include "game/online/room.hpp"

namespace kw {
namespace {

using namespace std::chrono_literals;

constexpr Time connect_timeout = 10s;

/// A room that is open answers within this time. One that is full has by then freed any seat that it can.
constexpr Time answer_timeout = 3s;

Roster first_roster(const Lobby& lobby) {
    Roster roster;
    for (const Place& place : std::span{lobby.places}.first(lobby.players())) {
        roster.seats.add({.member = place.member, .back_at = place.member == 0 ? no_tick : 0});
    }
    return roster;
}

} // namespace

/// Why the relay is of no use to a machine that has yet to be heard on it.
std::optional<Disconnected> Room::lack_of_relay() const {
    if (channel_->connections() == 0) {
        const bool is_late = channel_->now() - opened_at_ > connect_timeout;
        return is_late ? channel_->failure().value_or(Disconnected{}) : channel_->failure();
    }
    // Mosquitto grants a subscription that its access list forbids, and then passes nothing on.
    if (channel_->has_had_no_echo() && channel_->presences_sent() > connect_timeout / between_presences) {
        return channel_->failure().value_or(
            Disconnected{Disconnected::Cause::refused, marked("It passes no message on.")});
    }
    return std::nullopt;
}

/// All that can keep this machine from getting a seat.
void Room::check_admission() {
    const bool has_lobby = lobby_.version.epoch > 0;
    if (const std::optional<int> protocol = channel_->take_other_protocol()) {
        const bool is_newer = *protocol > protocol_version;
        news_.push_back({is_newer ? RoomNews::Kind::newer_knocked : RoomNews::Kind::older_knocked});
        other_version_ = is_newer ? this_side_is_older() : the_room_is_older();
    }
    if (const std::optional<Disconnected> failure = lack_of_relay()) {
        return close(relay_trouble(relay(), *failure));
    }
    if (channel_->connections() == 0) {
        return;
    }
    const Time listened = channel_->listened_since(unseated_since_);
    if (has_lobby && phase() != Phase::looking) {
        unseated_since_ = channel_->now();
    } else if (has_lobby && listened > answer_timeout &&
               !channel_->is_silent(lobby_.version.host, short_silence)) {
        close(room_is_full());
    } else if (!has_lobby && other_version_ && listened > answer_timeout / 4) {
        close(*other_version_);
    } else if (!has_lobby && request_.hosting) {
        const auto has_a_lobby = [this](MemberId member) { return presence_of(member).lobby.epoch > 0; };
        if (!request_.hosting->may_be_open ||
            listened > (std::ranges::any_of(channel_->others(), has_a_lobby) ? answer_timeout
                                                                             : answer_timeout / 4)) {
            open(*request_.hosting);
        }
    } else if (!has_lobby && listened > answer_timeout) {
        trouble_ = no_such_room(relay(), code());
    }
}

void Room::enter_game() {
    // Of two newcomers who claim one seat, the second tries for another.
    const bool is_refused = exchange_ && exchange_->was_refused();
    if (lobby_.game == 0 || (exchange_ && exchange_->game() == lobby_.game && !is_refused)) {
        return;
    }
    if (exchange_) {
        exchange_->abandon();
    }
    const auto start =
        lobby_.seats(channel_->me()) ? std::pair{first_roster(lobby_), channel_->me()} : seats_to_take_over();
    if (!start) {
        return;
    }
    const auto& [roster, predecessor] = *start;
    exchange_ = std::make_shared<Exchange>(lobby_, roster, predecessor, *channel_);
    Seats seats;
    for (std::size_t seat = 0; seat < roster.seats.size(); ++seat) {
        const std::optional<Difficulty> bot = lobby_.places[seat].bot;
        const Seat person = exchange_->is_own(seat) ? Seat::device : Seat::remote;
        seats.add(bot ? bot_seat(*bot) : person);
    }
    ticket_ = {terms_, seats, exchange_};
    own_.wants_again = false;
}

/// The roster of the game that is on, and the machine in it that has gone, and that this one may be. A name
/// that is another's means a newcomer, who takes no seat from anyone while the room has one to spare.
std::optional<std::pair<Roster, MemberId>> Room::seats_to_take_over() const {
    Roster roster = first_roster(lobby_);
    const InputLog rules{roster};
    for (const MemberId member : channel_->others()) {
        const GameStatus status = presence_of(member).status.value_or(GameStatus{});
        if (is_in_game(member) && status.roster.number > roster.number &&
            rules.could_follow(status.roster, 0)) {
            roster = status.roster;
        }
    }
    std::optional<std::pair<Roster, MemberId>> found;
    for (std::size_t seat = 0; seat < roster.seats.size(); ++seat) {
        const Holder& holder = roster.seats[seat];
        const std::string& name = lobby_.places[seat].name;
        if (holder.member == 0 || !holder.is_away() ||
            !(channel_->is_cut_off(holder.member) || channel_->is_silent(holder.member, short_silence / 2))) {
            continue;
        }
        if (!name.empty() && name == request_.name) {
            return std::pair{roster, holder.member};
        }
        const bool is_coming_back =
            presence_of(holder.member).is_resting && !channel_->is_cut_off(holder.member);
        if (!found && !is_coming_back &&
            (name.empty() || request_.name.empty() || lobby_.players() == lobby_.places.size())) {
            found = {roster, holder.member};
        }
    }
    return found;
}

} // namespace kw
