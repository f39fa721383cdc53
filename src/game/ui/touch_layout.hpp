// Where the controls for fingers are. All lengths are in the screen's points, which a browser calls CSS
// pixels.
#pragma once

#include "engine/core/pool.hpp"
#include "engine/input/bindings.hpp"
#include "engine/input/input_event.hpp"
#include "modes/mode.hpp"

namespace kw {

/// Nothing that a finger must hit is smaller.
inline constexpr float least_target = 44;

struct TouchButton {
    Role role = Role::pause;
    std::string_view name{}; ///< Already translated.
    Vec2 centre{};
    float radius = 0;
};

/// Pause, and one for each of the ship's actions that no stick does.
Pool<TouchButton, 10> touch_buttons(const ShipControls& ship, const ScreenEvent& screen,
                                    Handedness hand = Handedness::right);

/// How far in from their side the buttons reach, as a place across the screen.
float inner_edge_of_buttons(const ShipControls& ship, const ScreenEvent& screen, Handedness hand);

/// How far a finger goes for a full tilt.
float stick_reach(const ScreenEvent& screen);

/// Where a stick is shown until a finger takes it somewhere else.
Vec2 stick_home(const ScreenEvent& screen, bool aims, Handedness hand);

/// What does this, for a hint: a button's name, or such as "Left thumb".
std::string_view touch_control_for(const ShipControls& ship, Role role, Handedness hand);

} // namespace kw
