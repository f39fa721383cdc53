#pragma once

#include "modes/arcade/sim/world.hpp"

namespace kw::arcade {

/// Finds what hit what in the tick just moved, and deals with each hit in the order of their moments.
void resolve_collisions(World& world, Events& events);

} // namespace kw::arcade
