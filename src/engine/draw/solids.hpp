#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// A rock with a dark body, whose facets catch the light as it turns. The whole of its outline must be in
/// sight of its `centre`. `warmth`, from 0 to 1, lights it from within.
void draw_solid(Layer& layer, const Outline& outline, Vec2 centre, const Pen& pen, float warmth = 0);

/// Fills any outline that does not cross itself with one opaque colour.
void fill_body(Layer& layer, Outline outline, Colour colour);

} // namespace kw
