// The parts of the aiming arrows that a mode needs if its throws fly by rules of its own.
#pragma once

#include "modes/crossing/view/draw.hpp"

#include <functional>

namespace kw::crossing {

/// The rocks that a ship's next throw or swing would send along its nose.
Pool<const Rock*, 2> aimed_rocks(const World& world, const Ship& ship);

/// Turns a rock before each tick of its flight. It returns false where the flight ends.
using Steering = std::function<bool(Body& body)>;

/// Arrows along the way that a ship's throw would fly in this many ticks, or until its second bounce.
void draw_flight(const Scene& scene, const Ship& ship, const Rock& rock, int ticks, Colour colour,
                 const Steering& steer = {});

} // namespace kw::crossing
