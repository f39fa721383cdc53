// The catch and the rally, as effects and sound.
#include "engine/draw/presets.hpp"
#include "modes/duel/view/scene.hpp"

namespace kw::duel {
namespace {

/// The edges of a circle fly apart.
void shatter_circle(Effects& effects, const Ship& ship, float radius, Ink ink, Range speed) {
    Outline circle;
    while (!circle.full()) {
        circle.add(direction(tau * fraction(circle.size(), Outline::capacity)) * radius);
    }
    effects.shatter(circle, ship.body.position, ship.body.velocity, ink, speed);
}

/// Words about a ship go just above its circle.
void tell(const Round& round, const Ship& ship, std::string_view words, Ink ink, Effects& effects) {
    effects.shout(ship.body.position - Vec2{0, catch_reach(round, ship)}, words, ink);
}

/// Each return stops the picture for longer, shakes it harder, and rings one note higher.
void present_return(const Round& round, const Ship& ship, const Event& event, Presentation& presentation) {
    constexpr std::array<std::string_view, 3> sounds{"return", "return_hot", "return_fierce"};
    Effects& effects = presentation.effects;
    const Ink ink = ship_ink(ship.player);
    const auto rally = static_cast<float>(std::min(event.returns, 8));
    effects.awaited.at(ship.player) = 0;
    // In a crowd there may be another rally, whose timing a long stop would spoil.
    const bool is_crowded = std::ranges::count_if(round.world().ships, &Ship::alive) > 2;
    effects.screen.hit_stop(1.1f + (is_crowded ? 0.15f : 0.45f) * rally);
    effects.screen.shake(0.25f + 0.08f * rally);
    effects.ring(ship.body.position, {50, 110 + 34 * rally}, 0.35f + 0.04f * rally, ink);
    effects.ring(event.position, {8, 50 + 14 * rally}, 0.3f, Ink::text);
    effects.light(event.position, 80 + 16 * rally, 0.3f, ink);
    effects.emit(presets::starburst,
                 {.position = event.position, .amount = 0.2f + 0.15f * rally, .ink = ink});
    for (int bolt = 0; pierces(round, event.returns) && bolt < std::min(event.returns + 1, 6); ++bolt) {
        effects.lightning(event.position,
                          direction(ship.body.angle + 2.4f * static_cast<float>(bolt)) * (80 + 12 * rally),
                          Ink::text);
    }
    const bool begins_to_pierce = pierces(round, event.returns) && !pierces(round, event.returns - 1);
    const std::string_view caught = event.name == "ram" ? tr("PARRIED") : tr("CAUGHT");
    // Translators: the rock is now so fast that it goes through shields.
    tell(round, ship, begins_to_pierce ? tr("PIERCING") : caught, begins_to_pierce ? Ink::text : ink,
         effects);
    presentation.play_at(sounds.at(static_cast<std::size_t>(std::min(event.returns / 2, 2))), event.position);
    presentation.chime_at(2 + event.returns, event.position);
}

} // namespace

void present_catch_event(const Round& round, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const Ship& ship = round.world().ships[event.player.value_or(0)];
    const Ink ink = ship_ink(ship.player);
    switch (event.kind) {
    case event_kind::window:
        if (worst_threat_to(round, ship).urgency > 0) {
            presentation.play_at("window", event.position);
        }
        return;
    case event_kind::returned:
        return present_return(round, ship, event, presentation);
    case event_kind::pass:
        effects.show_words(event.position, tr_in("a rock thrown to a partner", "PASS"),
                           side_ink(round, ship.player));
        return presentation.play_at("pass", event.position);
    case event_kind::miss:
        if (worst_threat_to(round, ship).urgency > 0) {
            presentation.play_at("miss", event.position);
        }
        return;
    case event_kind::rally_lost:
        effects.emit(presets::dust, {.position = event.position, .amount = 4});
        // Translators: a thrown rock is harmless again.
        effects.show_words(event.position, tr("COOLED"), Ink::faint);
        return presentation.play_at("cooled", event.position);
    case event_kind::thrown:
        if (event.returns > 0) {
            const auto rally = static_cast<float>(std::min(event.returns, 6));
            effects.ring(event.position, {14, 60 + 18 * rally}, 0.3f, ink);
            effects.screen.shake(0.04f * rally);
            presentation.play_at("rally_throw", event.position, 0.5f + rally / 12);
        }
        return;
    case event_kind::ship_hurt:
        shatter_circle(effects, ship, shield_radius(ship.shields), ink, {70, 170});
        return presentation.play_at("shield_breaks", event.position);
    default:
        return;
    }
}

void judge_tries(const Round& round, Presentation& presentation) {
    constexpr float latest = 0.35f; // Seconds after a throw has gone by in which a press was meant for it.
    Effects& effects = presentation.effects;
    for (const Ship& ship : round.world().ships) {
        const Fighter& fighter = round.fighters[ship.player];
        const bool is_down = fighter.held.has(Action::grab);
        float& awaited = effects.awaited.at(ship.player);
        if (awaited > 0 && (ship.alive ? fighter.window > 0 : is_down)) {
            awaited = 0;
            // Translators: the player pressed too late to catch the rock.
            tell(round, ship, tr("LATE"), Ink::danger, effects);
        }
        for (const Threat& threat : threats_to(round, ship)) {
            if (threat.gap > 0 || fighter.window > 0) {
                continue;
            }
            const bool has_just_come = threat.last_gap > 0;
            if (fighter.recovery == 0 && !is_down) {
                awaited = latest;
            } else if (has_just_come && fighter.recovery > 0) {
                // Translators: the player pressed too early to catch the rock.
                tell(round, ship, tr("EARLY"), Ink::danger, effects);
            } else if (has_just_come && ship.reaching && held_rock(round.world(), ship.id()) == nullptr) {
                tell(round, ship, tr("PRESS, DO NOT HOLD"), Ink::danger, effects);
            }
        }
    }
}

} // namespace kw::duel
