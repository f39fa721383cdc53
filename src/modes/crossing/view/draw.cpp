// The field, from the back to the front.
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {
namespace {

void draw_ore(const Scene& scene) {
    for (const Ore& ore : scene.world.ore) {
        const float left = std::min(1.0f, 0.3f + static_cast<float>(ore.life) / 180);
        const Vec2 centre = scene.place(ore.body);
        const Vec2 half = Vec2{1 + 4 * std::abs(direction(static_cast<float>(ore.life) / 22).x), 7} * left;
        scene.layer.outline({centre + Vec2{half.x, 0}, centre + Vec2{0, half.y}, centre - Vec2{half.x, 0},
                             centre - Vec2{0, half.y}},
                            {scene.palette[Ink::ore] * left, 1, 0.9f});
    }
}

Ink bolt_ink(const Ship& ship) {
    if (ship.has<"incendiary">()) {
        return Ink::flame;
    }
    return ship.has<"frost">() ? Ink::text : Ink::shot;
}

void draw_shot(const Scene& scene, const Shot& shot) {
    const Vec2 tip = scene.place(shot.body);
    const Vec2 dir = unit(shot.body.velocity);
    const Colour own = scene.palette[ship_ink(shot.player)];
    const float left = std::min(1.0f, 0.3f + static_cast<float>(shot.life) / 24);
    // With hundreds in the air, halos would hide the field and cost the frame rate.
    const float glow = scene.world.shots.size() > 40 ? 0 : 1;
    switch (shot.ammo.kind) {
    case ShotKind::bolt:
    case ShotKind::splinter: {
        const Colour colour =
            scene.world.ships.size() > 1 ? own : scene.palette[bolt_ink(scene.world.ships[shot.player])];
        return scene.layer.line(tip - dir * 11.0f, tip,
                                {colour * left, 0.9f + 0.3f * std::min(3.0f, shot.ammo.damage), glow});
    }
    case ShotKind::lance:
        return scene.layer.line(tip - dir * std::min(130.0f, 9 * static_cast<float>(shot.age)), tip,
                                {blend(own, Colour{1}, 0.6f), 2.8f, 1.6f});
    case ShotKind::flame: {
        const float size = shot.ammo.radius * std::min(1.0f, static_cast<float>(shot.life) / 70);
        const Vec2 lick = direction(scene.clock * 9 + static_cast<float>(shot.id)) * (0.6f * size);
        scene.layer.light(tip, 2 * size, scene.palette[Ink::flame] * 0.3f);
        return scene.layer.line(tip - lick, tip + lick, {scene.palette[Ink::flame] * left, 1.2f, 0});
    }
    case ShotKind::missile:
        scene.layer.line(tip - dir * 26.0f, tip - dir * 7.0f,
                         {scene.palette[Ink::flame] * (0.6f * left), 0.9f, 0});
        return scene.layer.outline(placed({{4, 0}, {-7, 3}, {-7, -3}}, tip, angle_of(dir)),
                                   {own * left, 0.9f, 0.5f * glow});
    case ShotKind::shell:
        scene.layer.line(tip - dir * 16.0f, tip, {scene.palette[Ink::flame] * (0.6f * left), 1.4f, 0});
        return scene.layer.line(tip, tip, {scene.palette[Ink::shot] * left, 4, glow});
    case ShotKind::mine:
        scene.layer.outline(placed({{7, 0}, {-4, 6}, {-4, -6}}, tip, 2 * scene.clock),
                            {own * left, 0.9f, 0.6f});
        return scene.layer.line(tip, tip, {scene.palette[Ink::shot], 1.4f, 0});
    }
}

} // namespace

void Scene::target_mark(Vec2 centre, float reach, const Pen& pen) const {
    for (int i = 0; i < 4; ++i) {
        const float angle = clock + tau * fraction(i, 4);
        layer.arc(centre, reach + 9, angle - 0.35f, 0.7f, pen);
        layer.line(centre + direction(angle) * (reach + 3), centre + direction(angle) * (reach + 16), pen);
    }
}

void Scene::spawn_ring(Vec2 centre, float reach, int spawn_warning, Colour colour) const {
    const float left = std::min(1.0f, static_cast<float>(spawn_warning) /
                                          static_cast<float>(world.rules.ticks<"arrival">()));
    for (int i = 0; i < 3; ++i) {
        layer.arc(centre, reach + 5 + 22 * left * left, 3 * clock + tau * static_cast<float>(i) / 3, 1.1f,
                  {colour * (0.9f - 0.4f * left), 0.9f, 0});
    }
}

void draw_field(const World& world, const View& view, Frame& frame) {
    view.effects.draw(frame, view.alpha);
    frame.field.wraps = !world.walled;
    const Scene field{world, view, frame.field};
    for (const Fixture& fixture : world.fixtures) {
        draw_fixture(field, fixture);
    }
    draw_ore(field);
    draw_rocks(field);
    for (const Shot& shot : world.shots) {
        draw_shot(field, shot);
    }
    draw_enemies(field);
    draw_lasers(field);
    draw_ships(field);
    draw_hostile_shots(field);
}

void draw(const World& world, const View& view, Frame& frame) {
    draw_field(world, view, frame);
    draw_overlays(world, view, frame);
}

} // namespace kw::crossing
