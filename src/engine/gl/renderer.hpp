#pragma once

#include "engine/gl/afterglow.hpp"
#include "engine/gl/canvas_pass.hpp"

namespace kw::gl {

/// Turns a Frame into pixels. It needs a current context, with its driver loaded.
class Renderer {
public:
    void draw(const Frame& frame, Quality quality, const Surface& surface);

    /// Draws off screen and reads the result. A window's own pixels cannot be trusted to read back.
    Image picture(const Frame& frame, Quality quality, Size size);

private:
    LineBatch lines_;
    FillBatch fills_;
    std::optional<CanvasPass> canvas_;
    std::optional<Afterglow> afterglow_;
    std::optional<Target> picture_target_;
};

} // namespace kw::gl
