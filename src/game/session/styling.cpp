#include "game/session/styling.hpp"

namespace kw {
namespace {

using Swatches = EnumArray<Ink, std::uint32_t>;

// In the order of Ink: ship, second ship, shot, flame, rock, enemy, danger, text, faint, accent, ore, hot,
// hottest, repair, third ship, fourth ship.
constexpr Swatches high_contrast{{0x00ffff, 0x9c80ff, 0xffffff, 0xffb000, 0xffffff, 0xff70ff, 0xff6050,
                                  0xffffff, 0xc8d0e0, 0xffff00, 0x40ff40, 0xffb000, 0xffff90, 0x40ff40,
                                  0xffff00, 0x00d080}};

// Friends and foes differ along the blue-yellow axis and in lightness, which red-green blindness keeps. The
// third ship is dark and the fourth is light, so they differ to such an eye too.
constexpr Swatches colour_blind{{0x40a0ff, 0xffffff, 0xd8ecff, 0xc8b890, 0x9098a8, 0xffe020, 0xf07000,
                                 0xf0f0f0, 0x98a0b0, 0xffd860, 0x7878ff, 0xff9800, 0xfff860, 0xffffff,
                                 0xf83058, 0x30ff70}};

} // namespace

Look styled(Look look, const Settings& settings) {
    if (settings.palette != PaletteChoice::standard) {
        for (const Ink ink : every<Ink>()) {
            look.palette[ink] = colour_of(
                (settings.palette == PaletteChoice::high_contrast ? high_contrast : colour_blind)[ink]);
        }
        look.themed_rock = 0; // A sector's hue could pass for that of a threat.
    }
    if (settings.palette == PaletteChoice::colour_blind) {
        look.background *= 0.8f; // To a protanope, orange is dimmer and blue is brighter.
    }
    if (settings.palette == PaletteChoice::high_contrast) {
        look.paper = {};
        look.stars = 0;
        look.background *= 0.4f;
        look.beam.width *= 1.2f;
        look.beam.halo_strength /= 2;
        look.beam.bloom_strength /= 2;
    }
    look.beam.width *= settings.line_weight;
    look.damage_numbers = settings.damage_numbers;
    look.text_size = settings.text_size;
    look.shake *= settings.shake;
    look.flash *= settings.flashes;
    look.blink *= settings.flashes;
    look.slow_motion_time *= settings.slow_motion;
    look.hit_stop *= settings.slow_motion;
    look.background *= settings.background;
    return look;
}

Handling handling_of(const Settings& settings) {
    Handling handling{settings.dead_zone, settings.stick_sensitivity, settings.point_to_steer,
                      settings.aim_assist};
    for (Toggles& toggles : handling.toggles) {
        toggles[Role::thrust] = settings.toggle_thrust;
        toggles[Role::fire] = settings.toggle_fire;
        toggles[Role::grab] = settings.toggle_tractor;
        toggles[Role::map] = settings.toggle_map;
    }
    return handling;
}

Soundtrack with_volumes(Soundtrack sound, const Settings& settings) {
    // Squared, since the ear hears even steps in the square as more even.
    const auto gain = [&](float volume) {
        return volume * volume * settings.master_volume * settings.master_volume;
    };
    for (const std::span<Cue> cues : {std::span<Cue>{sound.cues}, std::span<Cue>{sound.loops}}) {
        for (Cue& cue : cues) {
            cue.volume *=
                gain(cue.bus == Bus::heartbeat ? settings.heartbeat_volume : settings.effects_volume);
        }
    }
    for (Chime& chime : sound.chimes) {
        chime.volume *= gain(settings.effects_volume);
    }
    sound.music.volume *= gain(settings.music_volume);
    return sound;
}

} // namespace kw
