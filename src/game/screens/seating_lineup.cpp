#include "game/screens/seating_lineup.hpp"

namespace kw {
namespace {

bool is_assumed_bot(const Lineup::Place& place) {
    return place.is_assumed && is_bot(place.seat);
}

} // namespace

void Lineup::reset(const Terms& terms) {
    terms_ = terms;
    std::erase_if(places_, is_assumed_bot);
    while (places_.size() > terms.most) {
        erase(places_.size() - 1);
    }
    for (std::size_t place = 0; place < places_.size(); ++place) {
        places_[place].ship = terms.ships.at(place);
    }
    provide_opponent();
}

void Lineup::fill(const Seats& seats, const SeatDevices& devices) {
    const bool is_same = seats == this->seats();
    places_.resize(seats.size());
    for (std::size_t place = 0; place < seats.size(); ++place) {
        places_[place] = {.seat = seats[place], .is_assumed = is_same && is_assumed_bot(places_[place])};
    }
    devices_ = devices;
    if (const std::size_t people = people_before(places_.size()); people != devices_.size()) {
        devices_.hand_out(0, false);
        while (devices_.size() < people) {
            devices_.insert(0, {});
        }
    }
}

std::optional<std::size_t> Lineup::place_for_newcomer() const {
    const auto last_where = [this](auto is_wanted) {
        std::optional<std::size_t> last;
        for (std::size_t place = 0; place < places_.size(); ++place) {
            last = is_wanted(places_[place]) ? place : last;
        }
        return last;
    };
    if (const auto place = last_where(is_assumed_bot)) {
        return place;
    }
    if (places_.size() < terms_.most) {
        return places_.size();
    }
    const auto bot = last_where([](const Place& place) { return is_bot(place.seat); });
    return bot ? bot : last_where([](const Place& place) { return place.is_assumed; });
}

bool Lineup::join(SeatDevice device, bool is_assumed) {
    if (const std::optional<std::size_t> person = devices_.seat_waiting_for(device)) {
        devices_.give(*person, device);
        return true;
    }
    const std::optional<std::size_t> place = place_for_newcomer();
    if (!place) {
        return false;
    }
    if (*place < places_.size()) {
        erase(*place);
    }
    places_.insert(places_.begin() + static_cast<std::ptrdiff_t>(*place),
                   {Seat::device, terms_.ships.at(*place), is_assumed});
    devices_.insert(people_before(*place), device);
    put_left_keys_first();
    provide_opponent();
    return true;
}

void Lineup::put_left_keys_first() {
    const SeatDevice left{SeatDevice::Kind::left_keys};
    const std::optional<std::size_t> on_left = place_of(left);
    const std::optional<std::size_t> on_right = place_of(left.other_half());
    if (devices_.size() == 2 && on_left && on_right && *on_right < *on_left) {
        std::swap(places_[*on_left], places_[*on_right]);
        change_device(*on_right, left);
        change_device(*on_left, left.other_half());
    }
}

bool Lineup::can_change_sides() const {
    return places_.size() > 2 && devices_.size() == 2 && !is_bot(places_[0].seat) &&
           is_bot(places_[1].seat) != is_bot(places_[2].seat);
}

void Lineup::add_bot() {
    for (Place& place : places_) {
        place.is_assumed &= !is_bot(place.seat);
    }
    if (places_.size() < terms_.most) {
        places_.push_back({Seat::easy_bot, terms_.ships.at(places_.size())});
    }
    provide_opponent();
}

void Lineup::raise_bot(std::size_t place) {
    Place& bot = places_.at(place);
    if (bot.seat == Seat::hard_bot) {
        remove(place);
    } else {
        bot = {bot.seat == Seat::easy_bot ? Seat::normal_bot : Seat::hard_bot, bot.ship};
    }
}

void Lineup::erase(std::size_t place) {
    if (places_.at(place).seat == Seat::device) {
        devices_.erase(people_before(place));
    }
    places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(place));
}

void Lineup::remove(std::size_t place) {
    erase(place);
    std::erase_if(places_, is_assumed_bot);
    provide_opponent();
}

void Lineup::remove_waiting() {
    while (const std::optional<std::size_t> place = place_of({})) {
        remove(*place);
    }
}

void Lineup::choose_ship(std::size_t place, std::size_t ship) {
    places_.at(place) = {places_.at(place).seat, ship};
}

void Lineup::provide_opponent() {
    if (terms_.needs_opponent && places_.size() == 1) {
        places_.push_back({Seat::easy_bot, terms_.ships[1], true});
    }
}

Seats Lineup::seats() const {
    Seats all;
    for (const Place& place : places_) {
        all.add(place.seat);
    }
    return all;
}

std::size_t Lineup::people_before(std::size_t place) const {
    return static_cast<std::size_t>(std::ranges::count(places().first(place), Seat::device, &Place::seat));
}

SeatDevice Lineup::device_at(std::size_t place) const {
    return places_.at(place).seat == Seat::device ? devices_.of(people_before(place)) : SeatDevice{};
}

std::optional<std::size_t> Lineup::place_of(SeatDevice device) const {
    const std::optional<std::size_t> person = devices_.player_of(device);
    return person ? std::optional{local_players(seats())[*person]} : std::nullopt;
}

} // namespace kw
