#include "engine/draw/frame.hpp"

#include "engine/core/trig.hpp"

namespace kw {

void Layer::line(Vec2 a, Vec2 b, const Pen& pen) {
    if (scrolls) {
        const Vec2 centre = camera.view().centre();
        const Vec2 from = scrolls->delta(centre, a);
        const Vec2 to = from + (b - a);
        const Vec2 outside = glm::max(glm::min(from, to), -glm::max(from, to)) - camera.extent * 0.52f;
        if (outside.x < 0 && outside.y < 0) {
            segments.push_back({centre + from, centre + to, pen});
        }
        return;
    }
    if (!wraps) {
        segments.push_back({a, b, pen});
        return;
    }
    // Keep each copy, a whole view apart, that reaches into the view with its halo. Most lines have one.
    const Rect view = camera.view().grown(camera.extent * 0.02f);
    const glm::ivec2 first{glm::ceil((view.min - glm::max(a, b)) / camera.extent)};
    const glm::ivec2 last{glm::floor((view.max - glm::min(a, b)) / camera.extent)};
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const Vec2 shift = Vec2{column, row} * camera.extent;
            segments.push_back({a + shift, b + shift, pen});
        }
    }
}

void Layer::outline(const Outline& corners, const Pen& pen) {
    for_each_edge(corners, [&](Vec2 a, Vec2 b) { line(a, b, pen); });
}

void Layer::box(const Rect& rect, const Pen& pen) {
    outline({rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}}, pen);
}

void Layer::ring(Vec2 centre, float radius, const Pen& pen) {
    arc(centre, radius, 0, tau, pen);
}

void Layer::dashes(Vec2 a, Vec2 b, float pitch, const Pen& pen) {
    const float count = std::ceil(glm::distance(a, b) / pitch);
    for (int dash = 0; dash < static_cast<int>(count); ++dash) {
        const float start = static_cast<float>(dash) * pitch;
        line(a + unit(b - a) * start, a + unit(b - a) * std::min(start + 0.55f * pitch, glm::distance(a, b)),
             pen);
    }
}

void Layer::arc(Vec2 centre, float radius, float from, float turn, const Pen& pen) {
    // Enough sides to look round at its size on the page, and no more.
    const float page_radius = radius * page_size.y / camera.extent.y;
    const float all_round = std::clamp(std::floor(4 * std::sqrt(std::max(page_radius, 0.0f))), 8.0f, 48.0f);
    const int sides = static_cast<int>(std::ceil(all_round * (std::abs(turn) / tau)));
    const Vec2 step = direction(turn / static_cast<float>(std::max(sides, 1)));
    Vec2 spoke = direction(from) * radius;
    for (int side = 0; side < sides; ++side) {
        const Vec2 next = rotated(spoke, step);
        line(centre + spoke, centre + next, pen);
        spoke = next;
    }
}

void Layer::fill(const Outline& corners, Colour colour, float opacity) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const Vec2 corner : {corners[0], corners[i - 1], corners[i]}) {
            fills.push_back({corner, {colour, opacity}});
        }
    }
}

void Layer::shade(const Rect& rect, float opacity) {
    fill({rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}}, {}, opacity);
}

void Layer::clear() {
    camera = {};
    brightness = 1;
    wraps = false;
    scrolls.reset();
    fills.clear();
    segments.clear();
}

Frame::Frame() {
    // More than any frame of ordinary play needs. A busier one grows the vector, and still draws whole.
    for (Layer* layer : {&sky, &field, &hud, &menu, &overlay}) {
        layer->segments.reserve(8192);
        layer->fills.reserve(8192);
    }
}

void Frame::clear() {
    background = {};
    canvas.pixels.clear();
    for (Layer* layer : {&sky, &field, &hud, &menu, &overlay}) {
        layer->clear();
    }
}

} // namespace kw
