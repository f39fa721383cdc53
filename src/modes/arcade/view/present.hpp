#pragma once

#include "modes/arcade/sim/world.hpp"
#include "modes/presentation.hpp"

namespace kw::arcade {

/// Gives each event of the last tick its particles, shake and sound.
void present(const World& world, const Events& events, Presentation& presentation);

} // namespace kw::arcade
