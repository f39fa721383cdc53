#pragma once

#include "engine/input/seat_devices.hpp"
#include "game/run/seats.hpp"
#include "modes/stage/stage.hpp"

#include <set>

namespace kw {

struct Mode;

/// Who is in each seat of a game that is being set up. There are no gaps: when one leaves, the rest move up.
class Lineup {
public:
    struct Place {
        Seat seat = Seat::device;
        std::size_t ship = 0;    ///< Its place among the mode's ships.
        bool is_assumed = false; ///< Nobody asked for this seat, so it gives way to someone who joins.
    };

    /// What the game allows.
    struct Terms {
        std::size_t most = max_players;
        bool needs_opponent = false;                  ///< A lone player is given a bot to play against.
        std::array<std::size_t, max_players> ships{}; ///< The ship that each seat starts with.
    };

    /// Fits it to another game. Each seat gets its starting ship.
    void reset(const Terms& terms);

    /// Replaces every seat. The people have `devices` if there is one for each, and otherwise wait for
    /// theirs.
    void fill(const Seats& seats, const SeatDevices& devices);

    /// A newcomer takes a seat that is waiting, or an assumed bot's, or an empty one. In a full game they
    /// take the last bot's, or else an assumed player's. False if there is no room.
    bool join(SeatDevice device, bool is_assumed = false);

    /// Gives a person's seat another device.
    void change_device(std::size_t place, SeatDevice device) { devices_.give(people_before(place), device); }

    /// Whether two people with bots can go from being foes to being a team, or back, by `change_sides`.
    bool can_change_sides() const;
    void change_sides() { std::swap(places_.at(1), places_.at(2)); }

    void add_bot();

    /// Makes a bot one level harder. The hardest leaves.
    void raise_bot(std::size_t place);

    void remove(std::size_t place);
    void remove_waiting();
    void choose_ship(std::size_t place, std::size_t ship);

    /// See SeatDevices::follow_pads.
    bool follow_pads(const SeatDevices& connected) { return devices_.follow_pads(connected); }

    std::span<const Place> places() const { return places_; }
    std::size_t most() const { return terms_.most; }
    Seats seats() const;

    const SeatDevices& devices() const { return devices_; }
    SeatDevice device_at(std::size_t place) const;
    Scheme scheme_at(std::size_t place) const { return devices_.scheme_of(people_before(place)); }

    /// The seat that has this device. For no device, it is the first that is waiting.
    std::optional<std::size_t> place_of(SeatDevice device) const;

private:
    std::size_t people_before(std::size_t place) const;
    std::optional<std::size_t> place_for_newcomer() const;
    void erase(std::size_t place);
    void provide_opponent();
    /// A run that is continued hands out the halves in this order, so each person gets their own ship back.
    void put_left_keys_first();

    Terms terms_;
    std::vector<Place> places_;
    SeatDevices devices_; ///< One for each place that is a person's, in order.
};

/// The game and the arena of a match.
struct MatchChoice {
    Goal game = Goal::last_ship;
    SharedStage arena{}; ///< Null for each stock arena in turn.
    bool teams = false;
};

/// What the seating page remembers until the program ends.
struct Party {
    Lineup lineup{};
    MatchChoice match{};
    bool has_played = false; ///< The lineup's devices went to a run, where some may have been replaced.
    std::set<const Mode*> taught{}; ///< The modes that these very people have played to the end.
};

} // namespace kw
