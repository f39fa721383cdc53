#include "engine/gl/afterglow.hpp"

#include <algorithm>
#include <utility>

namespace kw::gl {
namespace {

/// The page is always this many texels high in the bloom, so that its reach scales with the picture.
Size bloom_size(Size picture) {
    constexpr float page_texels = 90;
    const float scale = page_texels / (Camera{}.pixels_per_unit(picture) * page_size.y);
    return glm::clamp(Size{Vec2{picture} * scale}, 1, 1024);
}

/// The trails are dimmed once they are due to be multiplied by this. It is under a half, so the last step
/// rounds to black.
constexpr float least_pending_fade = 0.49f;

} // namespace

Afterglow::Afterglow(const Sources& shaders, Size picture)
    : picture_(picture), fade_(shaders, "shaders/screen.vert", "shaders/fade.frag"),
      blur_(shaders, "shaders/screen.vert", "shaders/blur.frag"),
      combine_(shaders, "shaders/screen.vert", "shaders/afterglow.frag"), light_(shaders, picture),
      trails_(light_.surface().size, GL_NEAREST), small_lines_(2 * bloom_size(picture)),
      half_blurred_(bloom_size(picture)), bloom_(bloom_size(picture)) {}

void Afterglow::cover(const Surface& surface) const {
    surface.bind();
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

/// Eight bits cannot be dimmed a little in every frame: they would stop at a dim ghost. So the fading is put
/// off for a while, and new lines are drawn brighter to make up for it.
void Afterglow::update_trails(const Frame& frame, LineBatch& lines, const Stroke& stroke) {
    const auto elapsed = static_cast<float>(std::abs(seconds_in(frame.time - last_time_)));
    last_time_ = frame.time;
    pending_fade_ *= std::exp2(-elapsed / frame.beam.trail_half_life);
    if (pending_fade_ < least_pending_fade) {
        fade_.use();
        fade_.set("kept", std::exchange(pending_fade_, 1.0f));
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ZERO, GL_SRC_COLOR);
        cover(trails_.surface());
        std::shift_right(trail_cells_.begin(), trail_cells_.end(), 1);
        trail_cells_.front() = {};
    }
    trail_cells_.front().add(frame.field, picture_, 4, stroke.width / 2);
    // When the camera moves, everything leaves a trail.
    const float brightness = frame.field.scrolls ? 0.22f : 0.42f;
    lines.draw(frame.field,
               {.width = stroke.width,
                .brightness = brightness / pending_fade_,
                .resolution = HalfPicture::resolution},
               picture_, trails_.surface());
}

void Afterglow::update_bloom(const Frame& frame, LineBatch& lines) const {
    // Drawing the lines again, small, is cheaper than shrinking the picture, and does not shimmer.
    small_lines_.surface().clear({});
    lines.draw(frame.field, {.width = 1.5f}, picture_, small_lines_.surface());
    for (const Layer* text : {&frame.hud, &frame.menu}) {
        lines.draw(*text, {.brightness = 0.3f}, picture_, small_lines_.surface());
    }

    glDisable(GL_BLEND);
    const Vec2 texel = 1.0f / Vec2{small_lines_.surface().size};
    blur_.use();
    blur_.set("stride", Vec2{texel.x, 0});
    blur_.set("strength", 1.0f);
    blur_.set("last_pass", 0);
    small_lines_.bind_texture(GL_TEXTURE0);
    cover(half_blurred_.surface());
    blur_.set("stride", Vec2{0, texel.y});
    blur_.set("strength", frame.beam.bloom_strength);
    blur_.set("last_pass", 1);
    half_blurred_.bind_texture(GL_TEXTURE0);
    cover(bloom_.surface());
}

LitCells Afterglow::lit_cells(const Frame& frame) const {
    constexpr float blur_texels = 6; // As far as blur.frag reaches, in texels of the bloom.
    const float texel = fraction(picture_.y, bloom_.surface().size.y);
    LitCells lit;
    for (const Layer* layer : {&frame.field, &frame.hud, &frame.menu}) {
        lit.add(*layer, picture_, blur_texels * texel, 0.4f * texel);
    }
    for (const LitCells& trail : trail_cells_) {
        lit.add(trail);
    }
    return lit;
}

void Afterglow::draw(const Frame& frame, LineBatch& lines, const Stroke& stroke, const Surface& surface) {
    update_trails(frame, lines, stroke);
    update_bloom(frame, lines);

    combine_.use();
    combine_.set("bloom", 0);
    combine_.set("trails", 1);
    combine_.set("pending_fade", pending_fade_);
    trails_.bind_texture(GL_TEXTURE1);
    bloom_.bind_texture(GL_TEXTURE0);
    const Surface light = light_.surface();
    light.clear({});
    glBindVertexArray(no_vertices_.name());
    glEnable(GL_SCISSOR_TEST);
    lit_cells(frame).for_each_rectangle(light.size, [&](Size least, Size most) {
        glScissor(least.x, light.size.y - most.y, most.x - least.x, most.y - least.y);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    });

    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_ONE, GL_ONE);
    light_.stretch_over(surface);
}

} // namespace kw::gl
