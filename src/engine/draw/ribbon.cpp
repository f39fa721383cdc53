#include "engine/draw/ribbon.hpp"

namespace kw {

void Ribbon::extend(Vec2 moved) {
    std::shift_right(moves_.begin(), moves_.end(), 1);
    moves_[0] = moved;
}

void Ribbon::draw(Layer& layer, Vec2 head, float alpha, float width, Colour colour, float length) const {
    constexpr std::size_t moves_to_a_piece = 3;
    Vec2 place = head + moves_[0] * (1 - alpha);
    Vec2 last = head;
    std::optional<std::array<FillVertex, 2>> last_edge;
    for (std::size_t i = 0; i < moves_.size(); ++i) {
        place -= moves_[i];
        if (i % moves_to_a_piece != moves_to_a_piece - 1 || glm::distance(place, last) < 1) {
            continue;
        }
        const float left = 1 - fraction(i + 1, moves_.size()) / length;
        if (left < 0) {
            return;
        }
        const Vec2 side = perpendicular(unit(place - last)) * (width / 2 * left);
        const glm::vec4 tint{colour * (0.3f * left), 0};
        const std::array<FillVertex, 2> edge{{{place + side, tint}, {place - side, tint}}};
        if (last_edge) {
            layer.triangle((*last_edge)[0], (*last_edge)[1], edge[1]);
            layer.triangle((*last_edge)[0], edge[1], edge[0]);
            for (std::size_t each = 0; each < 2; ++each) {
                layer.line((*last_edge)[each].position, edge[each].position,
                           {colour * (0.55f * left), 0.6f, 0});
            }
        }
        last = place;
        last_edge = edge;
    }
}

} // namespace kw
