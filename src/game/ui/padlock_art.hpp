#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// `centre` is the middle of its body, which at a `scale` of 1 is 12 wide.
inline void draw_padlock(Layer& layer, Vec2 centre, float scale, const Palette& palette) {
    const Pen pen{palette[Ink::faint], 0.9f, 0};
    layer.box(Rect{centre, centre}.grown(Vec2{6, 4.5f} * scale), pen);
    layer.arc(centre - Vec2{0, 6 * scale}, 3.8f * scale, pi, pi, pen);
}

} // namespace kw
