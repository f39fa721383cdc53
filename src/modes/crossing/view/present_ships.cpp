// What ships and rocks do, as effects and sound.
#include "engine/draw/presets.hpp"
#include "modes/crossing/sim/rigs.hpp"
#include "modes/crossing/view/draw.hpp"

namespace kw::crossing {
namespace {

/// Effects are measured in units of the page.
constexpr float to_page = page_size.y / space.field.size.y;

Ink player_ink(const Event& event) {
    return ship_ink(event.player.value_or(0));
}

void present_broken_rock(const Event& event, Presentation& presentation) {
    constexpr std::array<std::string_view, 3> bangs{"bang_small", "bang_medium", "bang_large"};
    Effects& effects = presentation.effects;
    const auto kind = static_cast<RockKind>(event.variant);
    const auto size = static_cast<float>(event.size);
    const bool linked = event.kind == event_kind::chain_link;
    const Ink ink = linked ? Ink::hot : ink_of(kind);
    effects.shatter(event.outline, event.centre, limited(event.velocity, 120), ink);
    effects.emit(presets::streaks,
                 {.position = event.position, .amount = (linked ? 0.4f : 0.15f) * size, .ink = ink});
    effects.emit(presets::dust,
                 {.position = event.centre, .velocity = limited(event.velocity, 120), .amount = size});
    effects.ring(event.centre, {8 * size, 14 + 20 * size}, 0.25f + 0.08f * size, ink);
    effects.screen.shake(linked ? 0.1f + 0.07f * size : 0.06f * size);
    presentation.sound.play(presentation.cue_at(
        kind == RockKind::ice ? "ice" : bangs[static_cast<std::size_t>(event.size - small_rock)],
        event.position, 0.8f));
    if (linked) {
        effects.light(event.position, 40 + 14 * size, 0.3f, Ink::hot);
        presentation.chime_at(std::clamp(event.links, 1, 16), event.position);
    }
    if (linked && event.links == 1) {
        effects.screen.hit_stop();
    }
    if (linked || kind == RockKind::comet) {
        effects.show_points(event.centre, event.points);
    }
}

void present_long_chain(const Event& event, Presentation& presentation) {
    // Translators: praise for ever longer chains of breaking rocks.
    constexpr std::array<std::string_view, 4> praise{marked("CHAIN"), marked("CASCADE"), marked("LANDSLIDE"),
                                                     marked("AVALANCHE")};
    if (event.links >= 5) {
        // At the top edge both would be pushed down to the same place.
        const float line = 26 * presentation.effects.look.text_size;
        const Vec2 place{event.position.x, std::max(event.position.y, 64 + line)};
        presentation.effects.show_words(
            place - Vec2{0, line},
            translated(praise[static_cast<std::size_t>(std::min(event.links / 5, 4) - 1)]));
        presentation.effects.show_points(place, event.chain_points);
    }
}

void present_rig_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const Ink ink = player_ink(event);
    switch (event.kind) {
    case event_kind::swing:
        return presentation.play_at("bat_swing", event.position);
    case event_kind::whirl_hit:
        effects.emit(presets::streaks, {.position = event.position, .amount = 0.8f, .ink = Ink::hot});
        effects.screen.shake(0.2f);
        return presentation.play_thud(presentation.cue_at("bat_crack", event.position, 0.7f));
    case event_kind::charge:
        effects.emit(
            presets::muzzle,
            {.position = event.position, .angle = angle_of(-event.velocity), .amount = 6, .ink = Ink::hot});
        effects.ring(event.position, {14, 70}, 0.3f, Ink::hot);
        effects.screen.shake(0.3f);
        return presentation.play_at("ram_charge", event.position);
    case event_kind::pulse:
        effects.ring(event.position, {20, static_cast<float>(event.radius) * to_page}, 0.3f, ink);
        return presentation.play_thud(presentation.cue_at("wipe", event.position));
    case event_kind::graze:
        return effects.emit(presets::graze, {.position = event.position, .ink = ink});
    default:
        return;
    }
}

} // namespace

void present_rock_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::rock_hit:
    case event_kind::rock_crash:
    case event_kind::chain_link:
        return present_broken_rock(event, presentation);
    case event_kind::chain_ended:
        return present_long_chain(event, presentation);
    case event_kind::rock_marked:
        return presentation.play_at(static_cast<RockKind>(event.variant) == RockKind::comet ? "comet"
                                                                                            : "rock_marked",
                                    event.position);
    case event_kind::rock_bounce:
        return presentation.play_thud(presentation.cue_at("thud", event.position, 0.4f));
    case event_kind::fuse_lit:
        return presentation.play_at("fuse", event.position);
    case event_kind::deflected:
        effects.emit(presets::streaks, {.position = event.position, .amount = 0.2f, .ink = Ink::text});
        return presentation.play_thud(presentation.cue_at("clang", event.position));
    case event_kind::blast: {
        const auto reach = static_cast<float>(event.radius);
        const Ink ink = event.player ? Ink::flame : Ink::danger;
        if (reach < 60) {
            effects.ring(event.position, {6, reach * to_page}, 0.22f, ink);
            return presentation.play_thud(presentation.cue_at("bang_small", event.position, 0.4f));
        }
        effects.explode({.position = event.position, .amount = reach / 150, .ink = ink}, reach * to_page);
        effects.screen.shake(reach / 380);
        return presentation.play_at(reach < 100 ? "bang_medium" : "bang_large", event.position);
    }
    default:
        return;
    }
}

void present_ship_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const Ink ink = player_ink(event);
    const Ink hot = world.rivals ? ink : Ink::hot;
    switch (event.kind) {
    case event_kind::fire:
        effects.muzzle_flash(event.position, angle_of(event.velocity), Ink::shot);
        return presentation.sound.play(
            presentation.cue_at(event.name.empty() ? "shot" : "rail", event.position, 0.7f));
    case event_kind::lightning:
        effects.lightning(event.position, event.velocity, ink);
        return presentation.play_thud(presentation.cue_at("zap", event.position));
    case event_kind::caught:
        effects.ring(event.position, {60, 14}, 0.22f, ink);
        if (event.returns > 0 && !world.rivals) {
            // Translators: the player has caught a thrown rock.
            effects.show_words(event.position, tr("CAUGHT"));
            effects.screen.hit_stop();
        }
        return presentation.play_at("catch", event.position);
    case event_kind::thrown:
        effects.emit(
            presets::muzzle,
            {.position = event.position, .angle = angle_of(event.velocity), .amount = 5, .ink = hot});
        effects.ring(event.position, {10, 50}, 0.25f, hot);
        effects.screen.shake(0.12f + 0.06f * static_cast<float>(event.size));
        if (world.type(world.ships[event.player.value_or(0)]).rig == Rig::bat) {
            effects.screen.hit_stop();
            return presentation.play_at("bat_crack", event.position);
        }
        return presentation.play_at(event.size == large_rock ? "throw_heavy" : "throw", event.position);
    case event_kind::stolen:
        // Translators: an enemy has taken the player's rock.
        effects.show_words(event.position, tr("STOLEN"));
        return presentation.play_at("stolen", event.position);
    case event_kind::ship_hurt:
        effects.emit(presets::streaks, {.position = event.position, .amount = 2, .ink = Ink::danger});
        effects.ring(event.position, {22, 90}, 0.4f, Ink::danger);
        if (world.ships[event.player.value_or(0)].shields == 0 && !world.rivals) {
            effects.show_words(event.position - Vec2{0, 20}, tr("SHIELD DOWN"));
        }
        effects.screen.shake(0.6f);
        effects.screen.hit_stop();
        return presentation.play_at("hurt", event.position);
    case event_kind::shield_back:
        effects.ring(event.position, {60, 22}, 0.35f, ink);
        return presentation.play_at("repaired", event.position);
    case event_kind::ship_lost:
        effects.wreck(event.outline, event.centre, event.velocity, ink);
        effects.explode({.position = event.position, .amount = 2.5f, .ink = ink}, 170);
        effects.screen.shake(1);
        effects.screen.flash();
        if (!world.rivals) { // The other rivals fight on, and have catches to time.
            effects.screen.slow_down();
        }
        return presentation.play_at("death", event.position);
    case event_kind::hyperspace_out:
        effects.emit(presets::vortex, {.position = event.position, .ink = ink});
        effects.screen.slow_down();
        return presentation.play_at("hyperspace", event.position);
    case event_kind::hyperspace_in:
    case event_kind::ship_spawn:
        effects.emit(presets::gather, {.position = event.position, .ink = ink});
        effects.ring(event.position, {120, 16}, 0.6f, ink);
        return presentation.play_at("spawn", event.position);
    default:
        return present_rig_event(event, presentation);
    }
}

void present_ships_and_rocks(const World& world, Presentation& presentation) {
    Effects& effects = presentation.effects;
    for (const Ship& ship : world.ships) {
        effects.ribbons[ship.player].extend(ship.body.moved);
        effects.backdrop.stir(ship.body.position, 55, ship.body.velocity);
        if (ship.rig.wind > 0) {
            presentation.sound.hold(presentation.cue_at("ram_winding", ship.body.position));
        }
        if (ship.thrusting || ship.rig.rush > 0) {
            const float course = course_of(world, ship);
            effects.emit(presets::embers, {ship.body.position - direction(course) * 12.0f, ship.body.velocity,
                                           course + pi, 0.7f});
            presentation.sound.hold(presentation.cue_at("thrust", ship.body.position, 0.5f));
        }
    }
    for (const Rock& rock : world.rocks) {
        if (world.is_ship(rock.holder)) {
            const bool whirls = world.type(world.ships[rock.holder - 1]).rig == Rig::tether;
            presentation.sound.hold(presentation.cue_at(whirls ? "whirl" : "tractor", rock.body.position));
        } else if (rock.present() && (rock.heat.thrown || rock.passing || rock.thrown_by_enemy())) {
            effects.backdrop.stir(rock.body.position, 45 + world.radius(rock), rock.body.velocity);
            const Ink hot = world.rivals ? ship_ink(rock.heat.player) : Ink::hot;
            effects.emit(presets::embers, {.position = rock.body.position,
                                           .angle = angle_of(-rock.body.velocity),
                                           .ink = rock.thrown_by_enemy() ? Ink::danger : hot});
        }
    }
}

bool has_a_rock_at_hand(const World& world, const Ship& ship) {
    const Rig rig = world.type(ship).rig;
    if (rig == Rig::bat) {
        return std::ranges::any_of(world.rocks, [&](const Rock& rock) {
            return is_in_swing(world, ship, rock.body.position, world.radius(rock));
        });
    }
    if (rig == Rig::ram || ship.has<"pebbles">()) {
        return true;
    }
    const auto arrives_in_reach = [&](const Rock& rock) {
        return rock.spawn_warning > 0 &&
               space.field.distance(ship.body.position, rock.body.position) <= tractor_reach(world, ship);
    };
    return held_rock(world, ship.id()) != nullptr || catchable(world, ship) ||
           std::ranges::any_of(world.rocks, arrives_in_reach);
}

} // namespace kw::crossing
