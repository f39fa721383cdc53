#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kw {

/// A key by its place on the keyboard, whatever the layout prints on it, so that bindings work on any
/// layout. The values are USB usage numbers, as SDL's scancodes are. Only keys that the code mentions
/// are named, after a US keyboard.
enum class Key : std::uint16_t {
    a = 4,
    c = 6,
    d = 7,
    e = 8,
    f = 9,
    h = 11,
    k = 14,
    l = 15,
    m = 16,
    p = 19,
    q = 20,
    r = 21,
    s = 22,
    v = 25,
    w = 26,
    x = 27,
    z = 29,
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    caps_lock = 57,
    f3 = 60,
    f4 = 61,
    f5 = 62,
    f11 = 68,
    f12 = 69,
    print_screen = 70,
    scroll_lock = 71,
    pause = 72,
    insert = 73,
    home = 74,
    page_up = 75,
    erase = 76,
    end = 77,
    page_down = 78,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    num_lock = 83,
    keypad_enter = 88,
    menu = 101,
    left_control = 224,
    left_shift = 225,
    left_alt = 226,
    left_meta = 227,
    right_control = 228,
    right_shift = 229,
    right_alt = 230,
    right_meta = 231,
};

/// A step of the wheel is a tap.
enum class MouseButton : std::uint16_t { left = 1, middle, right, fourth, fifth, wheel_up = 32, wheel_down };

/// In SDL's order, with the triggers added as buttons.
enum class PadButton : std::uint16_t {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    left_stick,
    right_stick,
    left_shoulder,
    right_shoulder,
    up,
    down,
    left,
    right,
    left_trigger = 30,
    right_trigger,
};

enum class Device : std::uint8_t { keyboard, mouse, pad, touch };

constexpr std::uint16_t code_count(Device device) {
    if (device == Device::keyboard) {
        return 512;
    }
    return device == Device::mouse ? 34 : 32;
}

/// Anything that can be pressed.
struct Control {
    Device device;
    std::uint16_t code;

    constexpr Control(Device kind, std::uint16_t number) : device(kind), code(number) {}
    constexpr Control(Key key) : Control(Device::keyboard, static_cast<std::uint16_t>(key)) {}
    constexpr Control(MouseButton button) : Control(Device::mouse, static_cast<std::uint16_t>(button)) {}
    constexpr Control(PadButton button) : Control(Device::pad, static_cast<std::uint16_t>(button)) {}

    bool operator==(const Control&) const = default;
};

/// A control's name in the settings file, such as "Left Shift", "Mouse right" or "Pad A".
std::string name_of(Control control);

/// The reverse, in any letter case.
std::optional<Control> control_named(std::string_view name);

} // namespace kw
