// The sparks and sounds of each event. bosses.cpp and core.cpp add those of the bosses.
#include "engine/draw/presets.hpp"
#include "modes/expedition/view/draw.hpp"

namespace kw::expedition {
namespace {

void present_wreck(const Sprite& sprite, float radius, const Event& event, Ink ink, Effects& effects) {
    effects.wreck(scaled(sprite.body, radius), event.position, event.velocity, ink);
    effects.explode({.position = event.position, .amount = radius / 16, .ink = ink}, 4 * radius);
    effects.emit(presets::cinders, {.position = event.position, .amount = radius / 70});
}

/// An event has the place of a hit but not its target, so this blinks what is nearest.
void blink_what_was_hit(const World& world, const Event& event, Effects& effects) {
    const auto gap = [&](const Enemy& enemy) {
        return glm::distance(enemy.body.position, event.position) - world.type(enemy).radius;
    };
    if (event.kind == event_kind::enemy_hit && !world.enemies.empty()) {
        if (const Enemy& nearest = *std::ranges::min_element(world.enemies, {}, gap); nearest.hit_flash > 0) {
            effects.blink(nearest.id);
        }
    }
    for (const Boulder& boulder : world.boulders) {
        if (event.kind == event_kind::shot_stopped &&
            glm::distance(boulder.rock.body.position, event.position) < boulder.rock.radius + 10) {
            effects.blink(boulder.rock.id);
        }
    }
}

void present_enemy_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    constexpr std::array bangs{"bang_small", "bang_medium", "bang_large"};
    const std::optional<EnemyKind> named = enemy_of(world, event);
    const EnemyType& type = world.type(named.value_or(EnemyKind{}));
    const EnemyLook& look = look_of(world, named.value_or(EnemyKind{}));
    switch (event.kind) {
    case event_kind::enemy_marked:
        presentation.play_at("marked", event.position);
        break;
    case event_kind::enemy_arrive:
        effects.emit(presets::vortex, {.position = event.position, .amount = 0.5f, .ink = look.ink});
        presentation.play_at("arrival", event.position);
        break;
    case event_kind::enemy_warning:
        if (!look.call.empty()) {
            presentation.play_at(look.call, event.position);
        }
        break;
    case event_kind::enemy_fire:
        // An attack that has a sound of its own names that sound in place of its enemy.
        presentation.play_at(named ? look.fire_sound : event.name, event.position);
        if (type.supports()) {
            effects.ring(event.position, {type.radius, 3 * type.radius}, 0.5f,
                         type.warning == Warning::mend ? Ink::repair : Ink::flame);
        }
        break;
    case event_kind::enemy_hit:
        effects.emit(presets::streaks, {.position = event.position, .amount = 0.35f, .ink = look.ink});
        effects.show_points(event.position, effects.look.damage_numbers ? event.damage : 0, Ink::text);
        presentation.play_at("struck", event.position);
        break;
    case event_kind::enemy_gone:
        present_wreck(look.sprite, type.radius, event, look.ink, effects);
        break;
    case event_kind::enemy_down:
        present_wreck(look.sprite, std::min(type.radius, 28.0f), event, look.ink, effects);
        if (type.radius > 20 || world.enemies.empty()) {
            effects.screen.hit_stop();
        }
        effects.screen.shake(type.radius / 90);
        presentation.play_at(bangs[(type.radius > 12 ? 1U : 0U) + (type.radius > 20 ? 1U : 0U)],
                             event.position);
        break;
    default:
        break;
    }
}

void present_ship_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::fire:
        effects.muzzle_flash(event.position, angle_of(event.velocity), Ink::shot);
        presentation.play_at(look_of(world, world.ship.firing).fire_sound, event.position);
        break;
    case event_kind::dash:
        effects.emit(presets::vortex, {.position = event.position, .amount = 0.4f});
        presentation.play_at("dash", event.position);
        break;
    case event_kind::parry:
        presentation.play_at("guard", event.position);
        break;
    case event_kind::shot_parried:
        effects.emit(presets::streaks, {.position = event.position, .ink = Ink::ship});
        effects.screen.shake(0.2f);
        presentation.play_at("parried", event.position);
        break;
    case event_kind::gun_swapped:
        if (const GunLook* const gun = find_row(world.rules.looks->guns, event.name, &GunLook::name)) {
            effects.show_words(event.position - Vec2{0, 14}, gun_word(*gun));
        }
        presentation.play_at("swap", event.position);
        break;
    case event_kind::ship_hurt:
        effects.emit(presets::streaks, {.position = event.position, .amount = 2, .ink = Ink::danger});
        effects.ring(event.position, {14, 70}, 0.35f, Ink::danger);
        effects.show_points(event.position, effects.look.damage_numbers ? event.damage : 0, Ink::danger);
        effects.blink(ship_id);
        effects.screen.shake(0.5f);
        presentation.play_at("hurt", event.position);
        break;
    case event_kind::extra_life:
        effects.emit(presets::gather, {.position = event.position, .amount = 3, .ink = Ink::flame});
        // Translators: the upgrade Phoenix, as it saves the ship.
        effects.show_words(event.position, tr("PHOENIX"));
        effects.screen.slow_down();
        presentation.sound.play({"extra_life"});
        break;
    case event_kind::ship_lost:
        present_wreck(ship_sprite(world), ship_radius, event, Ink::ship, effects);
        effects.explode({.position = event.position, .amount = 2, .ink = Ink::ship}, 190);
        effects.screen.shake(1);
        effects.screen.flash();
        effects.screen.slow_down();
        presentation.play_at("death", event.position);
        break;
    default:
        break;
    }
}

void present_sector_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::wave:
        effects.clear();
        effects.emit(presets::gather, {event.position});
        presentation.sound.play({"wave"});
        break;
    case event_kind::chamber_sealed:
        effects.screen.shake(0.35f);
        presentation.sound.play({"sealed"});
        break;
    case event_kind::wave_cleared:
        effects.show_points(event.position - Vec2{0, 16}, event.points);
        presentation.sound.play({"wave_cleared"});
        break;
    case event_kind::shot_stopped:
        effects.emit(presets::streaks, {.position = event.position, .amount = 0.2f, .ink = Ink::rock});
        presentation.play_thud(presentation.cue_at("thud", event.position, 0.35f));
        break;
    case event_kind::blast:
        effects.explode({.position = event.position,
                         .amount = static_cast<float>(event.radius) / 120,
                         .ink = event.player ? Ink::shot : Ink::flame},
                        static_cast<float>(event.radius));
        effects.screen.shake(0.15f);
        presentation.play_at("bang_small", event.position);
        break;
    case event_kind::rock_hit:
        effects.wreck(event.outline, event.centre, event.velocity, Ink::rock);
        effects.explode({.position = event.centre, .amount = 0.6f, .ink = Ink::rock}, 70);
        presentation.play_at("bang_medium", event.position);
        break;
    case event_kind::item_taken:
        effects.emit(presets::gather, {.position = event.position, .ink = Ink::accent});
        presentation.sound.play({"taken"});
        break;
    case event_kind::pickup:
        effects.show_points(event.position, event.repair, Ink::repair);
        presentation.play_at("repaired", event.position);
        break;
    default:
        break;
    }
}

void present_perk_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::lightning:
        effects.lightning(event.position, event.velocity, Ink::ship);
        return presentation.play_thud(presentation.cue_at("zap", event.position, 0.6f));
    case event_kind::splash:
        return effects.ring(event.position,
                            {0.6f * static_cast<float>(event.radius), static_cast<float>(event.radius)},
                            0.14f, Ink::faint);
    case event_kind::shield_hit:
        effects.ring(event.position, {21, 80}, 0.35f, Ink::ship);
        return presentation.play_at("clang", event.position);
    case event_kind::scrap:
        return presentation.sound.play(presentation.cue_at("ore", event.position, 0.5f));
    case event_kind::energy:
        effects.ring(event.position, {46, 16}, 0.25f, Ink::accent);
        return presentation.play_at("energy_cell", event.position);
    case event_kind::too_dear:
        return presentation.sound.play({"refused"});
    default:
        return;
    }
}

void present_hazard_event(const Event& event, Presentation& presentation) {
    const auto kind = static_cast<HazardKind>(event.variant);
    if (event.kind == event_kind::hazard_warning) {
        presentation.sound.play(
            presentation.cue_at(kind == HazardKind::vein ? "fuse" : "charge", event.position, 0.5f));
    } else if (event.kind == event_kind::hazard_fire) {
        presentation.play_at(event.name, event.position);
        if (kind == HazardKind::vein || kind == HazardKind::vent) {
            presentation.effects.explode({.position = event.position, .amount = 0.7f, .ink = Ink::flame},
                                         static_cast<float>(event.radius));
        } else if (kind == HazardKind::well) {
            presentation.effects.backdrop.push(event.position, 420, -420);
        }
    }
}

} // namespace

void present_events(const World& world, const Events& events, Presentation& presentation) {
    for (const Event& event : events) {
        blink_what_was_hit(world, event, presentation.effects);
        present_enemy_event(world, event, presentation);
        present_ship_event(world, event, presentation);
        present_perk_event(event, presentation);
        present_hazard_event(event, presentation);
        present_sector_event(event, presentation);
    }
}

} // namespace kw::expedition
