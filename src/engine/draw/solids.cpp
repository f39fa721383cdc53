#include "engine/draw/solids.hpp"

namespace kw {
namespace {

constexpr Vec2 toward_the_light{-0.74f, -0.67f};

bool is_inside(Vec2 point, Vec2 a, Vec2 b, Vec2 c, float winding) {
    return winding * cross(b - a, point - a) > 0 && winding * cross(c - b, point - b) > 0 &&
           winding * cross(a - c, point - c) > 0;
}

/// The three corners round one that can be cut off without leaving the outline.
std::optional<std::array<std::size_t, 3>> find_ear(const Outline& outline, float winding) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const std::array<std::size_t, 3> ear{i, (i + 1) % outline.size(), (i + 2) % outline.size()};
        const Vec2 a = outline[ear[0]];
        const Vec2 b = outline[ear[1]];
        const Vec2 c = outline[ear[2]];
        if (winding * cross(b - a, c - b) >= 0 &&
            std::ranges::none_of(outline, [&](Vec2 corner) { return is_inside(corner, a, b, c, winding); })) {
            return ear;
        }
    }
    return std::nullopt;
}

} // namespace

void draw_solid(Layer& layer, const Outline& outline, Vec2 centre, const Pen& pen, float warmth) {
    const Colour deep = pen.colour * pen.colour; // Richer, since a dim pale colour looks grey.
    const auto facet = [&](Vec2 a, Vec2 b, Vec2 c, float slope) {
        const float lit = 0.5f + 0.5f * slope * glm::dot(unit(a + b + c - 3.0f * centre), toward_the_light);
        const glm::vec4 colour{deep * (0.07f + 0.42f * lit * lit + 0.25f * warmth), 1};
        layer.triangle({a, colour}, {b, colour}, {c, colour});
    };
    const std::size_t count = outline.size();
    const float page_radius = glm::distance(outline[0], centre) * page_size.y / layer.camera.extent.y;
    if (page_radius < 14 || count < 6) {
        for_each_edge(outline, [&](Vec2 a, Vec2 b) { facet(centre, a, b, 1); });
        layer.outline(outline, pen);
        return;
    }
    // A ridge of half as many corners, with slopes down to the outline and a flat top.
    const auto ridge = [&](std::size_t corner) {
        return blend(centre, outline[corner < count ? corner : 0], 0.52f);
    };
    const Pen crease{deep * 0.55f, 0.6f, 0};
    const glm::vec4 top{deep * (0.21f + 0.35f * warmth), 1};
    for (std::size_t i = 0; i < count; i += 2) {
        const Vec2 between = outline[(i + 1) % count];
        facet(ridge(i), outline[i], between, 1);
        facet(ridge(i), between, ridge(i + 2), 0.6f);
        if (i + 1 < count) {
            facet(ridge(i + 2), between, outline[(i + 2) % count], 0.9f);
        }
        layer.triangle({centre, top}, {ridge(i), top}, {ridge(i + 2), top});
        layer.line(ridge(i), ridge(i + 2), crease);
        layer.line(ridge(i), between, crease);
    }
    layer.outline(outline, pen);
}

void fill_body(Layer& layer, Outline outline, Colour colour) {
    float area = 0;
    for_each_edge(outline, [&](Vec2 a, Vec2 b) { area += cross(a - outline[0], b - outline[0]); });
    while (outline.size() >= 3) {
        const auto ear = find_ear(outline, area < 0 ? -1.0f : 1.0f);
        if (!ear) {
            return;
        }
        layer.fill({outline[(*ear)[0]], outline[(*ear)[1]], outline[(*ear)[2]]}, colour, 1);
        outline.remove_if([tip = &outline[(*ear)[1]]](const Vec2& corner) { return &corner == tip; });
    }
}

} // namespace kw
