#include "modes/expedition/sim/steps.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

/// Brackets that close on where an enemy is about to be.
void draw_mark(const World& world, const Enemy& enemy, const DrawContext& context) {
    const float left = enemy.timer / static_cast<float>(std::max(1, world.rules.mark_time));
    const float radius = world.row(enemy).radius;
    const Colour colour = context.palette[Ink::enemy];
    for (int side = 0; side < 4; ++side) {
        context.layer.arc(enemy.body.position, radius + 6 + 34 * left * left,
                          static_cast<float>(side) * pi / 2 + 3 * left, 0.8f,
                          {colour * (1 - 0.5f * left), 0.9f, 0.6f});
    }
    draw_figure(context.layer, figure_of(enemy.kind), enemy.body.position, enemy.body.angle, radius,
                {colour * (0.4f - 0.3f * left), 0.7f, 0});
}

void draw_warning(const EnemyRow& row, const Enemy& enemy, Vec2 place, const DrawContext& context) {
    const float progress = 1 - enemy.timer / space.exact_ticks(row.warning);
    const Colour danger = context.palette[Ink::danger];
    if (row.attack == Attack::detonate) {
        context.layer.ring(place, row.reach, {danger * 0.8f, 0.8f, 0.4f});
        context.layer.ring(place, row.reach * progress, {danger * 0.5f, 0.7f, 0});
    } else if (!row.supports()) {
        const Vec2 muzzle = place + direction(enemy.body.angle_at(context.alpha)) * (row.radius * 1.3f);
        context.layer.line(muzzle, muzzle, {danger, 1.5f + 3.5f * progress, 1.5f});
        context.layer.ring(muzzle, 3 + 17 * (1 - progress), {danger * progress, 0.7f, 0.3f});
    }
}

void draw_hull_bar(Vec2 middle, float width, float share, const DrawContext& context) {
    const Vec2 left = middle - Vec2{width / 2, 0};
    context.layer.line(left, left + Vec2{width, 0}, {context.palette[Ink::enemy] * 0.25f, 1, 0});
    context.layer.line(left, left + Vec2{width * share, 0}, {context.palette[Ink::enemy] * 0.85f, 1.2f, 0});
}

/// A thread to each ally that a mender or a booster reaches.
void draw_support(const World& world, const Enemy& helper, const DrawContext& context) {
    const Ink ink = helper.kind == EnemyKind::mender ? Ink::ship_two : Ink::flame;
    for (const Enemy& ally : world.enemies) {
        if (ally.present() && ally.kind != helper.kind &&
            glm::distance(ally.body.position, helper.body.position) <= world.row(helper).reach) {
            const Vec2 from = helper.body.position_at(context.alpha);
            const Vec2 to = ally.body.position_at(context.alpha);
            context.layer.dashes(from + unit(to - from) * 22.0f, to - unit(to - from) * 22.0f, 12,
                                 {context.palette[ink] * 0.4f, 0.7f, 0});
        }
    }
}

void draw_enemy(const World& world, const Enemy& enemy, const DrawContext& context) {
    const EnemyRow& row = world.row(enemy);
    const Vec2 place = enemy.body.position_at(context.alpha);
    const bool warning = enemy.stance == Stance::warning && !row.supports();
    const Colour colour = context.palette[warning ? Ink::danger : Ink::enemy];
    const float angle =
        row.attack == Attack::detonate ? 2 * context.clock : enemy.body.angle_at(context.alpha);
    draw_figure(context.layer, figure_of(enemy.kind), place, angle, row.radius,
                {enemy.stung > 0 && !warning ? context.palette[Ink::text] : colour, 1.15f});
    if (warning) {
        draw_warning(row, enemy, place, context);
    }
    if (row.supports()) {
        draw_support(world, enemy, context);
    }
    if (enemy.boosted > 0) {
        context.layer.arc(place, row.radius + 7, angle + pi - 0.7f, 1.4f,
                          {context.palette[Ink::flame], 1, 0.6f});
    }
    if (const float full = world.full_hull(enemy.kind); enemy.hull < full) {
        draw_hull_bar(place - Vec2{0, row.radius + 13}, 2 * row.radius, enemy.hull / full, context);
    }
}

void draw_core(const World& world, const Enemy& core, const DrawContext& context) {
    const Vec2 place = core.body.position;
    const float radius = world.row(core).radius;
    const bool open = !world.core.shielded;
    const Colour heart =
        core.stung > 0 ? context.palette[Ink::text] : context.palette[open ? Ink::accent : Ink::enemy];
    draw_figure(context.layer, figure_of(core.kind), place, 0.3f * context.clock, radius * (open ? 1 : 0.8f),
                {heart, 1.3f, open ? 1.6f : 1});
    context.layer.line(place, place, {heart, 4 + 3 * context.pulse(open ? 2 : 0.7f), 2});
    if (open) {
        // The time that is left to hurt it.
        const float left =
            1 - static_cast<float>(world.core.clock) / static_cast<float>(world.rules.core_opening);
        context.layer.arc(place, radius + 12, -pi / 2, tau * std::max(0.0f, left),
                          {context.palette[Ink::accent] * 0.5f, 0.8f, 0});
        return;
    }
    context.layer.ring(place, radius, {context.palette[Ink::text], 1.3f, 1.2f});
    const int plates = core_phases - world.core.phase;
    for (int plate = 0; plate < plates; ++plate) {
        context.layer.arc(place, radius + 8,
                          tau * static_cast<float>(plate) / static_cast<float>(plates) - 0.8f * context.clock,
                          0.9f, {context.palette[Ink::text] * 0.7f, 1.6f, 0.6f});
    }
}

} // namespace

void draw_enemies(const World& world, const DrawContext& context) {
    for (const Enemy& enemy : world.enemies) {
        if (enemy.stance == Stance::marked) {
            draw_mark(world, enemy, context);
        } else if (enemy.kind == EnemyKind::core) {
            draw_core(world, enemy, context);
        } else {
            draw_enemy(world, enemy, context);
        }
    }
}

} // namespace kw::expedition
