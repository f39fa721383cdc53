#pragma once

#include <cstdint>

namespace kw {

/// A key by its place on the keyboard, whatever the layout prints on it. The values are USB usage
/// numbers, as SDL's scancodes are; only the keys that the code mentions are named.
enum class Key : std::uint16_t {
    a = 4,
    d = 7,
    h = 11,
    q = 20,
    s = 22,
    w = 26,
    enter = 40,
    escape = 41,
    space = 44,
    f11 = 68,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
};

} // namespace kw
