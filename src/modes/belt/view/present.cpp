#include "engine/draw/presets.hpp"
#include "modes/belt/view/draw.hpp"

namespace kw::belt {

namespace {

constexpr Emitter kerf{.count = 5,
                       .cone = 0.3f,
                       .speed = {150, 480},
                       .life = {0.15f, 0.35f},
                       .drag = 5,
                       .length = {16, 2},
                       .first = Ink::text,
                       .last = Ink::hot};

void present_cut(const Event& event, Presentation& presentation) {
    // Up a pentatonic scale, and then round its top octave.
    constexpr std::array<std::string_view, 15> notes{"link_1",  "link_2",  "link_3",  "link_4",  "link_5",
                                                     "link_6",  "link_7",  "link_8",  "link_9",  "link_10",
                                                     "link_11", "link_12", "link_13", "link_14", "link_15"};
    const auto link = static_cast<std::size_t>(event.amount - 1);
    presentation.effects.emit(kerf, {.position = event.position,
                                     .angle = angle_of(event.velocity),
                                     .amount = 0.4f + 0.4f * static_cast<float>(event.size)});
    presentation.sound.play(
        presentation.cue_at(notes[link < notes.size() ? link : 10 + link % 5], event.position, 0.8f));
    if (event.kind == event_kind::rock_hit || event.size == large_rock) {
        presentation.play_thud(presentation.cue_at(event.size == large_rock ? "bang_medium" : "bang_small",
                                                   event.position, 0.6f));
    }
    if (event.amount % 10 == 0) {
        presentation.effects.ring(event.position, {20, 130}, 0.5f, Ink::hot);
        presentation.effects.screen.shake(0.18f);
    }
}

void present_event(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    switch (event.kind) {
    case event_kind::fire:
        presentation.sound.play(presentation.cue_at("shot", event.position, 0.7f));
        break;
    case event_kind::rock_hit:
    case event_kind::chain_link:
        present_cut(event, presentation);
        break;
    case event_kind::chain_ended:
        effects.show_points(event.position, event.amount >= 3 ? event.points : 0);
        break;
    case event_kind::pickup:
        presentation.play_at(event.amount > 0 ? "multiplier" : "ore", event.position);
        if (event.amount > 0) {
            effects.ring(event.position, {60, 22}, 0.35f, Ink::ore);
        }
        break;
    case event_kind::bomb_ready:
        effects.show_words(event.position - Vec2{0, 50}, "BOMB READY");
        presentation.sound.play({"taken"});
        break;
    case event_kind::blast:
        effects.ring(event.position, {20, static_cast<float>(event.amount)}, 0.6f, Ink::text);
        effects.emit(presets::vortex, {.position = event.position, .amount = 3});
        effects.screen.shake(0.7f);
        effects.screen.flash();
        presentation.sound.play({"bomb"});
        break;
    case event_kind::ship_hurt:
        effects.emit(presets::sparks, {.position = event.position, .amount = 2, .ink = Ink::ship});
        effects.screen.shake(0.45f);
        presentation.play_at("hurt", event.position);
        break;
    case event_kind::ship_lost:
        effects.shatter(event.outline, event.centre, event.velocity, Ink::ship);
        effects.emit(presets::blast, {event.position, event.velocity});
        effects.screen.shake(0.9f);
        effects.screen.flash();
        presentation.play_at("death", event.position);
        break;
    case event_kind::wave:
    case event_kind::ship_spawn:
        effects.emit(presets::gather, {event.position});
        presentation.sound.play({"spawn"});
        break;
    case event_kind::beat:
        presentation.sound.play({"countdown"});
        break;
    case event_kind::game_over:
        presentation.sound.play({"wave_cleared"});
        break;
    default:
        break;
    }
}

} // namespace

void present(const World& world, const Events& events, Presentation& presentation) {
    for (const Event& event : events) {
        present_event(event, presentation);
    }
    const Body& ship = world.ship.body;
    if (world.ship.thrusting) {
        presentation.effects.emit(presets::embers, {ship.position - direction(ship.angle) * 12.0f,
                                                    ship.velocity, ship.angle + pi, 0.6f});
        presentation.sound.hold(presentation.cue_at("thrust", ship.position, 0.7f));
    }
    // It pulls back with speed and with a long chain, and looks ahead.
    const float height = 700 + std::min(300.0f, 0.7f * glm::length(ship.velocity)) +
                         std::min(380.0f, 9 * static_cast<float>(running_links(world)));
    if (auto& camera = presentation.effects.camera) {
        camera->follow(world.rules.space.field.wrap(ship.position + limited(ship.velocity * 0.55f, 230)),
                       0.04f, height, 0.007f);
    }
}

Feedback feedback_of(const World& world, const Presentation& /*presentation*/) {
    Feedback feedback;
    if (!world.bomb_ready()) {
        feedback.not_ready.add(bomb_button);
    }
    return feedback;
}

} // namespace kw::belt
