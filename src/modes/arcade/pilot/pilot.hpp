#pragma once

#include "modes/arcade/sim/world.hpp"

namespace kw::arcade {

/// The autopilot's command for this player. It has no memory, so it can take over at any tick.
Command autopilot(const World& world, std::size_t player);

} // namespace kw::arcade
