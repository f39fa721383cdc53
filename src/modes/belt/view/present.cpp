#include "engine/draw/presets.hpp"
#include "modes/belt/sim/cutting.hpp"
#include "modes/belt/view/draw.hpp"
#include "modes/belt/view/themes.hpp"

namespace kw::belt {

namespace {

constexpr Emitter sparks{.count = 15,
                         .cone = 0.5f,
                         .speed = {150, 700},
                         .life = {0.2f, 0.55f},
                         .drag = 4,
                         .length = {3, 0},
                         .first = Ink::text,
                         .last = Ink::hot,
                         .stretch = 0.06f};

/// Up the five notes of the scale that suit any of its chords, for three octaves, and then round the top two.
int degree_of_link(int link) {
    constexpr std::array degrees{1, 3, 4, 5, 7};
    const int note = std::max(0, link - 1);
    return degrees[static_cast<std::size_t>(note % 5)] + 7 * (note < 5 ? 0 : 2 - note / 5 % 2);
}

void present_cut(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const auto size = static_cast<float>(event.size);
    effects.emit(
        sparks,
        {.position = event.position, .angle = angle_of(event.velocity), .amount = 0.4f + 0.4f * size});
    effects.light(event.position, 36 + 20 * size, 0.35f, Ink::hot);
    effects.backdrop.push(event.position, 80 + 25 * size, 50 + 45 * size);
    presentation.chime_at(degree_of_link(event.links), event.position);
    if (event.kind == event_kind::rock_hit || event.size == large_rock) {
        presentation.play_thud(presentation.cue_at(event.size == large_rock ? "bang_medium" : "bang_small",
                                                   event.position, 0.6f));
    }
    if (event.links % 10 == 0) {
        effects.explode({.position = event.position, .amount = 0.7f, .ink = Ink::hot}, 110);
        effects.screen.shake(0.18f);
    }
    if (event.links % 50 == 0) {
        effects.screen.hit_stop();
    }
}

/// A charged cut's event has a name, and a plain shot's has none.
void present_fire(const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    effects.muzzle_flash(event.position, angle_of(event.velocity), Ink::shot);
    presentation.play_at(event.name.empty() ? "shot" : "cut", event.position, 0.7f);
    if (event.name == clean_cut) {
        effects.bolt(event.position, {{0, 0}, event.velocity}, Ink::hottest);
        effects.ring(event.position + event.velocity, {20, 130}, 0.35f, Ink::hottest);
        effects.screen.shake(0.2f);
        presentation.play_at("clean_cut", event.position);
    } else if (event.name == rough_cut) {
        effects.bolt(event.position, {{0, 0}, event.velocity}, Ink::hot);
    }
}

void present_event(const World& world, const Event& event, Presentation& presentation) {
    Effects& effects = presentation.effects;
    const auto announce = [&](std::string_view words, std::string_view sound) {
        effects.show_words(world.ship.body.position - Vec2{0, 70}, words);
        presentation.sound.play({sound});
    };
    switch (event.kind) {
    case event_kind::fire:
        present_fire(event, presentation);
        break;
    case event_kind::rock_hit:
    case event_kind::chain_link:
        present_cut(event, presentation);
        break;
    case event_kind::chain_ended:
        effects.show_points(event.position, event.links >= 3 ? event.points : 0);
        break;
    case event_kind::pickup:
        presentation.play_at(event.multiplier > 0 ? "multiplier" : "ore", event.position);
        if (event.multiplier > 0) {
            effects.ring(event.position, {60, 22}, 0.35f, Ink::ore);
        }
        break;
    case event_kind::bomb_ready:
        effects.show_words(event.position - Vec2{0, 50}, tr("BOMB READY"));
        presentation.sound.play({"taken"});
        break;
    case event_kind::blast:
        effects.explode({.position = event.position, .amount = 3, .ink = Ink::ship},
                        static_cast<float>(event.radius));
        effects.screen.hit_stop();
        effects.emit(presets::vortex, {.position = event.position, .amount = 3});
        effects.screen.shake(0.7f);
        effects.screen.flash();
        presentation.sound.play({"bomb"});
        break;
    case event_kind::ship_hurt:
        effects.emit(presets::streaks, {.position = event.position, .amount = 2, .ink = Ink::ship});
        effects.blink(ship_blink);
        effects.screen.shake(0.45f);
        presentation.play_at("hurt", event.position);
        break;
    case event_kind::ship_lost:
        effects.wreck(event.outline, event.centre, event.velocity, Ink::ship);
        effects.explode(
            {.position = event.position, .velocity = event.velocity, .amount = 2.5f, .ink = Ink::ship}, 170);
        effects.screen.hit_stop();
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
    case event_kind::charged:
        presentation.play_at("charged", event.position);
        break;
    case event_kind::gold:
        effects.emit(presets::streaks, {.position = event.position, .ink = Ink::accent});
        presentation.play_at("gold", event.position);
        break;
    case event_kind::vein:
        return announce(tr("A GOLD VEIN"), "wave_cleared");
    case event_kind::vein_gone:
        return event.gold == 0 ? announce(tr("ALL OF THE GOLD"), "extra_life")
                               : announce(tr("THE VEIN IS GONE"), "swap");
    case event_kind::heat_rises:
        return announce(tr("THE BELT GROWS HOTTER"), "wave");
    case event_kind::finale:
        return announce(finale_title(world.rules), "exposed");
    default:
        break;
    }
}

/// The layers come in with each minute of an arc, as the multiplier rises, for a long chain, and for the last
/// half minute.
void follow_with_music(const World& world, Presentation& presentation) {
    if (world.over()) {
        presentation.end_music("victory", 0);
        return;
    }
    const bool closing = world.rules.ticks<"time">() - world.tick < 30 * world.rules.space.ticks_per_second;
    const float drive =
        0.1f * static_cast<float>(world.multiplier) + 0.012f * static_cast<float>(running_links(world));
    const float built =
        world.rules.arc ? 0.3f * static_cast<float>(world.third()) + std::min(0.4f, drive / 2) : drive;
    presentation.play_music(
        {.track = "belt", .intensity = closing ? 1 : std::min(1.0f, built), .muffled = !world.ship.alive()});
}

void stir_backdrop(const World& world, Effects& effects) {
    constexpr float floor_spacing = 52;
    effects.backdrop.show(themes[static_cast<std::size_t>(world.third())], floor_spacing);
    effects.backdrop.stir(world.ship.body.position, 75, world.ship.body.velocity);
    for (const Shot& shot : world.shots) {
        effects.backdrop.stir(shot.body.position, 65, shot.body.velocity);
    }
    effects.ribbons[0].extend(world.ship.alive() ? world.ship.body.moved : Vec2{});
}

} // namespace

void present(const World& world, const Events& events, Presentation& presentation) {
    presentation.sound.headroom = world.rules.arc ? 1.7f - 0.25f * static_cast<float>(world.third()) : 1;
    stir_backdrop(world, presentation.effects);
    follow_with_music(world, presentation);
    for (const Event& event : events) {
        present_event(world, event, presentation);
    }
    const Body& ship = world.ship.body;
    if (world.ship.thrusting) {
        presentation.effects.emit(presets::embers, {ship.position - direction(ship.angle) * 12.0f,
                                                    ship.velocity, ship.angle + pi, 0.6f});
        presentation.sound.hold(presentation.cue_at("thrust", ship.position, 0.7f));
    }
    if (auto& camera = presentation.effects.camera) {
        follow_with_camera(world, *camera);
    }
}

Feedback feedback_of(const World& world, const Presentation& /*presentation*/) {
    Feedback feedback;
    if (!world.bomb_ready()) {
        feedback.not_ready[the_player].add(bomb_button);
    }
    if (!world.ship.alive()) {
        feedback.not_ready[the_player] = Actions::all();
    }
    return feedback;
}

} // namespace kw::belt
