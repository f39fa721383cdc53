#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {

namespace {

/// Brackets that close on where an enemy is about to be.
void draw_spawn_warning(const World& world, const Enemy& enemy, const Scene& scene) {
    const float left = enemy.timer / static_cast<float>(std::max(1, world.rules.ticks<"mark_time">()));
    const float radius = world.type(enemy).radius;
    const Colour colour = scene.palette[look_of(world, enemy.kind).ink];
    for (int side = 0; side < 4; ++side) {
        scene.layer.arc(enemy.body.position, radius + 6 + 34 * left * left,
                        static_cast<float>(side) * pi / 2 + 3 * left, 0.8f,
                        {colour * (1 - 0.15f * left), 1.1f, 0.8f});
    }
    draw_sprite(scene.layer, look_of(world, enemy.kind).sprite, enemy.body.position, enemy.body.angle, radius,
                {colour * (0.7f - 0.25f * left), 0.7f, 0});
}

void draw_warning(const EnemyType& type, const Enemy& enemy, Vec2 place, const Scene& scene) {
    const float progress = 1 - enemy.timer / space.exact_ticks(type.warning_time);
    const Colour danger = scene.palette[Ink::danger];
    if (type.warning == Warning::fuse) {
        draw_blast_warning(place, type.reach, progress, danger, scene.layer);
    } else if (type.warning == Warning::lunge) {
        scene.layer.dashes(place + enemy.aim * type.radius, place + enemy.aim * type.reach, 16,
                           {danger * (0.5f + 0.5f * progress), 0.8f, 0});
    } else {
        // A boss's part faces the way that it is carried, and fires from its middle.
        const Vec2 muzzle =
            place + direction(enemy.body.angle_at(scene.alpha)) * (type.carried ? 0 : type.radius * 1.3f);
        scene.layer.line(muzzle, muzzle, {danger, 1.5f + 3.5f * progress, 1.5f});
        scene.layer.ring(muzzle, 3 + 17 * (1 - progress), {danger * progress, 0.7f, 0.3f});
    }
}

void draw_hull_bar(Vec2 middle, float width, float share, const Scene& scene) {
    const Vec2 left = middle - Vec2{width / 2, 0};
    scene.layer.line(left, left + Vec2{width, 0}, {scene.palette[Ink::enemy] * 0.4f, 1, 0});
    scene.layer.line(left, left + Vec2{width * share, 0}, {scene.palette[Ink::enemy] * 0.85f, 1.2f, 0});
}

/// A thread to each ally that a mender or a booster reaches.
void draw_support(const World& world, const Enemy& helper, const Scene& scene) {
    const Ink ink = world.type(helper).warning == Warning::mend ? Ink::repair : Ink::flame;
    for (const Enemy& ally : world.enemies) {
        if (is_supported_by(world, ally, helper)) {
            const Vec2 from = helper.body.position_at(scene.alpha);
            const Vec2 to = ally.body.position_at(scene.alpha);
            scene.layer.dashes(from + unit(to - from) * 22.0f, to - unit(to - from) * 22.0f, 12,
                               {scene.palette[ink] * 0.55f, 0.7f, 0});
        }
    }
}

/// Whether an earlier elite is so near that their names would be written over each other.
bool is_crowded_out(const World& world, const Enemy& enemy, const TextStyle& style) {
    const auto half_width = [&](const Enemy& each) {
        return text_width(translated(trait_names[each.trait]), style) / 2;
    };
    const auto label = [&](const Enemy& each) {
        return each.body.position + Vec2{0, world.type(each).radius};
    };
    return std::ranges::any_of(world.enemies, [&](const Enemy& other) {
        return other.id < enemy.id && other.trait != Trait::none && other.present() &&
               Rect{label(other), label(other)}
                   .grown({std::max(100.0f, half_width(enemy) + half_width(other)), 16})
                   .contains(label(enemy));
    });
}

/// An elite has a gold ring, which differs with its trait, and the trait's name.
void draw_trait(const World& world, const Enemy& enemy, Vec2 place, float radius, const Scene& scene) {
    const Pen pen{scene.palette[Ink::accent], enemy.trait == Trait::armoured ? 2.4f : 1, 0.3f};
    const int arcs = enemy.trait == Trait::swift ? 2 : 2 + 2 * static_cast<int>(enemy.trait);
    for (int arc = 0; arc < arcs; ++arc) {
        const float step = tau / static_cast<float>(arcs);
        scene.layer.arc(place, radius + 9,
                        step * static_cast<float>(arc) +
                            scene.clock * (enemy.trait == Trait::swift ? 7 : 0.8f),
                        0.7f * step, pen);
    }
    const TextStyle style{scene.on_field(11), {pen.colour, 0.8f, 0}, Align::centre};
    if (!is_crowded_out(world, enemy, style)) {
        draw_text(scene.layer, translated(trait_names[enemy.trait]), place + Vec2{0, radius + 23}, style);
    }
}

void draw_enemy(const World& world, const Enemy& enemy, const Scene& scene) {
    const EnemyType& type = world.type(enemy);
    const Vec2 place = enemy.body.position_at(scene.alpha);
    const bool warning =
        enemy.stance == Stance::warning && !type.supports() && type.warning != Warning::hatch;
    const bool lunging = enemy.stance == Stance::attacking && type.warning == Warning::lunge;
    const Colour colour = scene.palette[warning || lunging ? Ink::danger : look_of(world, enemy.kind).ink];
    const float angle = type.warning == Warning::fuse ? 2 * scene.clock : enemy.body.angle_at(scene.alpha);
    // A warning matters more than a blink.
    scene.layer.light(place, 3.2f * type.radius, colour * (warning ? 0.4f : 0.24f));
    draw_solid_sprite(scene.layer, look_of(world, enemy.kind).sprite, place, angle, type.radius,
                      {colour, 1.2f}, scene.effects.blinking(enemy.id) * (warning ? 0.3f : 1));
    if (warning) {
        draw_warning(type, enemy, place, scene);
    }
    if (type.supports()) {
        draw_support(world, enemy, scene);
    }
    if (enemy.boosted > 0) {
        scene.layer.arc(place, type.radius + 7, angle + pi - 0.7f, 1.4f,
                        {scene.palette[Ink::flame], 1, 0.6f});
    }
    if (enemy.frozen > 0) {
        scene.layer.outline(placed(star(6, type.radius + 5, type.radius + 5), place, 0),
                            {scene.palette[Ink::ship] * 0.7f, 0.8f, 0});
    }
    if (enemy.trait != Trait::none) {
        draw_trait(world, enemy, place, type.radius, scene);
    }
    if (world.type(enemy).boss) {
        draw_boss(world, enemy, scene);
    } else if (const float full = world.full_hull(enemy); enemy.hull < full) {
        draw_hull_bar(place - Vec2{0, type.radius + 13}, 2 * type.radius, enemy.hull / full, scene);
    }
}

} // namespace

void draw_enemies(const World& world, const Scene& scene) {
    if (const Enemy* boss = world.boss(); boss != nullptr && boss->present() && world.rules.large_bosses) {
        draw_boss_works(world, *boss, scene);
    }
    for (const Enemy& enemy : world.enemies) {
        if (enemy.stance == Stance::spawning) {
            draw_spawn_warning(world, enemy, scene);
        } else if (look_of(world, enemy.kind).decoration == Decoration::core) {
            draw_core(world, enemy, scene);
        } else {
            draw_enemy(world, enemy, scene);
        }
    }
}

} // namespace kw::expedition
