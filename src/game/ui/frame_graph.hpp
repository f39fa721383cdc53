#pragma once

#include "engine/draw/frame.hpp"

namespace kw {

/// The overlay that shows how long recent frames took.
class FrameGraph {
public:
    void note(Time frame_time);
    void draw(Layer& layer, const Palette& palette) const;

private:
    std::array<float, 120> milliseconds_{}; ///< Oldest first.
};

} // namespace kw
