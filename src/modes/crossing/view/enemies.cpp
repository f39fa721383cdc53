// Enemies and bosses, and the warning of each attack. All that is about to hurt turns the colour of danger.
#include "engine/draw/solids.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {
namespace {

/// What is drawn on one side of each, within its outline.
// clang-format off
constexpr EnumArray<EnemyKind, Outline> markings{{{
    {{-21, 0}, {21, 0}},                                          // saucer
    {},                                                           // dart
    {{-13, 20}, {13, 20}, {0, 20}, {0, 27}, {0, 6}},              // satellite
    {{14, 0}, {8, 7}, {-4, 9}, {-8, 16}},                         // minelayer
    {{2, 0}, {-10, 6}},                                           // lancer
    {{4, 3}, {-6, 7}},                                            // sniper
    {},                                                           // well
    {{11, 9}, {-4, 7}, {-12, 0}},                                 // tug
    {{34, 0}, {26, 7}, {-32, 7}, {-20, 7}, {-20, 21}, {4, 21}},   // carrier
    {},                                                           // weaver
    {}, {},                                                       // seeker, mine
    {{3, 15}, {-1, 0}},                                           // hunter
    {{1, 0}, {-2, 19}, {-9, 35}},                                 // plate
    {{10, 5}, {-4, 7}},                                           // pod
    {{48, 46}, {32, 22}, {12, 30}, {8, 52}, {12, 30}, {-18, 26}, {-30, 44}, {-18, 26}, {-28, 10}, {-58, 10}}, // miner
    {{24, 24}, {16, 10}, {4, 17}, {16, 10}, {-20, 14}},           // serpent
    {},                                                           // fortress
    {{24, 15}, {6, 22}, {18, 36}, {6, 22}, {-16, 16}, {-14, 34}, {-16, 16}, {-28, 0}}, // twin
    {},                                                           // machine
}}};
// clang-format on

/// Whether it locks its aim as it warns, and so shows the line.
bool shows_its_line(const World& world, const Enemy& enemy) {
    using enum EnemyKind;
    const EnemyKind kind = enemy.kind;
    return kind == dart || kind == lancer || kind == sniper || kind == tug || kind == miner ||
           kind == serpent || (kind == twin && std::ranges::count(world.enemies, twin, &Enemy::kind) == 1);
}

void draw_warning(const Scene& scene, const Enemy& enemy, Vec2 centre, float reach) {
    const float done =
        1 - static_cast<float>(enemy.warning) / static_cast<float>(scene.world.rules.threat.warning);
    const Pen pen{scene.palette[Ink::danger] * (0.5f + 0.5f * done), 0.7f + 0.6f * done, 0};
    if (enemy.kind == EnemyKind::mine) {
        scene.layer.ring(centre, scene.world.rules.threat.mine_reach, pen);
    } else if (enemy.kind == EnemyKind::sniper) {
        scene.layer.line(centre + enemy.aim * reach, centre + enemy.aim * 600.0f, pen);
    } else if (shows_its_line(scene.world, enemy)) {
        scene.layer.dashes(centre + enemy.aim * reach,
                           centre + enemy.aim * (enemy.kind == EnemyKind::dart ? 170.0f : 380.0f), 18, pen);
    } else {
        scene.layer.ring(centre, reach + 26 * (1 - done), pen);
    }
}

void draw_swirl(const Scene& scene, Vec2 centre, float inner, Colour colour) {
    for (int ring = 0; ring < 3; ++ring) {
        const float out = 1 - glm::fract(0.5f * scene.clock + static_cast<float>(ring) / 3);
        for (int arm = 0; arm < 3; ++arm) {
            scene.layer.arc(centre, inner + 130 * out * out, 5 * out + tau * static_cast<float>(arm) / 3, 1,
                            {colour * (0.6f - 0.55f * out), 0.8f, 0});
        }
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

void draw_own_parts(const Scene& scene, const Enemy& enemy, Vec2 centre, float angle, const Pen& pen) {
    const Shape& shape = scene.world.row(enemy).shape;
    switch (enemy.kind) {
    case EnemyKind::lancer:
        return scene.both_sides({{31, 0}, {14, 24}}, centre, angle, {scene.palette[Ink::text], 1.8f, 0.8f});
    case EnemyKind::well:
        return draw_swirl(scene, centre, shape.reach, pen.colour);
    case EnemyKind::machine:
        if (enemy.phase == 2) {
            draw_swirl(scene, centre, shape.reach, pen.colour);
        }
        [[fallthrough]];
    case EnemyKind::fortress:
        scene.layer.outline(placed(scaled(shape.outline, 0.66f), centre, -1.3f * scene.clock),
                            pen.faded(0.7f));
        return scene.layer.ring(centre, shape.reach * (0.2f + 0.05f * static_cast<float>(enemy.phase)),
                                {scene.palette[Ink::danger], 1.6f, 1.2f});
    default:
        return;
    }
}

void draw_enemy(const Scene& scene, const Enemy& enemy) {
    const EnemyRow& row = scene.world.row(enemy);
    const Vec2 centre = scene.place(enemy.body);
    const float angle = enemy.body.angle_at(scene.alpha);
    const Outline outline = scene.world.solid(enemy).outline_at(scene.alpha);
    const bool angry = enemy.warning > 0 || enemy.kind == EnemyKind::hunter || enemy.kind == EnemyKind::mine;
    const Colour own = scene.palette[angry ? Ink::danger : Ink::enemy] * (enemy.stunned > 0 ? 0.6f : 1.0f);
    if (enemy.arriving > 0) {
        scene.layer.outline(outline, {own * 0.45f, 0.7f, 0});
        scene.arrival_mark(centre, row.shape.reach, enemy.arriving, own);
        return;
    }
    const float blink = scene.view.effects.blinking(enemy.id);
    const Pen pen{blend(own, Colour{1}, 0.7f * blink), is_boss(enemy.kind) ? 1.6f : 1.15f, 1.1f};
    fill_body(scene.layer, outline,
              blend(own * own * 0.2f, Colour{is_boss(enemy.kind) ? 0.3f : 0.8f}, blink));
    scene.layer.outline(outline, pen);
    if (armour_against(scene.world, enemy, direction(angle)) > 0 && enemy.kind != EnemyKind::plate) {
        // Armour is a second, pale skin.
        scene.layer.outline(placed(scaled(row.shape.outline, 1 - 4 / row.shape.reach), centre, angle),
                            {scene.palette[Ink::text] * 0.4f, 0.7f, 0});
    }
    scene.both_sides(markings[enemy.kind], centre, angle, {pen.colour * 0.7f, 0.8f, 0});
    scene.layer.line(centre, centre, {scene.palette[Ink::text], std::min(5.0f, row.shape.reach / 9), 0.6f});
    draw_own_parts(scene, enemy, centre, angle, pen);
    if (enemy.stunned > 0) {
        draw_sparks(scene, centre, row.shape.reach);
    }
    if (enemy.warning > 0) {
        draw_warning(scene, enemy, centre, row.shape.reach);
    }
    if (enemy.hull < enemy.full_hull && enemy.full_hull > 6 && !is_boss(enemy.kind) &&
        enemy.parent == nobody) {
        const Vec2 left = centre + Vec2{-14, row.shape.reach + 8};
        scene.layer.line(left, left + Vec2{28, 0}, {own * 0.25f, 1.3f, 0});
        scene.layer.line(left, left + Vec2{28 * enemy.hull / enemy.full_hull, 0}, {own, 1.3f, 0});
    }
}

/// From an enemy to the rock that it holds, and on from rock to rock along the serpent.
void draw_grips(const Scene& scene, const Enemy& enemy) {
    Vec2 from = scene.place(enemy.body);
    for (const Rock& rock : scene.world.rocks) {
        if (rock.holder == enemy.id) {
            const Vec2 way = space.field.delta(from, scene.place(rock.body));
            scene.layer.line(from, from + way,
                             {scene.palette[Ink::enemy] * (0.5f + 0.3f * scene.pulse(3)), 1.6f, 0.6f});
            from = scene.place(rock.body);
        }
    }
}

} // namespace

void draw_enemies(const Scene& scene) {
    for (const Enemy& enemy : scene.world.enemies) {
        draw_grips(scene, enemy);
        draw_enemy(scene, enemy);
    }
}

} // namespace kw::crossing
