#pragma once

#include "modes/arcade/sim/world.hpp"
#include "modes/stage.hpp"

namespace kw::arcade {

/// Gives each event of the last tick its particles, shake and sound.
void show(const World& world, const Events& events, Stage& stage);

} // namespace kw::arcade
