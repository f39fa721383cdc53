#include "engine/draw/frame.hpp"

namespace kw {

template <class Add>
void Layer::for_each_copy(Vec2 least, Vec2 most, Add add) const {
    if (scrolls) {
        const Vec2 centre = camera.view().centre();
        const Vec2 from = scrolls->delta(centre, least);
        const Vec2 outside = glm::max(from, -(from + (most - least))) - camera.extent * 0.52f;
        if (outside.x < 0 && outside.y < 0) {
            // A whole number of fields, so that shapes that share an edge still do.
            add(glm::round((centre + from - least) / scrolls->size) * scrolls->size);
        }
        return;
    }
    if (!wraps) {
        add(Vec2{});
        return;
    }
    // Keep each copy, a whole view apart, that reaches into the view with its halo. Most shapes have one.
    const Rect view = camera.view().grown(camera.extent * 0.02f);
    const glm::ivec2 first{glm::ceil((view.min - most) / camera.extent)};
    const glm::ivec2 last{glm::floor((view.max - least) / camera.extent)};
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            add(Vec2{column, row} * camera.extent);
        }
    }
}

void Layer::note_writing(std::string_view text, const Rect& box, std::size_t first) {
    writings.push_back({box, first, segments.size() - first, letters.size(), text.size()});
    letters += text;
}

void Layer::line(Vec2 a, Vec2 b, const Pen& pen) {
    for_each_copy(glm::min(a, b), glm::max(a, b), [&](Vec2 shift) {
        segments.push_back({a + shift, b + shift, pen});
    });
}

void Layer::triangle(const FillVertex& a, const FillVertex& b, const FillVertex& c) {
    const Rect bounds = bounds_of(a, b, c);
    for_each_copy(bounds.min, bounds.max, [&](Vec2 shift) {
        for (const FillVertex* corner : {&a, &b, &c}) {
            fills.push_back({corner->position + shift, corner->colour});
        }
    });
}

void Layer::light(Vec2 centre, float radius, Colour colour) {
    // Two slopes, steep and then gentle, look round where one would look like a cone.
    constexpr int sides = 12;
    const Vec2 step = direction(tau / sides);
    const glm::vec4 half_way{colour * 0.3f, 0};
    Vec2 spoke{radius, 0};
    for (int side = 0; side < sides; ++side) {
        const Vec2 next = side + 1 == sides ? Vec2{radius, 0} : rotated(spoke, step);
        const FillVertex inner{centre + spoke * 0.45f, half_way};
        const FillVertex next_inner{centre + next * 0.45f, half_way};
        triangle({centre, {colour, 0}}, inner, next_inner);
        triangle(inner, {centre + spoke, {}}, {centre + next, {}});
        triangle(inner, {centre + next, {}}, next_inner);
        spoke = next;
    }
}

void Layer::outline(const Outline& corners, const Pen& pen) {
    for_each_edge(corners, [&](Vec2 a, Vec2 b) { line(a, b, pen); });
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
    const glm::vec4 tint{colour * opacity, opacity};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        triangle({corners[0], tint}, {corners[i - 1], tint}, {corners[i], tint});
    }
}

void Layer::clear() {
    camera = {};
    brightness = 1;
    wraps = false;
    scrolls.reset();
    fills.clear();
    segments.clear();
    writings.clear();
    letters.clear();
}

Frame::Frame() {
    // More than any frame of ordinary play needs. A busier one grows the vector, and still draws whole.
    for (Layer* layer : {&sky, &floor, &field, &hud, &menu, &touch, &overlay}) {
        layer->segments.reserve(8192);
        layer->fills.reserve(8192);
        layer->writings.reserve(256);
        layer->letters.reserve(8192);
    }
    field.segments.reserve(32768);
    field.fills.reserve(65536);
}

void Frame::clear() {
    background = {};
    paper.reset();
    canvas.pixels.clear();
    for (Layer* layer : {&sky, &floor, &field, &hud, &menu, &touch, &overlay}) {
        layer->clear();
    }
}

} // namespace kw
