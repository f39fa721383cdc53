#pragma once

#include "modes/arcade/sim/world.hpp"

namespace kw::arcade {

/// Steers, moves and fires the saucer, if one is on the field.
void fly_saucer(World& world, Events& events);

/// Decides when the next one is announced, and when it arrives.
void call_saucer(World& world, Events& events);

/// Takes the saucer off the field, and starts the wait for the next.
void dismiss_saucer(World& world);

} // namespace kw::arcade
