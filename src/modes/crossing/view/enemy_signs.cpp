// What is drawn over an enemy: the warning of each attack, its rank, and what ails it.
#include "modes/crossing/view/enemy_drawing.hpp"

namespace kw::crossing {
namespace {

Pen warning_pen(const Scene& scene, float done) {
    return {scene.palette[Ink::danger] * (0.5f + 0.5f * done), 0.7f + 0.6f * done, 0};
}

void draw_warning(const Scene& scene, const Enemy& enemy, Vec2 centre, float reach) {
    const EnemyType& type = scene.world.type(enemy);
    const float done = 1 - fraction(enemy.warning, scene.world.rules.ticks<"warning">());
    const Pen pen = warning_pen(scene, done);
    switch (warning_of(scene.world, enemy)) {
    case Warning::ring:
        return scene.layer.ring(centre, reach + 26 * (1 - done), pen);
    case Warning::blast:
        return scene.layer.ring(centre, type.reach, pen);
    case Warning::shot:
        for (int shot = 0; type.boss && shot < type.volley; ++shot) {
            const Vec2 dir = fanned(enemy.aim, shot, type.volley, type.fan);
            scene.layer.dashes(centre + dir * reach, centre + dir * 360.0f, 18, pen.faded(0.7f));
        }
        return scene.layer.line(centre + enemy.aim * reach, centre + enemy.aim * 600.0f, pen);
    case Warning::charge:
        if (!type.limbs.empty()) {
            // A wide boss shows the edges of its path.
            const float width = half_width(scene.world, enemy);
            scene.both_sides({{0, width}, {scene.looks.enemies[enemy.kind].warning_line, width}}, centre,
                             angle_of(enemy.aim), pen.faded(0.5f));
        }
        [[fallthrough]];
    case Warning::rock:
        return scene.layer.dashes(centre + enemy.aim * reach,
                                  centre + enemy.aim * scene.looks.enemies[enemy.kind].warning_line, 18, pen);
    }
}

/// An arrowhead where each shot of a ring or a wall will start. The other specials leave marks of their own.
void draw_special_warning(const Scene& scene, const Enemy& boss, const Special& special, float done) {
    const bool shoots = special.kind == SpecialKind::ring || special.kind == SpecialKind::wall;
    for (int index = 0; shoots && index < special.members; ++index) {
        const Body shot = special_shot(scene.world, boss, special, index);
        scene.both_sides({{4 + 26 * done, 0}, {-6 + 26 * done, 8}}, shot.position, angle_of(shot.velocity),
                         {scene.palette[Ink::danger], 1.2f + done, 0.8f});
    }
}

/// Sparks that circle an enemy while it is helpless.
void draw_sparks(const Scene& scene, Vec2 centre, float reach) {
    const Outline spark{{-8, -3}, {1, -3}, {-1, 3}, {8, 3}};
    for (int i = 0; i < 5; ++i) {
        const float angle = 3 * scene.clock + tau * static_cast<float>(i) / 5;
        const Outline points = placed(spark, centre + direction(angle) * (reach + 10), angle);
        for (std::size_t k = 1; k < points.size(); ++k) {
            scene.layer.line(points[k - 1], points[k], {scene.palette[Ink::hottest], 1, 0.8f});
        }
    }
}

void draw_frost(const Scene& scene, const Outline& outline, Vec2 centre) {
    const Pen pen{blend(scene.palette[Ink::text], scene.palette[Ink::ship], 0.5f), 0.8f, 0.4f};
    for (const Vec2 corner : outline) {
        const float angle = angle_of(corner - centre);
        scene.both_sides({{0, 3}, {10, 0}}, corner, angle, pen);
    }
}

void draw_flames(const Scene& scene, Vec2 centre, float reach) {
    scene.layer.light(centre, reach + 24, scene.palette[Ink::flame] * 0.3f);
    for (int i = 0; i < 5; ++i) {
        const auto turn = static_cast<float>(i);
        const float age = glm::fract(1.7f * scene.clock + 0.37f * turn);
        const Vec2 foot = centre + direction(2.4f * turn) * (0.6f * reach) - Vec2{0, 16 * age};
        scene.both_sides(scaled({{-4, 0}, {1, 5}, {15, 0}}, 1.2f - age), foot, pointing_up,
                         {blend(scene.palette[Ink::hottest], scene.palette[Ink::flame], age), 0.9f, 0.6f});
    }
}

/// A veteran has a gold shell and two chevrons. When the shell is gone, the chevrons are red.
void draw_rank(const Scene& scene, const Enemy& enemy, const EnemyPose& pose) {
    const Shape& shape = scene.world.type(enemy).shape;
    const Pen pen{scene.palette[enemy.rank == Rank::veteran ? Ink::accent : Ink::danger], 1, 0.6f};
    if (enemy.rank == Rank::veteran) {
        scene.layer.outline(placed(scaled(shape.outline, 1 + 6 / shape.reach), pose.centre, pose.angle), pen);
    }
    for (const float height : {12.0f, 18.0f}) {
        scene.both_sides({{4, 0}, {0, 7}}, pose.centre - Vec2{0, shape.reach + height}, pointing_up, pen);
    }
}

} // namespace

void draw_enemy_warnings(const Scene& scene, const Enemy& enemy, Vec2 centre) {
    const EnemyType& type = scene.world.type(enemy);
    if (enemy.warning > 0) {
        draw_warning(scene, enemy, centre, type.shape.reach);
    }
    const int warning = scene.world.rules.ticks<"warning">();
    for (std::size_t i = 0; i < type.specials.size(); ++i) {
        if (const int wait = enemy.special_waits[i]; wait > 0 && wait <= warning) {
            draw_special_warning(scene, enemy, type.specials[i], 1 - fraction(wait, warning));
        }
    }
}

void draw_enemy_state(const Scene& scene, const Enemy& enemy, const EnemyPose& pose) {
    const Shape& shape = scene.world.type(enemy).shape;
    const Ailments& ailments = enemy.ailments;
    if (enemy.rank != Rank::plain) {
        draw_rank(scene, enemy, pose);
    }
    if (enemy.stunned > 0 || ailments.dazed > 0) {
        draw_sparks(scene, pose.centre, shape.reach);
    }
    if (ailments.chilled > 0) {
        draw_frost(scene, placed(shape.outline, pose.centre, pose.angle), pose.centre);
    }
    if (ailments.burning > 0) {
        draw_flames(scene, pose.centre, shape.reach);
    }
    if (ailments.marked > 0) {
        scene.target_mark(pose.centre, shape.reach, {scene.palette[Ink::ship], 0.9f, 0.4f});
    }
}

} // namespace kw::crossing
