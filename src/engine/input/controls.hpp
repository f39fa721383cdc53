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

    /// Notes which device is in the player's hands, from a press that a menu took.
    void notice(const ButtonEvent& event);

    /// Hands out the pads. Alone, a player has them all. Two have one each, and a single pad goes to the
    /// second player, leaving the first the keyboard.
    void seat(Seating seating);

    /// For when releases will not be heard, as after Alt+Tab.
    void release_all();

    /// Forgets presses that no tick has taken, such as those made in a menu.
    void forget_presses() { pressed_.clear(); }

    /// The commands for the next tick. A pointer aims from `ship`, which is a place on the page. Without twin
    /// sticks it aims only if it is `wanted`, and has just moved or clicked.
    Commands take(const Bindings& bindings, float dead_zone, Vec2 ship = {}, bool wanted = false);

    /// Whether the first player is holding a control for this role.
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
    Actions actions_of(const Pool<ButtonEvent, 32>& buttons, std::size_t player,
                       const Bindings& bindings) const;

    Vec2 stick_of(std::size_t player, Vec2 Pad::*stick, float dead_zone);

    Seating seating_;
    Aim aim_;
    bool pointer_used_ = false;
    Pool<Pad, 16> pads_;
    Pool<ButtonEvent, 32> held_;
    Pool<ButtonEvent, 32> pressed_;
    std::optional<PadId> pad_in_use_;
};

} // namespace kw
