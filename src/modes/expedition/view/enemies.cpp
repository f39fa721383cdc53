#include "modes/expedition/sim/steps.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

/// Brackets that close on where an enemy is about to be.
void draw_mark(const World& world, const Enemy& enemy, const Easel& easel) {
    const float left = enemy.timer / static_cast<float>(std::max(1, world.rules.mark_time));
    const float radius = world.row(enemy).radius;
    const Colour colour = easel.palette[Ink::enemy];
    for (int side = 0; side < 4; ++side) {
        easel.layer.arc(enemy.body.position, radius + 6 + 34 * left * left,
                        static_cast<float>(side) * pi / 2 + 3 * left, 0.8f,
                        {colour * (1 - 0.5f * left), 0.9f, 0.6f});
    }
    draw_figure(easel.layer, figure_of(enemy.kind), enemy.body.position, enemy.body.angle, radius,
                {colour * (0.4f - 0.3f * left), 0.7f, 0});
}

void draw_warning(const EnemyRow& row, const Enemy& enemy, Vec2 place, const Easel& easel) {
    const float progress = 1 - enemy.timer / space.exact_ticks(row.warning);
    const Colour danger = easel.palette[Ink::danger];
    if (row.attack == Attack::detonate) {
        easel.layer.ring(place, row.reach, {danger * 0.8f, 0.8f, 0.4f});
        easel.layer.ring(place, row.reach * progress, {danger * 0.5f, 0.7f, 0});
    } else if (!row.supports()) {
        const Vec2 muzzle = place + direction(enemy.body.angle_at(easel.alpha)) * (row.radius * 1.3f);
        easel.layer.line(muzzle, muzzle, {danger, 1.5f + 3.5f * progress, 1.5f});
        easel.layer.ring(muzzle, 3 + 17 * (1 - progress), {danger * progress, 0.7f, 0.3f});
    }
}

void draw_hull_bar(Vec2 middle, float width, float share, const Easel& easel) {
    const Vec2 left = middle - Vec2{width / 2, 0};
    easel.layer.line(left, left + Vec2{width, 0}, {easel.palette[Ink::enemy] * 0.25f, 1, 0});
    easel.layer.line(left, left + Vec2{width * share, 0}, {easel.palette[Ink::enemy] * 0.85f, 1.2f, 0});
}

/// A thread to each ally that a mender or a booster reaches.
void draw_support(const World& world, const Enemy& helper, const Easel& easel) {
    const Ink ink = helper.kind == EnemyKind::mender ? Ink::ship_two : Ink::flame;
    for (const Enemy& ally : world.enemies) {
        if (ally.present() && ally.kind != helper.kind &&
            glm::distance(ally.body.position, helper.body.position) <= world.row(helper).reach) {
            const Vec2 from = helper.body.position_at(easel.alpha);
            const Vec2 to = ally.body.position_at(easel.alpha);
            easel.layer.dashes(from + unit(to - from) * 22.0f, to - unit(to - from) * 22.0f, 12,
                               {easel.palette[ink] * 0.4f, 0.7f, 0});
        }
    }
}

void draw_enemy(const World& world, const Enemy& enemy, const Easel& easel) {
    const EnemyRow& row = world.row(enemy);
    const Vec2 place = enemy.body.position_at(easel.alpha);
    const bool warning = enemy.stance == Stance::warning && !row.supports();
    const Colour colour = easel.palette[warning ? Ink::danger : Ink::enemy];
    const float angle = row.attack == Attack::detonate ? 2 * easel.clock : enemy.body.angle_at(easel.alpha);
    draw_figure(easel.layer, figure_of(enemy.kind), place, angle, row.radius,
                {enemy.stung > 0 && !warning ? easel.palette[Ink::text] : colour, 1.15f});
    if (warning) {
        draw_warning(row, enemy, place, easel);
    }
    if (row.supports()) {
        draw_support(world, enemy, easel);
    }
    if (enemy.boosted > 0) {
        easel.layer.arc(place, row.radius + 7, angle + pi - 0.7f, 1.4f, {easel.palette[Ink::flame], 1, 0.6f});
    }
    if (const float full = world.full_hull(enemy.kind); enemy.hull < full) {
        draw_hull_bar(place - Vec2{0, row.radius + 13}, 2 * row.radius, enemy.hull / full, easel);
    }
}

void draw_core(const World& world, const Enemy& core, const Easel& easel) {
    const Vec2 place = core.body.position;
    const float radius = world.row(core).radius;
    const bool open = !world.core.shielded;
    const Colour heart =
        core.stung > 0 ? easel.palette[Ink::text] : easel.palette[open ? Ink::accent : Ink::enemy];
    draw_figure(easel.layer, figure_of(core.kind), place, 0.3f * easel.clock, radius * (open ? 1 : 0.8f),
                {heart, 1.3f, open ? 1.6f : 1});
    easel.layer.line(place, place, {heart, 4 + 3 * easel.pulse(open ? 2 : 0.7f), 2});
    if (open) {
        // The time that is left to hurt it.
        const float left =
            1 - static_cast<float>(world.core.clock) / static_cast<float>(world.rules.core_opening);
        easel.layer.arc(place, radius + 12, -pi / 2, tau * std::max(0.0f, left),
                        {easel.palette[Ink::accent] * 0.5f, 0.8f, 0});
        return;
    }
    easel.layer.ring(place, radius, {easel.palette[Ink::text], 1.3f, 1.2f});
    const int plates = core_phases - world.core.phase;
    for (int plate = 0; plate < plates; ++plate) {
        easel.layer.arc(place, radius + 8,
                        tau * static_cast<float>(plate) / static_cast<float>(plates) - 0.8f * easel.clock,
                        0.9f, {easel.palette[Ink::text] * 0.7f, 1.6f, 0.6f});
    }
}

} // namespace

void draw_enemies(const World& world, const Easel& easel) {
    for (const Enemy& enemy : world.enemies) {
        if (enemy.stance == Stance::marked) {
            draw_mark(world, enemy, easel);
        } else if (enemy.kind == EnemyKind::core) {
            draw_core(world, enemy, easel);
        } else {
            draw_enemy(world, enemy, easel);
        }
    }
}

} // namespace kw::expedition
