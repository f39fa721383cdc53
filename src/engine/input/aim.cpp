#include "engine/input/aim.hpp"

#include "engine/sim/command.hpp"
#include <algorithm>

namespace kw {

std::int16_t Aim::take(Vec2 ship, Vec2 stick, Vec2 keys) {
    if (keys != Vec2{}) {
        // From one held key to the next the aim swings, so that keys reach the angles between their eight.
        constexpr float swing = radians(2.5f);
        const float turn = keyed_ ? turn_between(*keyed_, angle_of(keys)) : pi;
        keyed_ = std::abs(turn) > radians(80) ? angle_of(keys) : *keyed_ + std::clamp(turn, -swing, swing);
        pointer_.reset();
        return quantise_aim(*keyed_);
    }
    keyed_.reset();
    // A stick that is springing back to its centre points anywhere.
    if (glm::length(stick) > 0.25f) {
        pointer_.reset();
        return quantise_aim(angle_of(stick));
    }
    return pointer_ ? quantise_aim(angle_of(*pointer_ - ship)) : Command{}.aim;
}

} // namespace kw
