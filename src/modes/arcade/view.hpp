#pragma once

#include "draw/effects.hpp"
#include "modes/arcade/world.hpp"

namespace kw::arcade {

/// Draws the field and the HUD, `alpha` of the way through the last tick.
void view(const World& world, const Effects& effects, float alpha, Frame& frame);

} // namespace kw::arcade
