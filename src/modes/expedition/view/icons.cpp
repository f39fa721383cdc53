// The icon of each upgrade.
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

/// An open line, as an outline that comes back the way it went.
Outline path(std::initializer_list<Vec2> points) {
    Outline outline{points};
    for (std::size_t i = points.size() - 2; i > 0; --i) {
        outline.add(outline[i]);
    }
    return outline;
}

Outline disc(Vec2 centre, float radius) {
    return placed(star(10, radius, radius), centre, 0);
}

} // namespace

// clang-format off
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
        // Fork.
        {path({{-1, 0}, {0, 0}, {0.9f, -0.75f}, {0, 0}, {0.9f, 0.75f}}), {}},
        // Pierce: an arrow through a plate.
        {path({{-1, 0}, {1, 0}, {0.55f, -0.35f}, {1, 0}, {0.55f, 0.35f}}), mirrored({{0.05f, 0.85f}, {-0.3f, 0.85f}})},
        // Lightning: a jagged line to a mark.
        {path({{-1, -0.7f}, {-0.2f, -0.5f}, {-0.5f, 0.2f}, {0.3f, 0}, {0.4f, 0.45f}}), disc({0.65f, 0.7f}, 0.32f)},
        // Burn: three tongues.
        {{{-0.8f, 0.9f}, {-0.85f, -0.3f}, {-0.35f, 0.15f}, {0, -1}, {0.35f, 0.15f}, {0.85f, -0.3f}, {0.8f, 0.9f}}, {}},
        // Freeze: a flake.
        {upright(star(12, 1.05f, 0.1f)), upright(star(6, 0.55f, 0.55f))},
        // Rebound: between two walls.
        {path({{-1, 0.6f}, {-0.35f, -0.6f}, {0.35f, 0.6f}, {1, -0.6f}}), {{-1, -0.9f}, {1, -0.9f}}},
        // Homing: a curve to a mark.
        {path({{-0.9f, 1}, {-0.8f, 0.2f}, {-0.45f, -0.3f}, {0.05f, -0.5f}}), disc({0.6f, -0.55f}, 0.4f)},
        // Twin: two barrels.
        {upright(mirrored({{1, 0.2f}, {1, 0.6f}, {-0.9f, 0.6f}, {-0.9f, 0}, {-0.4f, 0}, {-0.4f, 0.2f}})), {}},
        // Tail gun: both ways.
        {{{0.25f, -0.55f}, {1.1f, 0}, {0.25f, 0.55f}}, {{-0.25f, -0.55f}, {-1.1f, 0}, {-0.25f, 0.55f}}},
        // Splash: ripples.
        {disc({}, 1), disc({}, 0.45f)},
        // Hammer.
        {placed(mirrored({{0.9f, 0.7f}, {0.25f, 0.7f}, {0.25f, 0.14f}, {-1.1f, 0.14f}}), {}, -pi / 3), {}},
        // Reaper: a scythe.
        {{{0.6f, -0.9f}, {-0.3f, -0.85f}, {-1, -0.1f}, {-0.2f, -0.45f}, {0.55f, -0.45f}}, {{0.6f, -0.9f}, {0.35f, 1}}},
        // Shove: a plate that pushes a ball.
        {path({{-1, 0}, {-0.15f, 0}, {-0.15f, -0.8f}, {-0.15f, 0.8f}}), disc({0.6f, 0}, 0.42f)},
        // Interceptor: a ball, struck out.
        {disc({}, 0.7f), {{-1, 1}, {1, -1}}},
        // Point blank: a muzzle's flare.
        {mirrored({{1, 0}, {0.35f, 0.2f}, {0.8f, 0.85f}, {-0.3f, 0.25f}, {-1, 0.25f}}), {}},
        // Marksman: a sight.
        {disc({}, 0.7f), path({{-1.1f, 0}, {1.1f, 0}, {0, 0}, {0, -1.1f}, {0, 1.1f}})},
        // Drone.
        {mirrored({{1, 0}, {0.3f, 0.4f}, {-0.3f, 1}, {-0.3f, 0.4f}, {-0.9f, 0}}), {{0.1f, 0}}},
        // Mines.
        {star(8, 1.05f, 0.6f), disc({}, 0.22f)},
        // Riposte: a guard, and a chevron.
        {path({{0.3f, -1}, {0.8f, -0.45f}, {0.8f, 0.45f}, {0.3f, 1}}), mirrored({{0.2f, 0}, {-0.9f, 0.6f}, {-0.5f, 0}})},
        // Shockwave: two fronts.
        {path({{0.2f, -1}, {0.8f, -0.5f}, {1, 0}, {0.8f, 0.5f}, {0.2f, 1}}), path({{-0.2f, -1}, {-0.8f, -0.5f}, {-1, 0}, {-0.8f, 0.5f}, {-0.2f, 1}})},
        // Shield: a ship in a bubble.
        {disc({}, 1.05f), upright(mirrored({{0.55f, 0}, {-0.45f, 0.42f}}))},
        // Thorns.
        {{{-1, 0.8f}, {-0.75f, -0.5f}, {-0.35f, 0.4f}, {0, -1}, {0.35f, 0.4f}, {0.75f, -0.5f}, {1, 0.8f}}, {{-1, 1}, {1, 1}}},
        // Blades: a pinwheel.
        {{{1, -0.1f}, {0.2f, 0.25f}, {-0.4f, 0.95f}, {-0.3f, 0.05f}, {-0.6f, -0.85f}, {0.1f, -0.3f}}, {{0, 0}}},
        // Afterburner: fast forward.
        {{{0, -0.7f}, {1, 0}, {0, 0.7f}}, {{-1, -0.7f}, {0, 0}, {-1, 0.7f}}},
        // Siphon: a drop.
        {upright(mirrored({{1.05f, 0}, {-0.15f, 0.7f}, {-0.7f, 0.55f}, {-1, 0}})), placed(plus(0.3f), {0, 0.3f}, 0)},
        // Wasps: two darts.
        {{{0.2f, -1}, {-0.3f, 0.1f}, {-0.9f, -0.4f}}, {{1, -0.1f}, {0.5f, 1}, {-0.1f, 0.5f}}},
        // Last stand: a flag.
        {path({{-0.6f, 1}, {-0.6f, -1}}), {{-0.6f, -1}, {0.9f, -0.5f}, {-0.6f, 0}}},
        // Dynamo: a wave in a ring.
        {disc({}, 1), path({{-0.6f, 0.1f}, {-0.3f, -0.35f}, {0.3f, 0.35f}, {0.6f, -0.1f}})},
        // Prospector: a pick.
        {{{-1, -0.3f}, {0, -0.95f}, {1, -0.3f}, {0, -0.6f}}, {{0, -0.6f}, {0, 1}}},
        // Haggler: a price tag.
        {placed(mirrored({{1.1f, 0}, {0.5f, 0.55f}, {-0.9f, 0.55f}}), {}, -pi / 4), {{0.35f, -0.35f}}},
        // Nanites: two crosses.
        {placed(plus(0.65f), {-0.3f, 0.3f}, 0), placed(plus(0.35f), {0.65f, -0.65f}, 0)},
        // Coils: a spring.
        {path({{-0.7f, -1}, {0.7f, -0.65f}, {-0.7f, -0.25f}, {0.7f, 0.2f}, {-0.7f, 0.6f}, {0.7f, 1}}), {}},
    }}};
    return figures[kind];
}
// clang-format on

} // namespace kw::expedition
