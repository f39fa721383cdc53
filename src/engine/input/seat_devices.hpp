#pragma once

#include "engine/input/bindings.hpp"
#include "engine/input/input_event.hpp"

#include <optional>
#include <vector>

namespace kw {

/// What one person holds. A half of the keyboard is the whole of it, and the mouse, while nobody has the
/// other.
struct SeatDevice {
    enum class Kind : std::uint8_t { none, pad, left_keys, right_keys, touch };

    Kind kind = Kind::none;
    PadId pad = 0;

    bool is_keys() const { return kind == Kind::left_keys || kind == Kind::right_keys; }

    /// These two are for a half of the keyboard.
    SeatDevice other_half() const { return {kind == Kind::left_keys ? Kind::right_keys : Kind::left_keys}; }
    Scheme half_scheme() const { return kind == Kind::left_keys ? Scheme::first : Scheme::second; }

    bool operator==(const SeatDevice&) const = default;
};

/// The device that a button is on. A key is in the half that binds it. Failing that, W, A, S, D and Space are
/// in the left half, and every other key and the mouse in the right.
SeatDevice device_of(const ButtonEvent& button, const Bindings& bindings);

/// The device of each local player, where each has one of their own. A seat whose pad has gone waits for it,
/// or for another.
class SeatDevices {
public:
    /// A pad that comes back gets the seat that it left. If it looks like the pads of several seats, it is a
    /// spare until it is pressed.
    void connect(PadId pad, PadIdentity identity);
    void disconnect(PadId pad);

    /// Connects and disconnects pads until it has those of `other`. True if that changes anything.
    bool follow_pads(const SeatDevices& other);

    bool is_connected(PadId pad) const;

    std::size_t size() const { return seats_.size(); }

    /// Its kind is `none` for a seat that is waiting, or is not there.
    SeatDevice of(std::size_t player) const { return player < size() ? seats_[player].device : SeatDevice{}; }
    std::optional<std::size_t> player_of(SeatDevice device) const;

    /// The waiting seat that a spare device would take: the first that a pad like it has left, or else the
    /// first.
    std::optional<std::size_t> seat_waiting_for(SeatDevice device = {}) const;

    /// A half of the keyboard that nobody has.
    std::optional<SeatDevice> free_keys() const;

    /// The bindings that a player flies by. Pads beyond the second have those of a lone player.
    Scheme scheme_of(std::size_t player) const;

    void give(std::size_t player, SeatDevice device) { seats_.at(player) = {device}; }
    void insert(std::size_t player, SeatDevice device);
    void erase(std::size_t player);

    /// Seats so many afresh. If there are too few pads, the first players have the keyboard or, `by_touch`,
    /// the first has the screen. The last may be left waiting.
    void hand_out(std::size_t players, bool by_touch);

    /// Makes each seat that has a pad wait for one.
    void take_pads_back();

private:
    struct Pad {
        PadId id = 0;
        PadIdentity identity = 0;

        bool operator==(const Pad&) const = default;
    };

    struct Place {
        SeatDevice device{};
        std::optional<PadIdentity> awaited{}; ///< The pad that was disconnected from this seat.
    };

    std::vector<Pad> pads_; ///< The connected pads, oldest first.
    std::vector<Place> seats_;
};

} // namespace kw
