#pragma once

#include "engine/core/time.hpp"
#include "engine/core/vec.hpp"
#include "engine/input/control.hpp"

#include <variant>
#include <vector>

namespace kw {

/// Stays with a pad until it is unplugged.
using PadId = std::int32_t;

/// Identifies a pad each time that it connects. Pads of one model share it if they give no serial number.
using PadIdentity = std::size_t;

struct ButtonEvent {
    Control control = Key{};
    bool down = false;
    PadId pad = 0;
    bool alt = false;
};

/// A stick, from -1 to 1 on each axis, before any dead zone.
struct StickEvent {
    PadId pad = 0;
    Vec2 position{};
    bool right = false;
};

/// In units of the page, whatever the window's size or density.
struct PointerEvent {
    Vec2 position{};
};

using FingerId = std::int64_t;

/// In the screen's points, since a thumb is as wide whatever the page's scale.
struct TouchEvent {
    enum class Phase : std::uint8_t { down, moved, up };

    FingerId finger = 0;
    Phase phase = Phase::down;
    Vec2 position{};
};

/// The window's size in points, and the part of it that no notch or rounded corner hides.
struct ScreenEvent {
    Vec2 size{};
    Vec2 safe_min{};
    Vec2 safe_max{};
    bool for_fingers = false;   ///< Touch is known to be its main input, even before it is touched.
    bool has_fullscreen = true; ///< The window can be made to fill the screen.

    bool operator==(const ScreenEvent&) const = default;
};

struct WheelEvent {
    int steps = 0; ///< Away from the player is positive.

    Control control() const { return steps > 0 ? MouseButton::wheel_up : MouseButton::wheel_down; }
};

struct TextEvent {
    char32_t character = 0;
};

/// Whose names are printed on a pad.
enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };

struct PadEvent {
    PadId pad = 0;
    bool connected = false;
    PadFamily family = PadFamily::xbox;
    PadIdentity identity = 0;
};

/// A button was pressed on a joystick that there is no mapping for.
struct UnknownPadEvent {
    std::string name{};
};

/// What the keyboard's layout prints on the keys that type a character.
struct LayoutEvent {
    std::vector<std::pair<Key, char32_t>> characters{};
};

/// A file was dropped on the window. Its name is UTF-8.
struct DropEvent {
    std::string path{};
    std::string text{}; ///< With no path, the text that was dropped, or the link that was followed.
};

/// What the clipboard holds, in UTF-8.
struct PasteEvent {
    std::string text{};
};

/// `made_fullscreen` and `made_windowed` are the doing of the window manager.
enum class WindowEvent : std::uint8_t {
    focus_lost,
    hidden,
    shown,
    changed,
    closed,
    made_fullscreen,
    made_windowed,
    focus_gained
};

/// Everything that the player or the system does arrives as one of these, so tests can do it too.
struct InputEvent {
    using What =
        std::variant<ButtonEvent, StickEvent, PointerEvent, WheelEvent, TextEvent, PadEvent, UnknownPadEvent,
                     LayoutEvent, DropEvent, WindowEvent, TouchEvent, ScreenEvent, PasteEvent>;

    Time time{};
    What what{};
};

/// The one thing that goes back to a device.
struct Rumble {
    PadId pad = 0;
    float strength = 0; ///< Strength, from 0 to 1. A stronger rumble also lasts longer.
};

} // namespace kw
