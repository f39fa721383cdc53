// How the core looks: five petals of armour round a heart. Each phase costs it one.
#include "engine/core/find.hpp"
#include "engine/draw/presets.hpp"
#include "engine/draw/solids.hpp"
#include "modes/expedition/sim/steps.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

/// Round the origin.
Outline petal_outline(const World& world, int petal, float clock) {
    static const Outline shape{{0.5f, -0.25f}, {0.82f, -0.52f}, {0.98f, -0.2f}, {0.88f, 0},
                               {0.98f, 0.2f},  {0.82f, 0.52f},  {0.5f, 0.25f},  {0.58f, 0}};
    return placed(scaled(shape, world.rules.enemies[EnemyKind::core].radius), {},
                  tau * static_cast<float>(petal) / core_phases + 0.3f * clock);
}

/// Rings and conduits in the floor, which feed it.
void draw_machinery(const World& world, Vec2 place, float radius, const DrawContext& context) {
    const Dimmer dim{context.effects.look};
    const Colour colour = context.effects.backdrop.theme().floor * 1.5f;
    for (int ring = 0; ring < 3 && !dim.is_off(); ++ring) {
        const auto out = static_cast<float>(ring);
        const int arcs = 6 + 3 * ring;
        for (int arc = world.core.phase * arcs / 7; arc < arcs; ++arc) {
            const float from = tau * static_cast<float>(arc * 7 % arcs) / static_cast<float>(arcs) +
                               context.clock * (ring == 1 ? -0.16f : 0.1f);
            context.layer.arc(place, radius * (1.6f + 0.55f * out), from,
                              0.7f * tau / static_cast<float>(arcs),
                              {dim(colour * (0.4f - 0.07f * out)), 3.2f - out, 0});
        }
    }
}

void draw_petals(const World& world, const Enemy& core, Colour colour, const DrawContext& context) {
    const Vec2 place = core.body.position;
    const float phase_hull = world.row(core).hull / core_phases;
    const float damage = 1 - (core.hull - phase_floor(world)) / phase_hull;
    for (int petal = world.core.phase; petal < core_phases; ++petal) {
        // The next to go works loose, and glows.
        const float loose = petal == world.core.phase ? damage : 0;
        const Outline shape = petal_outline(world, petal, context.clock);
        const Outline outline = placed(shape, place + unit(shape[3]) * (9 * loose),
                                       0.07f * loose * direction(31 * context.clock).x);
        const Colour glow = blend(colour, context.palette[Ink::flame], loose);
        fill_body(context.layer, outline, glow * 0.36f);
        context.layer.outline(outline, {glow, 1.25f, 1});
        context.layer.line(outline[3], outline[7], {glow * 0.7f, 0.8f, 0});
    }
}

} // namespace

void draw_core(const World& world, const Enemy& core, const DrawContext& context) {
    const Vec2 place = core.body.position;
    const float radius = world.row(core).radius;
    const bool open = !world.core.shielded;
    const float blink = 0.7f * context.effects.blinking(core.id);
    const Colour heart = context.palette[open ? Ink::accent : Ink::enemy];
    draw_machinery(world, place, radius, context);
    context.layer.light(place, 3.6f * radius, heart * 0.3f);
    fill_body(context.layer,
              placed(scaled(figure_of(core.kind).body, 0.8f * radius), place, 0.3f * context.clock),
              heart * 0.08f);
    draw_petals(world, core, blend(context.palette[Ink::enemy], context.palette[Ink::text], blink), context);
    draw_solid_figure(context.layer, figure_of(core.kind), place, -0.7f * context.clock,
                      radius * (0.44f + 0.03f * context.pulse(open ? 2 : 0.7f)),
                      {heart, 1.3f, open ? 1.6f : 1}, blink);
    context.layer.line(place, place, {heart, 4 + 3 * context.pulse(open ? 2 : 0.7f), 2});
    if (open) {
        // Its reach, and the time that is left to hurt it.
        const float left =
            1 - static_cast<float>(world.core.clock) / static_cast<float>(world.rules.core_opening);
        context.layer.ring(place, radius, {heart * 0.45f, 0.7f, 0});
        context.layer.arc(place, radius + 16, -pi / 2, tau * std::max(0.0f, left),
                          {heart * 0.8f, 1.4f, 0.4f});
        return;
    }
    for (const Enemy& node : world.enemies) {
        if (const Vec2 at = node.body.position_at(context.alpha); node.kind == EnemyKind::node) {
            context.layer.line(place + unit(at - place) * radius, at,
                               {context.palette[Ink::text] * 0.7f, 1.2f, 0.6f});
            context.layer.ring(at, world.rules.enemies[EnemyKind::node].radius + 8,
                               {context.palette[Ink::accent], 1.2f, 0.6f});
        }
    }
    context.layer.ring(place, radius + 1, {context.palette[Ink::text], 1.3f, 1.2f});
    for (int plate = 0; plate < 6; ++plate) {
        context.layer.arc(place, radius + 8, tau * static_cast<float>(plate) / 6 - 0.8f * context.clock, 0.6f,
                          {context.palette[Ink::text] * 0.7f, 1.6f, 0.6f});
    }
}

void present_core(const World& world, const Events& events, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const Enemy* const core = find_row(world.enemies, EnemyKind::core, &Enemy::kind);
    const float radius = world.rules.enemies[EnemyKind::core].radius;
    for (const Event& event : events) {
        if (event.kind == event_kind::core_exposed) {
            effects.ring(event.position, {radius, 260}, 0.7f, Ink::accent);
            presentation.sound.play({"exposed"});
        } else if (event.kind == event_kind::core_shielded) {
            effects.emit(presets::gather, {.position = event.position, .amount = 2, .ink = Ink::enemy});
            presentation.sound.play({"sealed"});
        }
        if (event.kind == event_kind::core_shielded && event.variant == 1) {
            const Outline petal = petal_outline(world, world.core.phase - 1, effects.clock(1));
            effects.wreck(petal, event.position, petal[3] * 7.0f, Ink::flame);
            effects.explode({.position = event.position + petal[3], .amount = 2.5f, .ink = Ink::flame}, 150);
            effects.screen.shake(0.7f);
            effects.screen.hit_stop();
            presentation.play_at("bang_large", event.position);
        }
    }
    if (core != nullptr && core->present()) {
        effects.backdrop.push(core->body.position, 5 * radius, -420 * space.tick_seconds());
        // Where its armour has gone, it leaks.
        for (int petal = 0; petal < world.core.phase; ++petal) {
            const Vec2 wound = petal_outline(world, petal, effects.clock(1))[7];
            effects.emit(
                presets::embers,
                {.position = core->body.position + wound, .angle = angle_of(wound), .amount = 0.15f});
        }
    }
}

} // namespace kw::expedition
