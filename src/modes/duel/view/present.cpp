// A match's events as effects and sound.
#include "engine/draw/presets.hpp"
#include "modes/duel/view/draw.hpp"
#include "modes/duel/view/scene.hpp"
#include "modes/stage/view/staged_view.hpp"

namespace kw::duel {
namespace {

/// Effects are measured in units of the page.
constexpr float page_per_field = page_size.y / space.field.size.y;

void present_goal(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const Ink ink = ship_ink(static_cast<std::size_t>(event.variant));
    effects.explode({.position = event.position, .amount = 2.5f, .ink = ink}, 220);
    effects.screen.shake(0.9f);
    effects.screen.flash();
    if (event.name == "own") {
        effects.shout(event.position, tr("OWN GOAL"), Ink::danger);
    }
    presentation.play_at("goal", event.position);
}

void present_scuffle_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const Ink ink = ship_ink(event.player.value_or(0));
    switch (event.kind) {
    case event_kind::bump:
        effects.emit(presets::graze, {.position = event.position, .amount = 1.5f});
        return presentation.play_thud(presentation.cue_at(
            "thud", event.position, std::min(1.0f, 0.3f + glm::length(event.velocity) / 400)));
    case event_kind::shove:
        effects.emit(
            presets::muzzle,
            {.position = event.position, .angle = angle_of(event.velocity), .amount = 3, .ink = ink});
        effects.ring(event.position - unit(event.velocity) * ship_radius, {4, 26}, 0.2f, Ink::text);
        if (event.name == "rock") {
            effects.show_words(event.position, tr("GLANCING BLOW"), Ink::text);
        }
        return presentation.play_at("shove", event.position);
    case event_kind::knocked_loose:
        effects.emit(presets::sparks,
                     {.position = event.position, .velocity = event.velocity, .amount = 2, .ink = ink});
        effects.ring(event.position, {16, 60}, 0.3f, ink);
        if (event.name != "rock") { // That rock is smashed, and the throw flies on.
            // Translators: why a ship has lost the rock that it held.
            effects.show_words(event.position,
                               event.name == "time" ? tr("HELD TOO LONG") : tr("KNOCKED LOOSE"), ink);
        }
        return presentation.play_at("knocked_loose", event.position);
    case event_kind::gust:
        for (const float share : {1.0f, 0.7f}) {
            effects.ring(event.position, {12, share * static_cast<float>(event.radius) * page_per_field},
                         0.45f, ink);
        }
        return presentation.play_at("gust", event.position);
    case event_kind::knockout:
        // The wreck is blown on along the way of the throw.
        effects.emit(
            presets::muzzle,
            {.position = event.position, .angle = angle_of(event.velocity), .amount = 10, .ink = ink});
        return effects.screen.hit_stop(2 + 0.5f * static_cast<float>(std::min(event.returns, 6)));
    case event_kind::goal:
        return present_goal(event, presentation);
    default:
        return;
    }
}

void present_match_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const Ink ink = ship_ink(event.player.value_or(0));
    switch (event.kind) {
    case event_kind::round:
        return presentation.sound.play({"round"});
    case event_kind::go:
        return presentation.sound.play({"go"});
    case event_kind::closing:
        return presentation.sound.play({"closing"});
    case event_kind::round_won:
        effects.screen.slow_down();
        effects.ring(event.position, {130, 30}, 0.7f, ink);
        return presentation.sound.play({"round_won"});
    case event_kind::round_drawn:
        return presentation.sound.play({"trial_failed"});
    case event_kind::replay:
        return presentation.sound.play({"rewind"});
    case event_kind::card_moved:
        return presentation.sound.play({"menu_move"});
    case event_kind::upgrade:
        return presentation.sound.play({"taken"});
    case event_kind::match_won:
        return effects.explode({.position = event.position, .amount = 2, .ink = ink}, 300);
    default:
        return;
    }
}

/// An echo is shown as the event that it is a copy of.
void present_echo(const Round& round, Event echo, Presentation& presentation) {
    using namespace event_kind;
    for (const EventKind& kind : {thrown, returned, bounce, rock_crash, ship_hurt, ship_lost, goal}) {
        echo.kind = kind.name == echo.name ? kind : echo.kind;
    }
    crossing::present_rock_event(echo, presentation);
    crossing::present_fixture_event(echo, presentation);
    present_ship_event(round.world(), echo, presentation);
    present_catch_event(round, echo, presentation);
    present_scuffle_event(echo, presentation);
}

/// What goes on in every step of a round.
void present_step(const Round& round, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const World& world = round.world();
    for (const Rock& rock : world.rocks) {
        if (is_throw(rock)) {
            effects.extend_wake(rock.id, rock.body.moved);
        } else if (rock.spawn_warning == 1 && round.age() > 0) {
            effects.ring(rock.body.position, {20, 60}, 0.3f, Ink::rock);
        }
    }
    if (const Rock* const rock = rally_rock(world); rock != nullptr && !round.decision) {
        presentation.sound.hold(presentation.cue_at(pierces(round, rock->returns) ? "rally_fierce" : "rally",
                                                    rock->body.position));
    }
    const float ring = ring_radius(round, closing_clock(round));
    for (const Ship& ship : world.ships) {
        if (ship.alive && !round.decision && round.fighters[ship.player].burn > 0 &&
            glm::distance(ship.body.position, space.field.centre()) > ring) {
            effects.emit(presets::embers,
                         {.position = ship.body.position, .angle = -pi / 2, .ink = Ink::danger});
            presentation.sound.hold(presentation.cue_at("burning", ship.body.position));
        }
    }
    judge_tries(round, presentation);
}

/// Ticks until whatever is being counted down to, or 0.
int ticks_counted_down(const Match& match) {
    switch (match.phase) {
    case Phase::countdown:
    case Phase::cards:
        return match.phase_age > 0 ? phase_length(match) - match.phase_age : 0;
    case Phase::playing:
        return closing_age(match.round) - match.round.age();
    default:
        return 0;
    }
}

} // namespace

void present(const Match& match, const Events& events, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const bool is_slow = match.phase == Phase::replaying;
    if (match.phase_age == 0 && match.phase != Phase::playing && match.phase != Phase::decided) {
        effects.clear(); // The field has jumped to another moment.
        effects.backdrop.cut();
    }
    if (!is_slow || match.phase_age % replay_slowness == 0) {
        present(match.round.staged, events, presentation);
        for (const Event& event : events) {
            if (event.kind == event_kind::echo) {
                present_echo(match.round, event, presentation);
            }
            present_catch_event(match.round, event, presentation);
            present_scuffle_event(event, presentation);
            present_match_event(event, presentation);
        }
        present_step(match.round, presentation);
    }
    effects.waits = is_slow && (match.phase_age + 1) % replay_slowness != 0;
    if (is_slow) {
        presentation.sound.loops.clear();
    }
    if (const int left = ticks_counted_down(match);
        left > 0 && left <= 3 * space.ticks_per_second && left % space.ticks_per_second == 0) {
        presentation.sound.play({"count"});
    }
    play_match_music(match, presentation);
}

} // namespace kw::duel
