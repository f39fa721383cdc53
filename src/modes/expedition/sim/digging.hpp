#pragma once

#include "engine/core/rng.hpp"
#include "modes/expedition/sim/sector.hpp"

namespace kw::expedition {

/// Hollows out and furnishes the chambers of a sector whose layout is settled, and joins them by tunnels.
/// Afterwards a square of three tiles by three can slide from the start over every open tile.
void dig(Sector& sector, Rng& rng);

} // namespace kw::expedition
