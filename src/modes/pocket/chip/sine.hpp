#pragma once

#include "modes/pocket/chip/array.hpp"

namespace kw::pocket {

/// 256 times the sine, rounded, of 0 to 90 degrees.
inline constexpr Array<short, 91> quarter_wave{
    {0,   4,   9,   13,  18,  22,  27,  31,  36,  40,  44,  49,  53,  58,  62,  66,  71,  75,  79,
     83,  88,  92,  96,  100, 104, 108, 112, 116, 120, 124, 128, 132, 136, 139, 143, 147, 150, 154,
     158, 161, 165, 168, 171, 175, 178, 181, 184, 187, 190, 193, 196, 199, 202, 204, 207, 210, 212,
     215, 217, 219, 222, 224, 226, 228, 230, 232, 234, 236, 237, 239, 241, 242, 243, 245, 246, 247,
     248, 249, 250, 251, 252, 253, 254, 254, 255, 255, 255, 256, 256, 256, 256}};

/// 256 times the sine of any whole number of degrees.
constexpr int sine(int degrees) {
    const int angle = wrapped(degrees, 360);
    const int half = angle % 180;
    const int value = quarter_wave[half <= 90 ? half : 180 - half];
    return angle < 180 ? value : -value;
}

constexpr int cosine(int degrees) {
    return sine(degrees + 90);
}

} // namespace kw::pocket
