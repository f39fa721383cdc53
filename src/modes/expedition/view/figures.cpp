#include "modes/expedition/view/figures.hpp"

#include "engine/draw/solids.hpp"

namespace kw::expedition {

namespace {

/// An outline from one half of it, mirrored in the x axis.
Outline mirrored(std::initializer_list<Vec2> half) {
    Outline outline{half};
    for (auto corner = std::rbegin(half); corner != std::rend(half); ++corner) {
        if (corner->y != 0) {
            outline.add({corner->x, -corner->y});
        }
    }
    return outline;
}

/// Corners at even angles, every second one at the `inner` radius.
Outline star(int corners, float outer, float inner) {
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        outline.add(direction(tau * static_cast<float>(corner) / static_cast<float>(corners)) *
                    (corner % 2 == 0 ? outer : inner));
    }
    return outline;
}

Outline plus(float arm) {
    const float half = arm / 3;
    return mirrored({{arm, half}, {half, half}, {half, arm}, {-half, arm}, {-half, half}, {-arm, half}});
}

} // namespace

const Figure& ship_figure() {
    static const Figure ship{
        mirrored({{1.15f, 0}, {0.1f, 0.42f}, {-0.35f, 0.9f}, {-0.8f, 0.7f}, {-0.45f, 0.25f}, {-0.6f, 0}}),
        {{0.2f, 0}}};
    return ship;
}

// clang-format off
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

const Figure& figure_of(UpgradeKind kind) {
    const auto upright = [](const Outline& outline) { return placed(outline, {}, -pi / 2); };
    static const EnumArray<UpgradeKind, Figure> figures{{{
        // Plating: a shield.
        {upright(mirrored({{0.85f, 0}, {0.65f, 0.8f}, {-0.25f, 0.7f}, {-1, 0}})), {{0, -0.5f}, {0, 0.55f}}},
        // Salvager: a spanner.
        {placed(mirrored({{0.5f, 0}, {0.55f, 0.22f}, {1.05f, 0.22f}, {0.75f, 0.55f}, {0.15f, 0.45f}, {0, 0.16f}, {-1.1f, 0.16f}}), {}, -pi / 4), {}},
        // Phoenix: a bird.
        {upright(mirrored({{0.6f, 0}, {0.15f, 0.2f}, {0.9f, 1}, {-0.05f, 0.75f}, {-0.3f, 0.2f}, {-1, 0.35f}, {-0.75f, 0}})), {}},
        // Overdrive: a bolt.
        {{{0.45f, -1}, {-0.65f, 0.15f}, {-0.05f, 0.15f}, {-0.45f, 1}, {0.65f, -0.2f}, {0.05f, -0.2f}}, {}},
        // Hot rounds: a flame.
        {{{0.1f, -1}, {0.7f, 0.1f}, {0.55f, 0.7f}, {0, 1}, {-0.6f, 0.7f}, {-0.7f, -0.2f}, {-0.3f, 0}}, {{0, 0.5f}}},
        // Thrusters: a nozzle and its jet.
        {upright(mirrored({{1, 0.3f}, {0.6f, 0.3f}, {0, 0.75f}})), upright(mirrored({{-0.3f, 0.4f}, {-1.1f, 0}}))},
        // Bulkheads: a hatch.
        {placed(star(6, 1, 1), {}, pi / 6), placed(star(6, 0.5f, 0.5f), {}, pi / 6)},
        // Capacitor: a battery.
        {upright(mirrored({{1, 0.22f}, {0.75f, 0.22f}, {0.75f, 0.58f}, {-1, 0.58f}})), placed(plus(0.3f), {0, 0.1f}, 0)},
        // Ram: a wedge against a wall.
        {mirrored({{0.6f, 0}, {-0.3f, 0.75f}, {-0.3f, 0.28f}, {-1, 0.28f}}), {{0.95f, -0.9f}, {0.95f, 0.9f}}},
        // Mirror: a ray that bounces.
        {{{-0.85f, -0.8f}, {0, 0.5f}, {0.85f, -0.8f}, {0.3f, -0.65f}, {0.85f, -0.8f}, {0.9f, -0.2f}, {0.85f, -0.8f}, {0, 0.5f}}, {{-0.95f, 0.8f}, {0.95f, 0.8f}}},
        // Volatile kills: a burst.
        {star(12, 1.05f, 0.45f), {}},
        // Dampers: an hourglass.
        {{{-0.7f, -0.9f}, {0.7f, -0.9f}, {-0.7f, 0.9f}, {0.7f, 0.9f}}, {{0, 0.6f}}},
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
