#pragma once

#include "engine/draw/governor.hpp"
#include "engine/gl/afterglow.hpp"
#include "engine/gl/canvas_pass.hpp"

namespace kw::gl {

/// Turns a Frame into pixels. It needs a current context, with its driver loaded.
class Renderer {
public:
    Renderer() : Renderer(embedded_in({"shaders/"})) {}
    explicit Renderer(Sources shaders) : shaders_(std::move(shaders)) {}

    /// Some shaders are compiled only when first needed. This throws Failure now if one of those is wrong.
    void check_shaders() const;

    void draw(const Frame& frame, Quality quality, const Surface& surface,
              Sharpness sharpness = Sharpness::sharp);

    /// Draws off screen and reads the result. A window's own pixels cannot be trusted to read back.
    Image picture(const Frame& frame, Quality quality, Size size, Sharpness sharpness = Sharpness::sharp);

private:
    /// The paper, the canvas, the backdrop and the field's fills.
    void draw_behind_lines(const Frame& frame, const Stroke& stroke, Size picture, const Surface& surface);

    Sources shaders_;
    LineBatch lines_{shaders_};
    FillBatch fills_{shaders_};
    std::optional<CanvasPass> canvas_;
    std::optional<Afterglow> afterglow_;
    std::optional<HalfPicture> soft_;
    std::optional<Target> picture_target_;
};

} // namespace kw::gl
