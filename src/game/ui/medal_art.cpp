#include "game/ui/medal_art.hpp"

#include "engine/core/trig.hpp"

namespace kw {

void draw_medal(Layer& layer, Vec2 centre, float radius, int rank, bool earned) {
    constexpr std::array<Colour, 3> metals{{{0.95f, 0.55f, 0.28f}, {0.82f, 0.88f, 0.98f}, {1, 0.84f, 0.22f}}};
    const Colour metal = metals.at(static_cast<std::size_t>(rank - 1));
    const Pen pen = earned ? Pen{metal, 1.1f, 1} : Pen{metal * 0.38f, 0.7f, 0};
    Outline edge;
    for (int corner = 0; corner < 6; ++corner) {
        edge.add(centre + direction(tau * (static_cast<float>(corner) + 0.5f) / 6) * radius);
    }
    layer.fill(edge, metal * (earned ? 0.28f : 0.0f), 0.9f);
    layer.outline(edge, pen);
    for (int pip = 0; pip < rank; ++pip) {
        const Vec2 at =
            centre + Vec2{0.4f * radius * (static_cast<float>(pip) - static_cast<float>(rank - 1) / 2), 0};
        layer.line(at - Vec2{0, 0.38f * radius}, at + Vec2{0, 0.38f * radius}, pen);
    }
}

} // namespace kw
