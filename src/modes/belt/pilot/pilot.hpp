#pragma once

#include "modes/belt/sim/world.hpp"

namespace kw::belt {

/// The autopilot shoots what is about to hit it, flies to ore, and otherwise aims into the thickest patch.
Command autopilot(const World& world, std::size_t player);

} // namespace kw::belt
