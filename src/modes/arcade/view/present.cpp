#include "modes/arcade/view/draw.hpp"

#include "engine/draw/presets.hpp"

namespace kw::arcade {
namespace {

Ink ink_of(const Event& event) {
    return ship_ink(event.player.value_or(0));
}

void present_broken_rock(const Event& event, Presentation& presentation) {
    constexpr std::array<std::string_view, 3> bangs{"bang_small", "bang_medium", "bang_large"};
    const auto size = static_cast<float>(event.size);
    Effects& effects = presentation.effects;
    effects.shatter(event.outline, event.centre, event.velocity, Ink::rock);
    effects.emit(presets::sparks,
                 {.position = event.position, .velocity = event.velocity, .amount = size + 0.5f});
    effects.emit(presets::dust, {.position = event.centre, .velocity = event.velocity, .amount = size});
    effects.ring(event.centre, {8 * size, 14 + 24 * size}, 0.3f + 0.08f * size, Ink::rock);
    effects.show_points(event.centre, event.points);
    effects.screen.shake(0.12f + 0.1f * size);
    presentation.play_at(bangs[static_cast<std::size_t>(event.size - small_rock)], event.position);
}

void present_blast(const Event& event, Ink ink, float amount, Effects& effects) {
    effects.shatter(event.outline, event.centre, event.velocity, ink, {25, 85}, 7);
    effects.emit(presets::blast,
                 {.position = event.centre, .velocity = event.velocity, .amount = amount, .ink = ink});
    effects.emit(presets::cinders, {.position = event.centre, .amount = amount});
    effects.ring(event.centre, {10, 190 * amount}, 0.8f, ink);
    effects.ring(event.centre, {4, 90 * amount}, 0.6f, Ink::flame);
    effects.screen.shake(amount);
}

void present_arrival(Vec2 place, Ink ink, Effects& effects) {
    effects.emit(presets::gather, {.position = place, .ink = ink});
    effects.ring(place, {90, 16}, 0.5f, ink);
}

void present_extra_life(const World& world, Presentation& presentation) {
    for (const Ship& ship : world.ships) {
        presentation.effects.show_words(ship.body.position - Vec2{0, 16}, tr("EXTRA SHIP"));
        presentation.effects.ring(ship.body.position, {16, 80}, 0.7f, Ink::accent);
    }
    presentation.sound.play({"extra_life"});
}

void present_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::fire:
        effects.emit(presets::muzzle, {.position = event.position, .angle = angle_of(event.velocity)});
        presentation.play_at("shot", event.position);
        break;
    case event_kind::rock_hit:
    case event_kind::rock_crash:
        present_broken_rock(event, presentation);
        break;
    case event_kind::rock_bounce: {
        const float force = std::min(1.0f, glm::length(event.velocity) / 110);
        effects.emit(presets::graze, {.position = event.position, .amount = force});
        presentation.play_thud(presentation.cue_at("thud", event.position, 0.3f + 0.7f * force));
        break;
    }
    case event_kind::ship_lost:
        present_blast(event, ink_of(event), 1, effects);
        effects.screen.flash();
        effects.screen.slow_down();
        presentation.play_at("death", event.position);
        break;
    case event_kind::ship_spawn:
        present_arrival(event.position, ink_of(event), effects);
        presentation.play_at("spawn", event.position);
        break;
    case event_kind::hyperspace_out:
        effects.emit(presets::vortex, {.position = event.position, .ink = ink_of(event)});
        presentation.play_at("hyperspace", event.position);
        break;
    case event_kind::hyperspace_in:
        present_arrival(event.position, ink_of(event), effects);
        break;
    case event_kind::extra_life:
        present_extra_life(world, presentation);
        break;
    case event_kind::saucer_arrive:
    case event_kind::saucer_leave:
        effects.emit(presets::vortex, {.position = event.position, .amount = 0.5f, .ink = Ink::enemy});
        break;
    case event_kind::saucer_fire:
        presentation.play_at("saucer_shot", event.position);
        break;
    case event_kind::saucer_hit:
    case event_kind::saucer_crash:
        present_blast(event, Ink::enemy, 0.55f, effects);
        effects.show_points(event.centre, event.points);
        presentation.play_at("saucer_bang", event.position);
        break;
    case event_kind::beat:
        presentation.sound.play(
            {.sound = event.variant == 0 ? "beat_high" : "beat_low", .bus = Bus::heartbeat});
        break;
    case event_kind::wave:
    case event_kind::wave_cleared:
    case event_kind::game_over:
        presentation.sound.play({event.kind.name}); // Each has a sound of its own name.
        break;
    default:
        break; // A warning's mark and siren follow the saucer's state.
    }
}

} // namespace

void present(const World& world, const Events& events, Presentation& presentation) {
    for (const Event& event : events) {
        present_event(world, event, presentation);
    }
    for (const Ship& ship : world.ships) {
        if (ship.thrusting) {
            const Vec2 tail = ship.body.position - direction(ship.body.angle) * (0.7f * world.rules.nose);
            presentation.effects.emit(presets::embers, {tail, ship.body.velocity, ship.body.angle + pi});
            presentation.sound.hold(presentation.cue_at("thrust", ship.body.position));
        }
    }
    const Saucer& saucer = world.saucer;
    if (saucer.state != Saucer::State::away && std::ranges::any_of(world.ships, &Ship::alive)) {
        presentation.sound.hold(
            presentation.cue_at(saucer.small ? "siren_small" : "siren_large", saucer.body.position));
    }
}

} // namespace kw::arcade
