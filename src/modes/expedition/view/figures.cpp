#include "modes/expedition/view/figures.hpp"

#include "engine/draw/solids.hpp"

namespace kw::expedition {

Outline plus(float arm) {
    const float half = arm / 3;
    return mirrored({{arm, half}, {half, half}, {half, arm}, {-half, arm}, {-half, half}, {-arm, half}});
}

// clang-format off
const Figure& figure_of(ShipKind kind) {
    static const EnumArray<ShipKind, Figure> figures{{{
        {mirrored({{1.15f, 0}, {0.1f, 0.42f}, {-0.35f, 0.9f}, {-0.8f, 0.7f}, {-0.45f, 0.25f}, {-0.6f, 0}}), {{0.2f, 0}}},
        {mirrored({{1.3f, 0}, {-0.1f, 0.25f}, {0.45f, 0.9f}, {-0.75f, 0.5f}, {-0.9f, 0}}), {{0.2f, 0}}},
        {mirrored({{1.1f, 0.25f}, {0.6f, 0.3f}, {0.45f, 0.85f}, {-0.45f, 0.9f}, {-0.9f, 0.35f}}), star(6, 0.4f, 0.4f)},
    }}};
    return figures[kind];
}

const Figure& figure_of(EnemyKind kind) {
    static const EnumArray<EnemyKind, Figure> figures{{{
        // A block with a barrel.
        {mirrored({{1.25f, 0.2f}, {0.55f, 0.2f}, {0.3f, 0.8f}, {-0.55f, 0.8f}, {-0.9f, 0}}), {{-0.1f, 0}}},
        // A crescent, with its horns forward.
        {mirrored({{0.05f, 0}, {0.25f, 0.45f}, {1.1f, 0.8f}, {0, 1.05f}, {-0.7f, 0.6f}, {-0.9f, 0}}), {{-0.4f, 0}}},
        // A burr.
        {star(16, 1.15f, 0.6f), {{0, 0}}},
        // A needle.
        {mirrored({{1.8f, 0}, {-0.2f, 0.35f}, {-0.9f, 0.95f}, {-0.7f, 0}}), {{-0.2f, 0}, {0.6f, 0}}},
        // A cross in a ring.
        {star(12, 1, 1), plus(0.62f)},
        // Two chevrons.
        {mirrored({{1.1f, 0}, {0.2f, 1}, {-0.2f, 1}, {0.55f, 0}}), mirrored({{0.1f, 0}, {-0.7f, 1}, {-1.1f, 1}, {-0.45f, 0}})},
        // A mortar on a tripod, seen from above.
        {mirrored({{1.15f, 0}, {0.25f, 0.45f}, {-0.65f, 1.05f}, {-0.55f, 0}}), star(8, 0.3f, 0.3f)},
        // Two tubes on a bar.
        {mirrored({{0.2f, 0.45f}, {1.1f, 0.45f}, {1.1f, 0.95f}, {-0.9f, 0.95f}, {-0.9f, 0.45f}, {-0.3f, 0.45f}}), {}},
        // A cog, with a long lens.
        {star(16, 1, 0.82f), mirrored({{1.4f, 0.1f}, {0.3f, 0.2f}, {0, 0.42f}, {-0.45f, 0.25f}})},
        // A hulk behind a wall.
        {mirrored({{1.05f, 0}, {0.9f, 0.6f}, {0.45f, 1.05f}, {0.2f, 0.7f}, {-0.65f, 0.85f}, {-1, 0.35f}}),
         mirrored({{0.7f, 0}, {0.5f, 0.5f}, {-0.45f, 0.45f}, {-0.2f, 0}})},
        // The core.
        {star(10, 1, 0.8f), star(10, 0.28f, 0.58f)},
        // A gnat: a sting with wings.
        {mirrored({{1.3f, 0}, {-0.1f, 0.3f}, {-0.9f, 1}, {-0.6f, 0}}), {}},
        // A nest: a comb.
        {star(12, 1.1f, 0.8f), star(6, 0.5f, 0.5f)},
        // The drill: a bit, on tracks.
        {mirrored({{1.35f, 0}, {0.35f, 0.62f}, {0.25f, 0.45f}, {0.1f, 0.9f}, {-0.8f, 0.9f}, {-0.8f, 0.5f}, {-1, 0.35f}}),
         mirrored({{0, 0.3f}, {-0.6f, 0.3f}})},
        // The forge: a furnace with four doors.
        {{{1, 0.3f}, {0.75f, 0.3f}, {0.3f, 0.75f}, {0.3f, 1}, {-0.3f, 1}, {-0.3f, 0.75f}, {-0.75f, 0.3f}, {-1, 0.3f},
          {-1, -0.3f}, {-0.75f, -0.3f}, {-0.3f, -0.75f}, {-0.3f, -1}, {0.3f, -1}, {0.3f, -0.75f}, {0.75f, -0.3f}, {1, -0.3f}},
         star(8, 0.5f, 0.5f)},
        // A node of the core's shield.
        {star(4, 1.15f, 1.15f), star(4, 0.5f, 0.5f)},
    }}};
    return figures[kind];
}

const Figure& figure_of(GunKind kind) {
    static const EnumArray<GunKind, Figure> figures{{{
        {mirrored({{0.4f, 0.15f}, {-0.3f, 0.15f}, {-0.5f, 0.4f}, {-1, 0.4f}}), {{0.7f, 0}, {1.1f, 0}}},
        {mirrored({{1.1f, 0.3f}, {-0.3f, 0.3f}, {-0.3f, 0.55f}, {-1, 0.55f}}), {{-0.3f, 0}, {1.1f, 0}}},
        {mirrored({{-0.5f, 0}, {-1, 0.6f}, {-0.3f, 0.6f}, {0.2f, 0}}), mirrored({{0.6f, 0}, {0.3f, 0.6f}, {1.1f, 0}})},
        {mirrored({{0.9f, 0.8f}, {-0.2f, 0.22f}, {-1, 0.22f}}), {{0.2f, 0}, {1.15f, 0}}},
        {mirrored({{-0.6f, 0.2f}, {1.2f, 0.2f}, {-0.4f, 0.5f}, {-1.1f, 0.4f}}), {}},
        {{{-1, 0.5f}, {-0.35f, -0.6f}, {0.3f, 0.5f}, {0.75f, -0.25f}, {0.3f, 0.5f}, {-0.35f, -0.6f}}, placed(star(4, 0.28f, 0.28f), {0.9f, -0.5f}, 0)},
        {placed(mirrored({{1, 0}, {-0.6f, 0.32f}, {-0.3f, 0}}), {0, 0.45f}, 0.25f), placed(mirrored({{1, 0}, {-0.6f, 0.32f}, {-0.3f, 0}}), {0, -0.45f}, -0.25f)},
        {mirrored({{0.3f, 0.6f}, {-0.6f, 0.6f}, {-1, 0.25f}}), placed(star(8, 0.35f, 0.35f), {0.8f, 0}, 0)},
    }}};
    return figures[kind];
}
// clang-format on

const Figure& figure_of(const Offer& offer) {
    if (offer.ware == Ware::gun) {
        return figure_of(offer.gun);
    }
    return offer.ware == Ware::upgrade ? figure_of(offer.upgrade) : figure_of(offer.ware);
}

const Figure& figure_of(Ware ware) {
    static const Figure upgrade{star(8, 1, 0.42f), {{0, 0}}};
    static const Figure repair{plus(0.85f), {}};
    static const Figure way_down{
        placed(mirrored({{0.9f, 0}, {0, 0.85f}, {0, 0.35f}, {-0.8f, 0.35f}}), {}, pi / 2), {}};
    static const Figure reroll{placed(star(4, 1.1f, 1.1f), {}, pi / 4), {{-0.35f, -0.35f}, {0.35f, 0.35f}}};
    static const Figure trial{
        {{-1, -0.7f}, {-0.45f, 0}, {0, -0.9f}, {0.45f, 0}, {1, -0.7f}, {0.75f, 0.7f}, {-0.75f, 0.7f}}, {}};
    if (ware == Ware::reroll || ware == Ware::trial) {
        return ware == Ware::reroll ? reroll : trial;
    }
    if (ware == Ware::way_down) {
        return way_down;
    }
    return ware == Ware::repair ? repair : upgrade;
}

void draw_figure(Layer& layer, const Figure& figure, Vec2 place, float angle, float radius, const Pen& pen) {
    layer.outline(placed(scaled(figure.body, radius), place, angle), pen);
    layer.outline(placed(scaled(figure.mark, radius), place, angle),
                  {pen.colour, pen.width * (figure.mark.size() == 1 ? 2 : 0.85f), pen.glow});
}

void draw_solid_figure(Layer& layer, const Figure& figure, Vec2 place, float angle, float radius, Pen pen,
                       float blink) {
    fill_body(layer, placed(scaled(figure.body, radius), place, angle),
              blend(pen.colour * 0.34f, Colour{0.9f}, blink));
    pen.colour = blend(pen.colour, Colour{1}, blink);
    draw_figure(layer, figure, place, angle, radius, pen);
}

} // namespace kw::expedition
