#include "modes/crossing/view/seat_marks.hpp"

#include "engine/draw/font.hpp"
#include "engine/draw/solids.hpp"

namespace kw::crossing {
namespace {

/// Where the back of a hull meets its axis. It is behind the centre, and so below 0.
float stern_of(const Outline& hull) {
    float stern = -6;
    for (const Vec2 corner : hull) {
        stern = std::abs(corner.y) < 5 ? std::min(stern, corner.x) : stern;
    }
    return stern;
}

Outline octagon(Vec2 centre, float radius) {
    Outline corners;
    for (int i = 0; i < 8; ++i) {
        corners.add(centre + direction(tau * (static_cast<float>(i) + 0.5f) / 8) * radius);
    }
    return corners;
}

} // namespace

void draw_tail_of_seat(Layer& layer, std::size_t player, const Outline& hull, Colour colour,
                       const Placement& where) {
    const Vec2 stern = where.centre + direction(where.angle) * (stern_of(hull) * where.scale);
    const auto draw_part = [&](const Outline& part, float fill) {
        const Outline corners = placed(scaled(part, where.scale), stern, where.angle);
        fill_body(layer, corners, colour * fill);
        layer.outline(corners, {colour, 1.1f, 0.6f});
    };
    if (player == 1) {
        draw_part({{0, 1}, {-5, 8}, {-21, 12}}, 0.7f);
        draw_part({{0, -1}, {-5, -8}, {-21, -12}}, 0.7f);
    } else if (player == 2) {
        draw_part(octagon({-9, 0}, 9), 0.1f);
    } else if (player == 3) {
        draw_part({{0, 1}, {-11, 1}, {-11, 15}, {-16, 15}, {-16, -15}, {-11, -15}, {-11, -1}, {0, -1}}, 0.7f);
    }
}

void draw_seat_number(Layer& layer, std::size_t player, Vec2 centre, float radius, Colour colour) {
    layer.fill(octagon(centre, radius), colour * 0.1f, 0.8f);
    layer.ring(centre, radius, {colour * 0.7f, 0.7f, 0});
    draw_text(layer, Label{"{}", player + 1}, centre, {1.1f * radius, {colour, 1.05f, 0}, Align::centre});
}

} // namespace kw::crossing
