#pragma once

#include "modes/arcade/sim/world.hpp"

namespace kw::arcade {

void start_wave(World& world, Events& events);

/// Beats the heart, and brings the next wave once the field has been clear for a moment.
void advance_wave(World& world, Events& events);

/// Adds the two halves of a broken rock, either side of the line of the `blow`.
void split_rock(World& world, const Rock& rock, Vec2 blow);

} // namespace kw::arcade
