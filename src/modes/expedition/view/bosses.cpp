// What the drill and the forge have beyond an enemy's figure, and how any boss comes and goes.
#include "modes/expedition/sim/steps.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

void draw_drill(const World& world, const Enemy& drill, const DrawContext& context) {
    const Vec2 place = drill.body.position_at(context.alpha);
    const float radius = world.row(drill).radius;
    const Vec2 nose = direction(drill.body.angle_at(context.alpha)) * radius;
    const float spin = drill.stuck > 0 ? 0 : context.clock * (drill.stance == Stance::resting ? 1.2f : 5);
    for (int thread = 0; thread < 4; ++thread) {
        const float along = (static_cast<float>(thread) + std::fmod(spin, 1.0f)) / 4;
        const Vec2 middle = place + nose * (0.35f + 0.85f * along);
        const Vec2 half = perpendicular(nose) * (0.55f * (1 - along));
        context.layer.line(middle - half, middle + half + nose * 0.1f,
                           {context.palette[Ink::text], 1.3f, 0.4f});
    }
    if (drill.stuck > 0) {
        const float left = static_cast<float>(drill.stuck) / static_cast<float>(world.rules.drill.stun);
        context.layer.arc(place, radius + 18, -pi / 2, tau * left,
                          {context.palette[Ink::accent], 1.8f, 0.8f});
    } else if (drill.stance == Stance::warning) {
        const Vec2 move = drill.aim * world.row(drill).reach;
        const Vec2 lane = move * hit_wall(world.sector, place, move, radius).value_or(WallHit{1}).share +
                          drill.aim * radius;
        const Vec2 side = perpendicular(drill.aim) * (radius + ship_radius);
        context.layer.fill({place + side, place + side + lane, place - side + lane, place - side},
                           context.palette[Ink::danger] * 0.13f, 0);
        for (const Vec2 edge : {place + side, place - side}) {
            context.layer.line(edge, edge + lane, {context.palette[Ink::danger], 1, 0});
        }
    }
}

/// An arm to each guard that it is building, and a thread from each that shields it.
void draw_forge(const World& world, const Enemy& forge, const DrawContext& context) {
    const Vec2 place = forge.body.position;
    const float radius = world.row(forge).radius;
    context.layer.line(place, place, {context.palette[Ink::flame], 11 + 4 * context.pulse(0.8f), 2});
    for (const Enemy& guard : world.enemies) {
        const Vec2 at = guard.body.position_at(context.alpha);
        const Vec2 way = unit(at - place);
        if (guard.stuck > 0) {
            const float left = static_cast<float>(guard.stuck) / static_cast<float>(world.rules.forge.build);
            context.layer.line(place + way * radius, at - way * 28.0f,
                               {context.palette[Ink::accent], 2.6f, 0.8f});
            context.layer.arc(at, 28, -pi / 2, tau * left, {context.palette[Ink::accent], 1.6f, 0.6f});
        } else if (&guard != &forge) {
            context.layer.dashes(place + way * (radius + 12), at, 20,
                                 {context.palette[Ink::text] * 0.3f, 0.7f, 0});
            context.layer.arc(place, radius + 12, angle_of(way) - 0.45f, 0.9f,
                              {context.palette[Ink::text], 2, 0.6f});
        }
    }
}

std::pair<std::string_view, std::string_view> billing_of(EnemyKind boss) {
    if (boss == EnemyKind::drill) {
        return {"THE DRILL", "LET IT HIT A WALL"};
    }
    if (boss == EnemyKind::forge) {
        return {"THE FORGE", "BREAK WHAT IT BUILDS"};
    }
    return {"THE CORE", "HEART OF THE ASTEROID"};
}

} // namespace

void draw_boss(const World& world, const Enemy& boss, const DrawContext& context) {
    (boss.kind == EnemyKind::drill ? draw_drill : draw_forge)(world, boss, context);
}

void present_bosses(const World& world, const Events& events, Presentation& presentation) {
    Effects& effects = presentation.effects;
    for (const Event& event : events) {
        const auto kind = static_cast<EnemyKind>(event.variant);
        if (event.kind == event_kind::enemy_marked && is_boss(kind)) {
            const auto [name, epithet] = billing_of(kind);
            effects.arrival.begin(name, epithet, world.ship.body.position.y < event.position.y);
            effects.ring(event.position, {40, 620}, 1.4f, Ink::enemy);
            presentation.sound.play({"boss_arrives"});
        } else if (event.kind == event_kind::enemy_down && is_boss(kind)) {
            effects.collapse.begin(scaled(figure_of(kind).body, world.rules.enemies[kind].radius),
                                   event.position, Ink::enemy);
            effects.screen.hit_stop();
            presentation.sound.play({"collapse"});
        } else if (event.kind == event_kind::crash) {
            effects.explode(
                {.position = event.position, .amount = is_boss(kind) ? 2 : 0.5f, .ink = Ink::rock},
                is_boss(kind) ? 170 : 60);
            effects.screen.shake(is_boss(kind) ? 0.7f : 0.15f);
            presentation.play_at(is_boss(kind) ? "bang_large" : "bang_small", event.position);
        }
    }
    presentation.play_collapse();
    present_core(world, events, presentation);
}

} // namespace kw::expedition
