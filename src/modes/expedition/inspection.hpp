#pragma once

#include "engine/draw/camera.hpp"
#include "modes/expedition/sim/world.hpp"
#include "modes/inspection.hpp"

namespace kw::expedition {

Inspection inspection_of(const World& world, const Rect& view);

} // namespace kw::expedition
