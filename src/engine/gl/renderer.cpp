#include "engine/gl/renderer.hpp"

namespace kw::gl {
namespace {

Stroke stroke_for(const Beam& beam, Quality quality, Size picture) {
    constexpr Size reference{1280, 720};
    const float scale = Camera{}.pixels_per_unit(picture) / Camera{}.pixels_per_unit(reference);
    if (quality == Quality::plain) {
        return {.width = beam.width * scale};
    }
    return {beam.width * scale, beam.halo_radius * scale, beam.halo_strength};
}

/// Makes a pass for pictures of this size while it is wanted, and frees it when it is not.
template <class Pass>
void keep_if(bool wanted, std::optional<Pass>& pass, const Sources& shaders, Size picture) {
    if (!wanted) {
        pass.reset();
    } else if (!pass || pass->picture() != picture) {
        pass.emplace(shaders, picture);
    }
}

} // namespace

void Renderer::check_shaders() const {
    const CanvasPass canvas{shaders_};
    const Afterglow afterglow{shaders_, {64, 64}};
}

void Renderer::draw_behind_lines(const Frame& frame, const Stroke& stroke, Size picture,
                                 const Surface& surface) {
    const Size margin = margin_of(frame.sky.camera, picture, surface);
    if (!frame.paper || margin != Size{}) {
        surface.clear(frame.background);
    }
    if (frame.paper) {
        surface.clear(*frame.paper * frame.sky.brightness, margin);
    }
    if (!frame.canvas.pixels.empty()) {
        (canvas_ ? *canvas_ : canvas_.emplace(shaders_)).draw(frame.canvas, frame.field.brightness, surface);
    }
    for (const Layer* layer : {&frame.sky, &frame.floor}) {
        fills_.draw(*layer, picture, surface);
        lines_.draw(*layer, stroke, picture, surface);
    }
    fills_.draw(frame.field, picture, surface);
}

void Renderer::draw(const Frame& frame, Quality quality, const Surface& surface, Sharpness sharpness) {
    const Size size = surface.size;
    const Stroke stroke = stroke_for(frame.beam, quality, size);
    const bool has_lines = frame.canvas.pixels.empty();
    // With nothing behind the lines, stretching would cost more than it saves.
    const bool has_fills = !frame.sky.fills.empty() || !frame.field.fills.empty();
    const Sharpness taken = has_lines && has_fills ? sharpness : Sharpness::sharp;
    keep_if(has_lines && quality == Quality::full, afterglow_, shaders_, size);
    keep_if(soft_.has_value() || sharpness != Sharpness::sharp, soft_, shaders_, size);

    glDisable(GL_DITHER);
    if (soft_ && taken != Sharpness::sharp) {
        Stroke halved = stroke;
        halved.resolution = HalfPicture::resolution;
        draw_behind_lines(frame, halved, size, soft_->surface());
        halved.parts = taken == Sharpness::soft ? LineParts::halos : LineParts::whole;
        lines_.draw(frame.field, halved, size, soft_->surface());
        glDisable(GL_BLEND);
        soft_->stretch_over(surface);
    } else {
        draw_behind_lines(frame, stroke, size, surface);
    }
    if (afterglow_) {
        afterglow_->draw(frame, lines_, stroke, surface);
    }
    if (taken != Sharpness::coarse) {
        Stroke rest = stroke;
        rest.parts = taken == Sharpness::soft ? LineParts::cores : LineParts::whole;
        lines_.draw(frame.field, rest, size, surface);
    }
    for (const Layer* layer : {&frame.hud, &frame.menu, &frame.touch, &frame.overlay}) {
        fills_.draw(*layer, size, surface);
        lines_.draw(*layer, stroke, size, surface);
    }
}

Image Renderer::picture(const Frame& frame, Quality quality, Size size, Sharpness sharpness) {
    if (!picture_target_ || picture_target_->surface().size != size) {
        picture_target_.emplace(size);
    }
    draw(frame, quality, picture_target_->surface(), sharpness);
    return picture_target_->read();
}

} // namespace kw::gl
