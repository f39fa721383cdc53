#pragma once

#include "engine/physics/body.hpp"
#include "engine/sim/command.hpp"

namespace kw {

struct Flight {
    float turn_rate = 0;
    float thrust = 0;
    float kept_per_tick = 1; ///< The share of its speed that drag leaves a ship.
    float top_speed = 0;
};

inline constexpr float pointing_up = 1.5f * pi;

/// Turns a command into spin and velocity. `drift` then moves the ship.
void steer(Body& ship, const Command& command, const Flight& flight, const Space& space);

} // namespace kw
