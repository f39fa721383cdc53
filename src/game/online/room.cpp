// What every machine in a room does: it follows the lobby, and says how it is.
#include "game/online/room.hpp"

#include "engine/core/translation.hpp"
#include "game/replay/format.hpp"

namespace kw {
namespace {

using namespace std::chrono_literals;

constexpr Time least_between_presences = 30ms;
constexpr Time least_between_lobbies = 100ms;
constexpr Time between_phrases = 1s;

/// A machine that has an old lobby this long after the last was sent has missed it.
constexpr Time lobby_is_late = 400ms;
constexpr Time lateness_per_byte = 30us; ///< Mosquitto 2.0 can be this slow to a page.

/// Throws Failure unless the lobby's game, if it has one, can be played on these terms.
void check_terms(const Lobby& lobby, const Replay& terms) {
    const auto players = std::span{lobby.places}.first(lobby.players());
    check_intact(plays_online(*terms.setup.mode) && terms.ticks() == 0, untranslated("it is no online game"));
    check_intact(lobby.game == 0 || (players.size() == terms.setup.players &&
                                     std::ranges::none_of(players, &Place::is_empty)),
                 untranslated("its seats and its players disagree"));
}

} // namespace

Room::Room(RoomRequest request, const Connector& connect, Time now, MemberId me)
    : request_(std::move(request)), opened_at_(now), unseated_since_(now) {
    if (const auto refusal = request_.hosting ? why_not_online(request_.hosting->setup) : std::nullopt) {
        throw Failure(*refusal);
    }
    channel_ = std::make_unique<Channel>(request_.relay, request_.code, me, connect, now);
}

Room::~Room() {
    try {
        leave(Goodbye::Reason::left);
    } catch (const std::exception&) {
        channel_.reset(); // With no goodbye, the others take it for a drop.
    }
}

void Room::receive(Time now) {
    if (!channel_) {
        return;
    }
    channel_->poll(now);
    while (const std::optional<Envelope> envelope = channel_ ? channel_->next() : std::nullopt) {
        receive(*envelope);
    }
    if (channel_) {
        check_admission();
    }
    if (channel_ && lobby_.version.epoch > 0) {
        take_over_if_host_is_gone();
        keep_lobby();
        enter_game();
    }
}

void Room::receive(const Envelope& envelope) {
    const auto& [sender, message] = envelope;
    if (const auto* lobby = std::get_if<Lobby>(&message)) {
        return follow(*lobby, sender);
    }
    if (const auto* goodbye = std::get_if<Goodbye>(&message);
        goodbye != nullptr && goodbye->reason == Goodbye::Reason::too_old) {
        news_.push_back({RoomNews::Kind::older_knocked});
    }
    const std::optional<std::size_t> seat = first_seat_of(sender);
    if (const auto* presence = std::get_if<Presence>(&message); presence != nullptr && seat) {
        auto& [count, time] = phrases_heard_.try_emplace(sender, presence->phrases, Time{}).first->second;
        if (std::exchange(count, presence->phrases) != presence->phrases && channel_->now() >= time) {
            time = channel_->now() + between_phrases / 2;
            news_.push_back({RoomNews::Kind::phrase, *seat, presence->phrase});
        }
    }
    if (exchange_) {
        exchange_->receive(envelope, *channel_);
    }
}

void Room::follow(const Lobby& lobby, MemberId sender) {
    if (lobby.version <= lobby_.version || lobby.version.epoch == 0) {
        return;
    }
    const bool is_first = lobby_.version.epoch == 0;
    try {
        check_intact(lobby.game == 0 || lobby.game != lobby_.game ||
                         (lobby.terms == lobby_.terms && lobby.places == lobby_.places),
                     untranslated("it changes a game that is on"));
        check_intact(lobby.game == 0 || lobby.game == lobby_.game || !exchange_ ||
                         lobby.game != exchange_->game(),
                     untranslated("it brings back a game that is over"));
        if (lobby.terms == lobby_.terms && !is_first) {
            check_terms(lobby, terms_);
        } else {
            const Replay terms = decode_replay(lobby.terms);
            check_terms(lobby, terms);
            use_terms(terms);
        }
    } catch (const NewerReplay&) {
        if (is_first || (sender == lobby_.version.host && !is_game_on())) {
            close(this_side_is_older(), Goodbye::Reason::too_old);
        }
        return;
    } catch (const std::runtime_error& failure) {
        return is_first ? close(unreadable_game(failure.what())) : channel_->shut_out(sender);
    }
    lobby_ = lobby;
    is_revised_ = false;
    has_news_ = true;
    trouble_.reset();
    unseated_since_ = is_first ? channel_->now() : unseated_since_;
    if (std::ranges::count(lobby.removed, channel_->me()) > 0) {
        return close(removed_by_host());
    }
    enter_game(); // The game's first inputs may be right behind.
}

void Room::use_terms(const Replay& terms) {
    ships_ = terms.setup.ships();
    terms_ = terms;
    for (std::size_t seat = 0; seat < max_players; ++seat) {
        usual_ships_.at(seat) = terms.setup.ship(seat).value_or(0);
    }
}

void Room::send() {
    if (!channel_ || channel_->connections() == 0) {
        return;
    }
    const Time now = channel_->now();
    if (is_revised_ && now - lobby_sent_at_ >= least_between_lobbies) {
        channel_->send(lobby_);
        lobby_sent_at_ = now;
        is_revised_ = false;
    }
    pass_on_lobby();
    if (exchange_ && !is_revised_) {
        exchange_->update(*channel_, own_.is_resting);
        has_news_ |= exchange_->take_news();
    }
    if (is_urgent_ || now - presence_sent_at_ >= (has_news_ ? least_between_presences : between_presences)) {
        channel_->send_presence(presence());
        presence_sent_at_ = now;
        has_news_ = is_urgent_ = false;
    }
}

/// Anyone answers for a host who does not, since that may be the very machine that is coming back.
void Room::pass_on_lobby() {
    if (is_revised_ ||
        channel_->now() - lobby_sent_at_ < lobby_is_late + lateness_per_byte * std::ssize(lobby_.terms) ||
        !(is_host() || channel_->is_silent(lobby_.version.host, short_silence / 2))) {
        return;
    }
    for (const MemberId member : channel_->others()) {
        if (presence_of(member).lobby < lobby_.version && !channel_->is_silent(member, between_presences)) {
            channel_->send_to(member, lobby_);
            lobby_sent_at_ = channel_->now();
        }
    }
}

void Room::close(Trouble trouble, Goodbye::Reason reason) {
    trouble_ = std::move(trouble);
    leave(reason);
}

void Room::leave(Goodbye::Reason reason) {
    if (exchange_) {
        exchange_->abandon();
    }
    if (channel_ && exchange_) {
        exchange_->update(*channel_, false); // The others may still need its last inputs, and its last count.
    }
    if (channel_) {
        channel_->send_presence(presence());
        channel_->send(Goodbye{reason});
        channel_.reset();
    }
}

Presence Room::presence() const {
    Presence all = own_;
    all.name = request_.name;
    all.ships = request_.ships;
    all.ping = static_cast<int>(channel_->ping() / 1ms);
    all.lobby = lobby_.version;
    all.status = exchange_ ? std::optional{exchange_->status(*channel_)} : std::nullopt;
    return all;
}

/// Blank for a machine that has not been heard.
Presence Room::presence_of(MemberId member) const {
    if (member == channel_->me()) {
        return presence();
    }
    const Presence* const heard = channel_->presence_of(member);
    return heard != nullptr ? *heard : Presence{};
}

bool Room::is_in_game(MemberId member) const {
    const std::optional<GameStatus> status = presence_of(member).status;
    return status && status->game == lobby_.game && !status->is_over;
}

/// In a game, a seat may have passed to another machine since the lobby was made.
MemberId Room::member_at(std::size_t seat) const {
    const bool has_roster = exchange_ && exchange_->game() == lobby_.game && seat < lobby_.players();
    return has_roster ? exchange_->log().roster().seats[seat].member : lobby_.places[seat].member;
}

std::optional<std::size_t> Room::first_seat_of(MemberId member) const {
    for (std::size_t seat = 0; seat < lobby_.places.size(); ++seat) {
        if (member_at(seat) == member) {
            return seat;
        }
    }
    return std::nullopt;
}

std::size_t Room::ship_at(std::size_t seat) const {
    const Place& place = lobby_.places[seat];
    const std::vector<std::string> wishes = presence_of(place.member).ships;
    const std::size_t wish = place.person < wishes.size() && !is_game_on()
                                 ? index_in(ships_, wishes[place.person], &ShipChoice::name)
                                 : ships_.size();
    return wish < ships_.size() ? wish : usual_ships_.at(seat);
}

Room::Phase Room::phase() const {
    if (!channel_) {
        return Phase::closed;
    }
    if (channel_->connections() == 0) {
        return Phase::connecting;
    }
    if (lobby_.seats(channel_->me()) ||
        (exchange_ && exchange_->game() == lobby_.game && !exchange_->trouble())) {
        return Phase::seated;
    }
    const auto could_be_free = [this](const Place& place) {
        return place.member == 0 || channel_->is_silent(place.member, short_silence);
    };
    return is_game_on() && std::ranges::any_of(lobby_.places, could_be_free) ? Phase::waiting
                                                                             : Phase::looking;
}

std::vector<RoomSeat> Room::seats() const {
    std::vector<RoomSeat> all(channel_ ? lobby_.places.size() : 0);
    for (std::size_t seat = 0; seat < all.size(); ++seat) {
        const Place& place = lobby_.places[seat];
        if (place.bot) {
            all[seat] = {.seat = bot_seat(*place.bot), .ship = usual_ships_.at(seat)};
        } else if (const MemberId member = member_at(seat); member != 0) {
            const Presence presence = presence_of(member);
            const bool is_gone = channel_->is_cut_off(member) || channel_->is_silent(member, short_silence);
            all[seat] = {.seat = member == channel_->me() ? Seat::device : Seat::remote,
                         .person = place.person,
                         .name = presence.ships.empty() ? place.name : presence.name,
                         .ship = ship_at(seat),
                         .ping = presence.ping,
                         .is_host = member == lobby_.version.host,
                         .is_missing = is_gone || presence.is_resting,
                         .is_busy = !is_gone && is_in_game(member),
                         .wants_again = presence.wants_again};
            all[seat].member = member;
        }
    }
    return all;
}

void Room::set_people(std::vector<std::string> ships) {
    ships.resize(std::clamp<std::size_t>(ships.size(), 1, max_players));
    has_news_ |= std::exchange(request_.ships, ships) != ships;
}

void Room::set_name(std::string name) {
    has_news_ |= request_.name != name;
    request_.name = std::move(name);
}

void Room::say(Phrase phrase) {
    const std::optional<std::size_t> seat = channel_ ? first_seat_of(channel_->me()) : std::nullopt;
    if (!seat || channel_->now() < next_phrase_) {
        return;
    }
    next_phrase_ = channel_->now() + between_phrases;
    ++own_.phrases;
    own_.phrase = phrase;
    has_news_ = true;
    news_.push_back({RoomNews::Kind::phrase, *seat, phrase});
}

void Room::want_again() {
    has_news_ |= !std::exchange(own_.wants_again, true);
}

void Room::set_resting(bool is_resting) {
    is_urgent_ |= std::exchange(own_.is_resting, is_resting) != is_resting;
}

} // namespace kw
