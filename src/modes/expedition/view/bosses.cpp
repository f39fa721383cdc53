// What the drill and the forge have beyond an enemy's sprite, and how any boss comes and goes.
#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {

namespace {

void draw_drill(const World& world, const Enemy& drill, const Scene& scene) {
    const Vec2 place = drill.body.position_at(scene.alpha);
    const float radius = world.type(drill).radius;
    const Vec2 nose = direction(drill.body.angle_at(scene.alpha)) * radius;
    const float spin = drill.idle_ticks > 0 ? 0 : scene.clock * (drill.stance == Stance::resting ? 1.2f : 5);
    for (int thread = 0; thread < 4; ++thread) {
        const float along = (static_cast<float>(thread) + std::fmod(spin, 1.0f)) / 4;
        const Vec2 middle = place + nose * (0.35f + 0.85f * along);
        const Vec2 half = perpendicular(nose) * (0.55f * (1 - along));
        scene.layer.line(middle - half, middle + half + nose * 0.1f, {scene.palette[Ink::text], 1.3f, 0.4f});
    }
    if (drill.idle_ticks > 0) {
        const float left = ratio(drill.idle_ticks, world.rules.ticks<"drill_stun">());
        scene.layer.arc(place, radius + 18, -pi / 2, tau * left, {scene.palette[Ink::accent], 1.8f, 0.8f});
    } else if (drill.stance == Stance::warning) {
        const Vec2 move = drill.aim * world.type(drill).reach;
        const Vec2 lane = move * hit_wall(world.sector, place, move, radius).value_or(WallHit{1}).share +
                          drill.aim * radius;
        const Vec2 side = perpendicular(drill.aim) * (radius + ship_radius);
        scene.layer.fill({place + side, place + side + lane, place - side + lane, place - side},
                         scene.palette[Ink::danger] * 0.13f, 0);
        for (const Vec2 edge : {place + side, place - side}) {
            scene.layer.line(edge, edge + lane, {scene.palette[Ink::danger], 1, 0});
        }
    }
}

/// An arm to each guard that it is building, and a thread from each that shields it.
void draw_forge(const World& world, const Enemy& forge, const Scene& scene) {
    const Vec2 place = forge.body.position;
    const float radius = world.type(forge).radius;
    scene.layer.line(place, place, {scene.palette[Ink::flame], 11 + 4 * scene.pulse(0.8f), 2});
    for (const Enemy& guard : world.enemies) {
        const Vec2 at = guard.body.position_at(scene.alpha);
        const Vec2 dir = unit(at - place);
        if (guard.idle_ticks > 0) {
            const float left = ratio(guard.idle_ticks, world.rules.ticks<"forge_build">());
            scene.layer.line(place + dir * radius, at - dir * 28.0f,
                             {scene.palette[Ink::accent], 2.6f, 0.8f});
            scene.layer.arc(at, 28, -pi / 2, tau * left, {scene.palette[Ink::accent], 1.6f, 0.6f});
        } else if (&guard != &forge && !world.type(guard).carried) {
            scene.layer.dashes(place + dir * (radius + 12), at, 20,
                               {scene.palette[Ink::text] * 0.3f, 0.7f, 0});
            scene.layer.arc(place, radius + 12, angle_of(dir) - 0.45f, 0.9f,
                            {scene.palette[Ink::text], 2, 0.6f});
        }
    }
}

} // namespace

void draw_boss(const World& world, const Enemy& boss, const Scene& scene) {
    if (const Decoration decoration = look_of(world, boss.kind).decoration; decoration == Decoration::drill) {
        draw_drill(world, boss, scene);
    } else if (decoration == Decoration::forge) {
        draw_forge(world, boss, scene);
    }
}

void present_bosses(const World& world, const Events& events, Presentation& presentation) {
    Effects& effects = presentation.effects;
    for (const Event& event : events) {
        const EnemyKind kind = enemy_of(world, event).value_or(EnemyKind{});
        const EnemyLook& look = look_of(world, kind);
        const bool boss = world.type(kind).boss;
        if (event.kind == event_kind::enemy_marked && boss) {
            effects.arrival.begin(title_in_capitals(look), capitals(translated(look.tip)),
                                  world.ship.body.position.y < event.position.y);
            effects.ring(event.position, {40, 620}, 1.4f, look.ink);
            presentation.sound.play({"boss_arrives"});
        } else if (event.kind == event_kind::enemy_down && boss) {
            effects.collapse.begin(scaled(look.sprite.body, world.type(kind).radius), event.position,
                                   look.ink);
            effects.screen.hit_stop();
            presentation.sound.play({"collapse"});
        } else if (event.kind == event_kind::crash) {
            effects.explode({.position = event.position, .amount = boss ? 2 : 0.5f, .ink = Ink::rock},
                            boss ? 170 : 60);
            effects.screen.shake(boss ? 0.7f : 0.15f);
            presentation.play_at(boss ? "bang_large" : "bang_small", event.position);
        }
    }
    presentation.play_collapse();
    present_core(world, events, presentation);
}

} // namespace kw::expedition
