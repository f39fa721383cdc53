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

} // namespace

void Renderer::check_shaders() const {
    const CanvasPass canvas{shaders_};
    const Afterglow afterglow{shaders_, {64, 64}};
}

void Renderer::draw(const Frame& frame, Quality quality, const Surface& surface) {
    const Stroke stroke = stroke_for(frame.beam, quality, surface.size);
    if (quality != Quality::full || !frame.canvas.pixels.empty()) {
        afterglow_.reset();
    } else if (!afterglow_ || afterglow_->size() != surface.size) {
        afterglow_.emplace(shaders_, surface.size);
    }

    glDisable(GL_DITHER);
    const Size margin{glm::round(frame.sky.camera.to_pixels(frame.sky.camera.origin, surface.size))};
    if (!frame.paper || margin != Size{}) {
        surface.clear(frame.background);
    }
    if (frame.paper) {
        surface.clear(*frame.paper * frame.sky.brightness, margin);
    }
    if (!frame.canvas.pixels.empty()) {
        (canvas_ ? *canvas_ : canvas_.emplace(shaders_)).draw(frame.canvas, frame.field.brightness, surface);
    }
    for (const Layer* layer :
         {&frame.sky, &frame.floor, &frame.field, &frame.hud, &frame.menu, &frame.touch, &frame.overlay}) {
        fills_.draw(*layer, surface);
        if (afterglow_ && layer == &frame.field) {
            afterglow_->draw(frame, lines_, stroke, surface);
        }
        lines_.draw(*layer, stroke, surface.size, surface);
    }
}

Image Renderer::picture(const Frame& frame, Quality quality, Size size) {
    if (!picture_target_ || picture_target_->surface().size != size) {
        picture_target_.emplace(size);
    }
    draw(frame, quality, picture_target_->surface());
    return picture_target_->read();
}

} // namespace kw::gl
