#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/input/control.hpp"
#include "engine/sim/command.hpp"

#include <span>
#include <vector>

namespace kw {

/// What a control can be bound to.
// clang-format off
enum class Role : std::uint8_t {
    left, right, thrust, fire, special, pause,
    up, down, aim_left, aim_right, aim_up, aim_down, dash, parry, swap, take, map, grab, restart,
    last = restart
};
// clang-format on

inline constexpr EnumArray<Role, std::string_view> role_names{
    {"left", "right", "thrust", "fire", "hyperspace", "pause", "up", "down", "aim_left", "aim_right",
     "aim_up", "aim_down", "dash", "parry", "swap", "take", "map", "grab", "restart"}};

/// A button on a touch screen is its role, and needs no binding.
constexpr Control touch_control(Role role) {
    return {Device::touch, static_cast<std::uint16_t>(role)};
}

/// Which side of a touch screen has the buttons, and with twin sticks the aim. The other side has the stick
/// that steers.
enum class Handedness : std::uint8_t { right, left };

/// A set of bindings. One player at a machine has the whole keyboard, and two have a half each. A twin-stick
/// ship has other roles.
enum class Scheme : std::uint8_t { solo, first, second, twin_stick, last = twin_stick };

std::span<const Role> roles_of(Scheme scheme);

/// What the screens call a role, in the language in use.
std::string_view title_of(Scheme scheme, Role role);

/// How many people fly at this machine, and what kind of ship. Throughout engine/input, a `player` is an
/// index among those local players, which need not be their index in the run.
struct Seating {
    std::size_t players = 1;
    bool twin_stick = false;
    bool tractor = false; ///< The third button is `grab`, and not `special`.

    /// Each player has one device, which SeatDevices names. Otherwise a lone player has every device, and two
    /// have a half of the keyboard each and share out the pads: see PadSeats.
    bool by_device = false;

    std::array<std::size_t, max_players> numbers{1, 2, 3, 4}; ///< The number that each player's ship shows.

    bool operator==(const Seating&) const = default;

    /// It does not hold for players who are seated `by_device`: see Controls::scheme_of.
    constexpr Scheme scheme_of(std::size_t player) const {
        if (players == 1) {
            return twin_stick ? Scheme::twin_stick : Scheme::solo;
        }
        return player == 0 ? Scheme::first : Scheme::second;
    }
};

/// Each role has these slots.
inline constexpr std::array slot_devices{Device::keyboard, Device::keyboard, Device::mouse, Device::pad,
                                         Device::pad};
using Slots = std::array<std::optional<Control>, slot_devices.size()>;

struct Slot {
    Scheme scheme = Scheme::solo;
    Role role = Role::left;
    std::size_t column = 0;

    bool operator==(const Slot&) const = default;
};

/// The controls for flying. The menus' own are fixed, so no binding can lock a player out of them.
struct Bindings {
    EnumArray<Scheme, EnumArray<Role, Slots>> table = defaults();

    std::optional<Control>& at(Slot slot) { return table[slot.scheme][slot.role][slot.column]; }

    /// A control does one thing at a time: if it is in use, the two slots trade. Gives the other slot.
    std::optional<Slot> bind(Slot slot, Control control);

    /// No ship has both hyperspace and a tractor, so those two may share a control.
    std::optional<Role> role_of(Scheme scheme, Control control, bool tractor = false) const;

    bool operator==(const Bindings&) const = default;

private:
    static EnumArray<Scheme, EnumArray<Role, Slots>> defaults();

    /// The other slots that have this one's control, and may not.
    std::vector<Slot> rivals_of(Slot slot);
};

/// Whether a control always pauses, switches fullscreen or takes a picture, and so cannot be bound.
bool is_reserved(Control control);

} // namespace kw
