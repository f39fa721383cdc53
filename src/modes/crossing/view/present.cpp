// Events as effects and sound.
#include "engine/draw/presets.hpp"
#include "modes/crossing/view/card_layout.hpp"
#include "modes/crossing/view/overlays.hpp"

namespace kw::crossing {
namespace {

void present_ore_event(const Event& event, Presentation& presentation) {
    if (event.kind == event_kind::pickup) {
        presentation.play_at("ore", event.position);
    } else if (event.kind == event_kind::multiplier) {
        presentation.effects.ring(event.position, {22, 60}, 0.4f, Ink::ore);
        presentation.play_at("multiplier", event.position);
    }
}

void present_run_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::wave:
        return presentation.sound.play({"wave", 0, 0.6f});
    case event_kind::wave_cleared:
        return presentation.sound.play({"wave_cleared"});
    case event_kind::extra_life:
        effects.show_words(world.ships[0].body.position - Vec2{0, 20}, tr("EXTRA SHIP"));
        return presentation.sound.play({"extra_life"});
    case event_kind::card_moved:
        return presentation.sound.play({"menu_move"});
    case event_kind::reroll:
        return presentation.sound.play({"swap"});
    case event_kind::upgrade:
        effects.emit(presets::gather, {.position = event.position, .amount = 2, .ink = Ink::accent});
        return presentation.sound.play({"taken"});
    case event_kind::keystones:
        return presentation.sound.play({"dawn"});
    case event_kind::banish:
        return presentation.sound.play({"shatter"});
    case event_kind::refuse:
        return presentation.sound.play({"swap"});
    case event_kind::route:
        return presentation.sound.play({"gate"});
    case event_kind::swept:
        return presentation.sound.play({"hyperspace", 0, 0.5f});
    case event_kind::rock_crash:
        if (world.wave.phase == Phase::cleared && world.rules.sweeps && event.points > 0) {
            effects.show_points(event.centre, event.points, Ink::ore);
        }
        return;
    case event_kind::touchdown:
        return presentation.sound.play({"thud"});
    default:
        return;
    }
}

void follow_with_music(const World& world, Presentation& presentation) {
    const Wave& wave = world.wave;
    if (world.over()) {
        presentation.end_music(world.ended ? "victory" : "defeat", world.ended ? 0 : 0.9f);
    } else if (wave.phase == Phase::ending && wave.age >= ending_touchdown) {
        presentation.end_music("victory", 0);
    } else if (wave.has_boss && wave.phase == Phase::fighting) {
        const bool hurt = std::ranges::any_of(world.enemies, [&](const Enemy& enemy) {
            return world.type(enemy).boss && enemy.hull < 0.75f * enemy.full_hull;
        });
        const EnemyLook& boss = looks_of(world).enemies[current_region(world).boss];
        presentation.play_music({.track = "boss",
                                 .variation = static_cast<std::size_t>(boss.variation - 1),
                                 .intensity = hurt ? 1 : 0.5f});
    } else {
        // Between waves there are only the pad and the arpeggio. The lead joins for enemies, or a high
        // multiplier.
        const float heat = 0.35f + 0.03f * static_cast<float>(world.multiplier) +
                           0.13f * static_cast<float>(world.enemies.size());
        const float calm = wave.phase == Phase::ending ? 1 : 0.1f;
        presentation.play_music(
            {"crossing", static_cast<std::size_t>(looks_of(world).regions[world.wave.region].variation - 1),
             wave.phase == Phase::fighting ? std::min(1.0f, heat) : calm});
    }
}

} // namespace

void present_field(const World& world, const Events& events, Presentation& presentation) {
    for (const Event& event : events) {
        present_rock_event(event, presentation);
        present_ship_event(world, event, presentation);
        present_enemy_event(world, event, presentation);
        present_fixture_event(event, presentation);
        present_ore_event(event, presentation);
    }
    present_ships_and_rocks(world, presentation);
    present_enemies(world, presentation);
}

void present(const World& world, const Events& events, Presentation& presentation) {
    presentation.effects.backdrop.show(looks_of(world).regions[world.wave.region].theme, 36);
    presentation.sound.headroom =
        1 / (1 + 0.027f * static_cast<float>(std::min(world.wave.number, waves_in_a_crossing(world)) - 1));
    present_field(world, events, presentation);
    for (const Event& event : events) {
        present_run_event(world, event, presentation);
    }
    if (world.wave.phase == Phase::ending && world.wave.age < ending_touchdown && !world.over()) {
        presentation.sound.hold({"thrust", 0, 0.6f});
    }
    follow_with_music(world, presentation);
}

Feedback field_feedback(const World& world) {
    Feedback feedback;
    for (const Ship& ship : world.ships) {
        if (!ship.alive) {
            feedback.not_ready[ship.player] = Actions::all();
        } else if (!has_a_rock_at_hand(world, ship)) {
            feedback.not_ready[ship.player].add(Action::grab);
        }
    }
    return feedback;
}

Feedback feedback_of(const World& world, const Presentation& presentation) {
    const bool cards = world.wave.shows_cards();
    Feedback feedback = field_feedback(world);
    feedback.shows_text = cards || shows_banner(world);
    if (cards) {
        feedback.choosing_from = pointer_origin(world);
        feedback.cards = card_places(world, presentation.effects.look.page());
    }
    return feedback;
}

} // namespace kw::crossing
