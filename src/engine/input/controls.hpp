#pragma once

#include "engine/core/pool.hpp"
#include "engine/input/aim.hpp"
#include "engine/input/bindings.hpp"
#include "engine/input/input_event.hpp"
#include "engine/sim/command.hpp"

namespace kw {

/// A stick's position with the round dead zone cut out, and the rest stretched to start from nothing.
Vec2 without_dead_zone(Vec2 stick, float dead_zone);

/// The role whose controls do this action.
Role role_for(Action action);

/// A finger's stick turns the ship to face its way, and from this tilt thrusts too.
inline constexpr float finger_thrust_tilt = 0.88f;

/// How the player likes the controls to answer.
struct Handling {
    float dead_zone = 0;
    float sensitivity = 1;
    bool point_to_steer = false;
    bool aim_assist = false;
    EnumArray<Role, bool> toggles{}; ///< One press holds such a role, and the next lets go.
};

/// What the controls need to know of the game on the screen.
struct Helm {
    struct Ship {
        float heading = 0;
        float turn = 0; ///< In one tick, at most.
    };

    Vec2 ship_on_page{};   ///< What a pointer aims from.
    bool choosing = false; ///< The controls pick a card, and do not fly.
    std::array<Ship, max_players> ships{};
    std::span<const Vec2> targets{}; ///< As offsets from the ship.
};

/// Turns keys, buttons and sticks into commands. It follows events, since polling would miss a tap
/// that falls between two polls.
class Controls {
public:
    void handle(const ButtonEvent& event);
    void handle(const StickEvent& event);
    void handle(const PadEvent& event);
    void handle(const PointerEvent& event) {
        aim_.point(event.position);
        pointer_used_ = true;
    }

    /// A stick on a touch screen. It is the first player's.
    void tilt_by_finger(Vec2 tilt, bool right) { (right ? fingers_.right_stick : fingers_.stick) = tilt; }

    /// Points at a card, and leaves no pointer behind.
    void tap(Vec2 place) { tapped_ = place; }

    /// Whether a button on a touch screen is held, or toggled on.
    bool is_on(Control button) const;

    /// Notes which device is in the player's hands, from a press that a menu took.
    void notice(const ButtonEvent& event);

    /// Begins a run, with no toggle on, and hands out the pads. Alone, a player has them all. Two have one
    /// each, and a single pad goes to the second player, leaving the first the keyboard.
    void seat(Seating seating);

    /// For when releases will not be heard, as after Alt+Tab.
    void release_all();

    /// Forgets presses that no tick has taken, such as those made in a menu.
    void forget_presses() { pressed_.clear(); }

    /// The commands for the next tick.
    Commands take(const Bindings& bindings, const Handling& handling, const Helm& helm = {});

    /// Whether the first player is holding a control for this role, or has toggled it on.
    bool holds(Role role, const Bindings& bindings) const;
    std::optional<Vec2> pointer() const { return aim_.pointer(); }

    std::optional<Role> role_of(const ButtonEvent& event, std::size_t player, const Bindings& bindings) const;

    /// The pad that this player is flying with, if any.
    std::optional<PadId> pad_of(std::size_t player) const;

private:
    struct Pad {
        PadId id = 0;
        Vec2 stick{};
        Vec2 right_stick{};
        std::optional<std::size_t> player{};
    };

    bool drives(PadId pad, std::size_t player) const;
    Command buttons_of(std::size_t player, const Bindings& bindings, bool choosing);
    void steer(std::size_t player, Vec2 stick, const Helm& helm, Command& command);
    void follow_fingers(const Helm& helm, Command& command);
    std::int16_t twin_stick_aim(const Bindings& bindings, const Handling& handling, const Helm& helm);
    Vec2 stick_of(std::size_t player, Vec2 Pad::*stick, float dead_zone);

    Seating seating_;
    EnumArray<Role, bool> toggles_{};
    std::array<EnumArray<Role, bool>, max_players> toggled_on_{};
    std::array<bool, max_players>
        took_card_{}; ///< With a press of fire that is still down, and must not shoot.
    bool was_choosing_ = false;
    Aim aim_;
    bool pointer_used_ = false;
    Pool<Pad, 16> pads_;
    Pad fingers_;
    std::optional<Vec2> tapped_;
    Pool<ButtonEvent, 32> held_;
    Pool<ButtonEvent, 32> pressed_;
    std::optional<PadId> pad_in_use_;
};

} // namespace kw
