#pragma once

#include "modes/arcade/world.hpp"

namespace kw::arcade {

/// The autopilot's command for this ship. It has no memory, so it can take over at any tick.
Command pilot(const World& world, const Ship& ship);

} // namespace kw::arcade
