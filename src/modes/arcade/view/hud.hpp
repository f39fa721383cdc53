#pragma once

#include "engine/draw/effects.hpp"
#include "modes/arcade/sim/world.hpp"

namespace kw::arcade {

/// Score, lives, wave, hyperspace charge and the banner of a new wave.
void draw_hud(const World& world, const Effects& effects, Frame& frame);

} // namespace kw::arcade
