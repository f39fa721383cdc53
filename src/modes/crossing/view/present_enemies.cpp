// What enemies do, as effects and sound.
#include "engine/draw/presets.hpp"
#include "modes/crossing/sim/bosses.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {
namespace {

void present_fallen(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const auto kind = static_cast<EnemyKind>(event.variant);
    const float reach = world.type(kind).shape.reach;
    effects.show_points(event.centre, event.points);
    const EnemyLook& look = looks_of(world).enemies[kind];
    if (event.kind == event_kind::enemy_down && world.type(kind).boss &&
        std::ranges::count(world.enemies, kind, &Enemy::kind) == 0) {
        effects.collapse.begin(event.outline, event.centre, look.ink);
        effects.screen.slow_down();
        presentation.sound.play({"collapse"});
        return;
    }
    if (!look.details.empty()) {
        effects.wreck(event.outline, event.centre, limited(event.velocity, 120), look.ink);
    }
    effects.shatter(event.outline, event.centre, limited(event.velocity, 120), Ink::flame, {40, 150}, 7);
    effects.explode({.position = event.centre, .amount = reach / 30}, std::min(110.0f, 2.6f * reach));
    effects.screen.shake(reach / 100);
    if (reach > 25 && event.player) {
        effects.screen.hit_stop();
    }
    if (event.links > 0) {
        presentation.chime_at(std::min(event.links, 16), event.position);
    }
    presentation.play_at(reach > 25 ? "saucer_bang" : "bang_medium", event.position);
}

void present_arrival(const World& world, const Event& event, Presentation& presentation) {
    const auto kind = static_cast<EnemyKind>(event.variant);
    const EnemyType& type = world.type(kind);
    const EnemyLook& look = looks_of(world).enemies[kind];
    if (look.entrance != Entrance::ring) {
        presentation.effects.explode({.position = event.position, .amount = 2, .ink = look.ink},
                                     3 * type.shape.reach);
        presentation.effects.screen.shake(0.6f);
        presentation.play_at(look.call, event.position);
    } else if (look.details.empty()) {
        presentation.effects.ring(event.position, {8, 2 * type.shape.reach}, 0.35f, Ink::enemy);
    }
}

/// The events that bosses.hpp declares.
void present_boss_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const auto look = [&]() -> const EnemyLook& {
        return looks_of(world).enemies[static_cast<EnemyKind>(event.variant)];
    };
    switch (event.kind) {
    case event_kind::boss_paid:
        effects.show_points(event.position - Vec2{0, 18}, event.points);
        return presentation.play_at("bounty", event.position);
    case event_kind::part_wrecked:
        if (effects.collapse.is_running()) {
            return effects.collapse.add_part(
                event.outline, space.field.delta(effects.collapse.place(), event.centre), event.points);
        }
        return present_fallen(world, event, presentation);
    case event_kind::boss_staggered:
        effects.explode({.position = event.position, .amount = 2, .ink = look().trim}, 150);
        effects.screen.shake(0.6f);
        return presentation.sound.play({"exposed"});
    case event_kind::special_warning:
        return presentation.play_at("special_warning", event.position);
    case event_kind::special_fire:
        return presentation.play_at("special_fire", event.position);
    case event_kind::rock_lit:
        effects.ring(event.position, {20, 70}, 0.4f, Ink::hottest);
        // Translators: a rock has been set glowing by the lighthouse's beam.
        effects.show_words(event.position, tr("LIT"));
        return presentation.play_at("rock_lit", event.position);
    case event_kind::rock_swallowed:
        effects.emit(presets::dust, {.position = event.position, .amount = 3});
        return presentation.play_at("rock_swallowed", event.position);
    case event_kind::veteran_enraged:
        effects.emit(presets::streaks, {.position = event.position, .amount = 0.6f, .ink = Ink::accent});
        return presentation.play_at("shell_lost", event.position);
    case event_kind::last_shot:
        effects.ring(event.position, {40, 6}, 0.3f, Ink::danger);
        return presentation.play_at(look().fire_sound, event.position, 0.5f);
    default:
        return;
    }
}

} // namespace

void present_enemy_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const auto kind = static_cast<EnemyKind>(event.variant);
    const auto look = [&]() -> const EnemyLook& { return looks_of(world).enemies[kind]; };
    switch (event.kind) {
    case event_kind::enemy_marked:
        if (world.type(kind).boss) {
            // The banner keeps clear of an entrance, or else of the ship.
            const Vec2 watched =
                look().entrance == Entrance::ring ? world.ships[0].body.position : event.position;
            effects.arrival.begin(capitals(translated(look().title)), capitals(translated(look().tip)),
                                  watched.y < space.field.size.y / 2, look().ink);
            return presentation.sound.play({"boss_arrives"});
        }
        return presentation.play_at(look().spawn_sound, event.position);
    case event_kind::enemy_arrive:
        return present_arrival(world, event, presentation);
    case event_kind::enemy_warning:
        return presentation.sound.play(presentation.cue_at(look().call, event.position, 0.7f));
    case event_kind::enemy_fire:
        return presentation.sound.play(presentation.cue_at(look().fire_sound, event.position, 0.7f));
    case event_kind::enemy_hit:
        if (event.damage >= 5 || (!world.type(kind).boss && world.type(kind).breaks)) {
            effects.blink(event.enemy);
        }
        effects.emit(presets::streaks,
                     {.position = event.position, .amount = event.damage >= 5 ? 1.5f : 0.15f});
        if (event.damage < 5) {
            return presentation.play_thud(presentation.cue_at("struck", event.position));
        }
        effects.show_points(event.position, effects.look.damage_numbers ? event.damage : 0, Ink::text);
        effects.screen.shake(0.35f);
        effects.screen.hit_stop();
        return presentation.play_at("smash", event.position);
    case event_kind::enemy_down:
        return present_fallen(world, event, presentation);
    case event_kind::boss_phase:
        effects.explode({.position = event.position, .amount = 2, .ink = look().ink}, 200);
        effects.screen.shake(0.7f);
        return presentation.sound.play({"exposed"});
    default:
        return present_boss_event(world, event, presentation);
    }
}

void present_enemies(const World& world, Presentation& presentation) {
    Effects& effects = presentation.effects;
    for (const Enemy& enemy : world.enemies) {
        if (enemy.present() && is_pulling(world, enemy)) {
            effects.backdrop.push(enemy.body.position, 240, -900 * space.tick_seconds());
        }
    }
    if (std::ranges::count(world.lasers, 0, &Laser::warning) > 0 && !world.over()) {
        presentation.sound.hold({"beam"});
    }
    presentation.play_collapse();
}

} // namespace kw::crossing
