#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// A row of slanted cells, 6 apart from the middle of its `left` end, and lit up to a share.
inline void draw_meter(Layer& layer, Vec2 left, int cells, float share, Colour colour) {
    for (int cell = 0; cell < cells; ++cell) {
        const Vec2 foot = left + Vec2{6 * cell, 4.5f};
        // The first is lit by any share at all, and the last only by the whole.
        const bool lit =
            cell == cells - 1 ? share >= 1 : static_cast<float>(cell) < share * static_cast<float>(cells - 1);
        layer.line(foot, foot + Vec2{3, -9}, {colour * (lit ? 0.95f : 0.2f), 1.3f, lit ? 0.4f : 0});
    }
}

} // namespace kw
