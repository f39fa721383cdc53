// Ways to make the outline of a ship or an enemy.
#pragma once

#include "engine/core/geometry.hpp"

namespace kw {

/// An outline from one half of it, mirrored in the x axis.
Outline mirrored(const Outline& side);

/// Corners at even angles, every second one at the `inner` radius.
Outline star(int corners, float outer, float inner);

} // namespace kw
