#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/core/trig.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace kw {

/// The buttons that a mode can give a meaning to. `special` is hyperspace, or a bomb, or whatever else the
/// mode says. Replays store these as bit numbers: add to the end, never reorder.
// clang-format off
enum class Action : std::uint8_t {
    left, right, thrust, fire, special, autofire, up, down, dash, parry, swap, take, grab, last = grab
};
// clang-format on

inline constexpr EnumArray<Action, std::string_view> action_names{{"left", "right", "thrust", "fire",
                                                                   "hyperspace", "autofire", "up", "down",
                                                                   "dash", "parry", "swap", "take", "grab"}};

struct Actions {
    std::uint16_t bits = 0;

    static constexpr Actions all() { return {UINT16_MAX}; }

    constexpr bool has(Action action) const { return (bits & bit(action)) != 0; }
    constexpr void add(Action action) { bits |= bit(action); }
    constexpr Actions without(Actions other) const {
        return {static_cast<std::uint16_t>(bits & ~other.bits)};
    }
    bool operator==(const Actions&) const = default;

private:
    static constexpr std::uint16_t bit(Action action) {
        return static_cast<std::uint16_t>(1U << static_cast<unsigned>(action));
    }
};

/// All that one player tells the simulation in one tick, whether by hand, script, autopilot or replay.
struct Command {
    static constexpr int stick_full = 127;
    static constexpr int aim_steps = 4096;

    Actions held{};
    Actions pressed{}; ///< Went down since the last tick, even if it is up again.
    std::int8_t stick_x = 0;
    std::int8_t stick_y = 0;
    std::int16_t aim = -1; ///< Angle of aim, in `aim_steps` of a turn from +x toward +y, or -1 for none.

    /// A tap shorter than a tick counts for the whole of that tick.
    constexpr bool active(Action action) const { return held.has(action) || pressed.has(action); }

    /// A shot in this tick is auto-fire's doing, and not the player's.
    constexpr bool fires_automatically() const { return active(Action::autofire) && !active(Action::fire); }

    /// The share of its full rate at which a ship turns, from -1 for left to 1 for right.
    constexpr float steering() const {
        const float keys = (active(Action::right) ? 1.0f : 0.0f) - (active(Action::left) ? 1.0f : 0.0f);
        return std::clamp(keys + static_cast<float>(stick_x) / stick_full, -1.0f, 1.0f);
    }

    constexpr void tap(Action action) {
        held.add(action);
        pressed.add(action);
    }

    bool operator==(const Command&) const = default;
};

inline constexpr std::size_t max_players = 4; ///< Most players in any run. A mode may allow fewer.
inline constexpr std::uint8_t the_player = 0; ///< Index of the player in a mode that has only one.
using Commands = std::array<Command, max_players>;

/// A stick's deflection, from -1 to 1, as a Command holds it.
constexpr std::int8_t quantise_stick(float deflection) {
    return static_cast<std::int8_t>(deflection * Command::stick_full + (deflection < 0 ? -0.5f : 0.5f));
}

/// An angle as a Command holds it.
inline std::int16_t quantise_aim(float angle) {
    return static_cast<std::int16_t>(std::lround(wrap_angle(angle) / tau * Command::aim_steps) %
                                     Command::aim_steps);
}

} // namespace kw
