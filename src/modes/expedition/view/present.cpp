#include "engine/draw/presets.hpp"
#include "modes/expedition/view/draw.hpp"
#include "modes/expedition/view/figures.hpp"

namespace kw::expedition {

namespace {

void show_wreck(const Figure& figure, float radius, const Event& event, Ink ink, Effects& effects) {
    effects.shatter(scaled(figure.body, radius), event.position, event.velocity, ink, {50, 150}, 7);
    effects.emit(presets::blast, {.position = event.position, .amount = radius / 70, .ink = ink});
    effects.emit(presets::cinders, {.position = event.position, .amount = radius / 70});
    effects.ring(event.position, {radius, 3.5f * radius}, 0.45f, ink);
}

void show_enemy_event(const World& world, const Event& event, Stage& stage) {
    Effects& effects = stage.effects;
    const auto kind = static_cast<EnemyKind>(event.size);
    const EnemyRow& row = world.rules.enemies[kind];
    switch (event.kind) {
    case EventKind::enemy_marked:
        stage.play_at("marked", event.position);
        break;
    case EventKind::enemy_arrive:
        effects.emit(presets::vortex, {.position = event.position, .amount = 0.5f, .ink = Ink::enemy});
        stage.play_at("arrival", event.position);
        break;
    case EventKind::enemy_warning:
        if (row.attack == Attack::detonate) {
            stage.play_at("fuse", event.position);
        } else if (row.attack == Attack::laser || kind == EnemyKind::core) {
            stage.play_at("charge", event.position);
        }
        break;
    case EventKind::enemy_fire:
        stage.play_at(event.name, event.position);
        if (row.supports()) {
            effects.ring(event.position, {row.radius, 3 * row.radius}, 0.5f,
                         row.attack == Attack::mend ? Ink::ship_two : Ink::flame);
        }
        break;
    case EventKind::enemy_hit:
        effects.emit(presets::sparks, {.position = event.position, .amount = 0.35f, .ink = Ink::enemy});
        effects.show_points(event.position, effects.look.damage_numbers ? event.amount : 0, Ink::text);
        stage.play_at("struck", event.position);
        break;
    case EventKind::enemy_down:
        show_wreck(figure_of(kind), row.radius, event, Ink::enemy, effects);
        effects.jolts.shake(row.radius / 90);
        stage.play_at(row.radius > 20 ? "bang_large" : "bang_medium", event.position);
        break;
    case EventKind::core_shielded:
        effects.emit(presets::gather, {.position = event.position, .amount = 2, .ink = Ink::enemy});
        stage.sound.play({"sealed"});
        break;
    case EventKind::core_exposed:
        effects.ring(event.position, {54, 260}, 0.7f, Ink::accent);
        stage.sound.play({"exposed"});
        break;
    default:
        break;
    }
}

void show_ship_event(const Event& event, Stage& stage) {
    Effects& effects = stage.effects;
    switch (event.kind) {
    case EventKind::fire:
        effects.emit(presets::muzzle, {.position = event.position, .angle = angle_of(event.velocity)});
        stage.play_at(event.name, event.position);
        break;
    case EventKind::dash:
        effects.emit(presets::vortex, {.position = event.position, .amount = 0.4f});
        stage.play_at("dash", event.position);
        break;
    case EventKind::parry:
        stage.play_at("guard", event.position);
        break;
    case EventKind::shot_parried:
        effects.emit(presets::sparks, {.position = event.position, .ink = Ink::ship});
        effects.jolts.shake(0.2f);
        stage.play_at("parried", event.position);
        break;
    case EventKind::gun_swapped:
        effects.show_words(event.position - Vec2{0, 14}, event.name);
        stage.play_at("swap", event.position);
        break;
    case EventKind::ship_hurt:
        effects.emit(presets::sparks, {.position = event.position, .amount = 2, .ink = Ink::danger});
        effects.ring(event.position, {14, 70}, 0.35f, Ink::danger);
        effects.show_points(event.position, effects.look.damage_numbers ? event.amount : 0, Ink::danger);
        effects.jolts.shake(0.5f);
        stage.play_at("hurt", event.position);
        break;
    case EventKind::extra_life:
        effects.emit(presets::gather, {.position = event.position, .amount = 3, .ink = Ink::flame});
        effects.show_words(event.position, "PHOENIX");
        effects.jolts.slow_down();
        stage.sound.play({"extra_life"});
        break;
    case EventKind::ship_lost:
        show_wreck(ship_figure(), ship_radius, event, Ink::ship, effects);
        effects.emit(presets::blast, {event.position});
        effects.jolts.shake(1);
        effects.jolts.flash();
        effects.jolts.slow_down();
        stage.play_at("death", event.position);
        break;
    default:
        break;
    }
}

void show_sector_event(const Event& event, Stage& stage) {
    Effects& effects = stage.effects;
    switch (event.kind) {
    case EventKind::wave:
        effects.clear();
        effects.emit(presets::gather, {event.position});
        stage.sound.play({"wave"});
        break;
    case EventKind::chamber_sealed:
        effects.jolts.shake(0.35f);
        stage.sound.play({"sealed"});
        break;
    case EventKind::wave_cleared:
        effects.show_points(event.position - Vec2{0, 16}, event.points);
        stage.sound.play({"wave_cleared"});
        break;
    case EventKind::shot_stopped:
        effects.emit(presets::graze, {event.position});
        stage.play_thud(stage.cue_at("thud", event.position, 0.35f));
        break;
    case EventKind::blast:
        effects.ring(event.position, {8, static_cast<float>(event.amount)}, 0.5f,
                     event.player ? Ink::shot : Ink::danger);
        effects.emit(presets::blast, {.position = event.position,
                                      .amount = static_cast<float>(event.amount) / 300,
                                      .ink = Ink::flame});
        effects.jolts.shake(0.15f);
        stage.play_at("bang_small", event.position);
        break;
    case EventKind::rock_hit:
        effects.shatter(event.outline, event.centre, event.velocity, Ink::rock);
        stage.play_at("bang_medium", event.position);
        break;
    case EventKind::item_taken:
        effects.emit(presets::gather, {.position = event.position, .ink = Ink::accent});
        stage.sound.play({"taken"});
        break;
    case EventKind::pickup:
        effects.show_points(event.position, event.amount, Ink::ship_two);
        stage.play_at("repaired", event.position);
        break;
    case EventKind::victory:
        effects.jolts.flash();
        effects.jolts.slow_down();
        stage.sound.play({"victory"});
        break;
    case EventKind::game_over:
        stage.sound.play({"game_over"});
        break;
    default:
        break;
    }
}

/// Close on the ship and ahead of its aim; in a fight, far enough back to show nearly the whole chamber.
void point_camera(const World& world, Stage& stage) {
    const Body& ship = world.ship.body;
    const Vec2 lead = direction(ship.angle) * (world.fight.on ? 22.0f : 55.0f);
    const Vec2 centre =
        world.fight.on ? glm::mix(centre_of(world.chamber().heart), ship.position, 0.18f) : ship.position;
    if (auto& follower = stage.effects.follower) {
        follower->follow(centre + lead, 0.04f, world.fight.on ? 790 : 620, 0.025f);
        stage.ship_on_page = follower->on_page(ship.position);
    }
}

} // namespace

void show(const World& world, const Events& events, Stage& stage) {
    for (const Event& event : events) {
        show_enemy_event(world, event, stage);
        show_ship_event(event, stage);
        show_sector_event(event, stage);
    }
    point_camera(world, stage);
    stage.reading = stage.cockpit.map_open || shows_cards(world);

    const Ship& ship = world.ship;
    if (ship.alive() && ship.steering != Vec2{}) {
        stage.effects.emit(presets::embers, {ship.body.position - ship.steering * 10.0f, ship.body.velocity,
                                             angle_of(-ship.steering), 0.4f, Ink::ship});
        stage.sound.hold(stage.cue_at("thrust", ship.body.position, 0.3f));
    }
    for (const Projectile& shot : world.hostile_shots) {
        if (shot.ammo.tracer == Tracer::rocket) {
            stage.effects.emit(
                presets::embers,
                {.position = shot.body.position, .angle = angle_of(-shot.body.velocity), .amount = 0.3f});
        }
    }
}

} // namespace kw::expedition
