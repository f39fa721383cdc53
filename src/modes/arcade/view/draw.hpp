#pragma once

#include "modes/arcade/sim/world.hpp"
#include "modes/stage.hpp"

namespace kw::arcade {

/// Draws the field and the HUD, `alpha` of the way through the last tick.
void view(const World& world, const Stage& stage, float alpha, Frame& frame);

} // namespace kw::arcade
