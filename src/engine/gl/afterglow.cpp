#include "engine/gl/afterglow.hpp"

namespace kw::gl {
namespace {

/// The page is always this many texels high in the bloom, so that its reach scales with the picture.
Size bloom_size(Size picture) {
    constexpr float page_texels = 180;
    const float scale = page_texels / (Camera{}.pixels_per_unit(picture) * page_size.y);
    return glm::clamp(Size{Vec2{picture} * scale}, 1, 2048);
}

} // namespace

// Eight bits would stop fading at a dim ghost, and show the bloom in bands, so these are half floats.
Afterglow::Afterglow(const Sources& shaders, Size picture)
    : picture_(picture), fade_(shaders, "shaders/screen.vert", "shaders/fade.frag"),
      blur_(shaders, "shaders/screen.vert", "shaders/blur.frag"),
      combine_(shaders, "shaders/screen.vert", "shaders/afterglow.frag"), trails_(picture, GL_RGBA16F),
      bloom_(bloom_size(picture), GL_RGBA16F), half_blurred_(bloom_size(picture), GL_RGBA16F) {}

void Afterglow::cover(const Surface& surface) const {
    surface.bind();
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Afterglow::update_trails(const Frame& frame, const LineBatch& lines, const Stroke& stroke) {
    // When the camera moves, everything leaves a trail.
    const float trail_brightness = frame.field.scrolls ? 0.22f : 0.42f;
    const auto elapsed = static_cast<float>(std::abs(seconds_in(frame.time - last_time_)));
    last_time_ = frame.time;

    fade_.use();
    fade_.set("kept", std::exp2(-elapsed / frame.beam.trail_half_life));
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ZERO, GL_SRC_COLOR);
    cover(trails_.surface());
    lines.draw(frame.field, {.width = stroke.width, .brightness = trail_brightness}, picture_,
               trails_.surface());
}

void Afterglow::update_bloom(const Frame& frame, const LineBatch& lines) const {
    // Drawing the lines again, small, is cheaper than shrinking the picture, and does not shimmer.
    bloom_.surface().clear({});
    lines.draw(frame.field, {.width = 1.5f}, picture_, bloom_.surface());
    for (const Layer* text : {&frame.hud, &frame.menu}) {
        lines.draw(*text, {.brightness = 0.3f}, picture_, bloom_.surface());
    }

    glDisable(GL_BLEND);
    const Vec2 texel = 1.0f / Vec2{bloom_.surface().size};
    blur_.use();
    blur_.set("stride", Vec2{texel.x, 0});
    bloom_.bind_texture(GL_TEXTURE0);
    cover(half_blurred_.surface());
    blur_.set("stride", Vec2{0, texel.y});
    half_blurred_.bind_texture(GL_TEXTURE0);
    cover(bloom_.surface());
}

void Afterglow::draw(const Frame& frame, const LineBatch& lines, const Stroke& stroke,
                     const Surface& surface) {
    update_trails(frame, lines, stroke);
    update_bloom(frame, lines);

    combine_.use();
    combine_.set("bloom", 0);
    combine_.set("trails", 1);
    combine_.set("bloom_strength", frame.beam.bloom_strength);
    trails_.bind_texture(GL_TEXTURE1);
    bloom_.bind_texture(GL_TEXTURE0);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE);
    cover(surface);
}

} // namespace kw::gl
