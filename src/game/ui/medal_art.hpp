#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// `rank` is 1 for bronze, up to 3 for gold, and has that many pips. One that is not `earned` is faint.
void draw_medal(Layer& layer, Vec2 centre, float radius, int rank, bool earned);

} // namespace kw
