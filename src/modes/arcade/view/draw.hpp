#pragma once

#include "modes/arcade/sim/world.hpp"
#include "modes/presentation.hpp"

namespace kw::arcade {

/// Draws the field and the HUD, `alpha` of the way through the last tick.
void draw(const World& world, const View& view, Frame& frame);

} // namespace kw::arcade
