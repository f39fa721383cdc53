#include "engine/draw/look.hpp"

namespace kw {

Colour colour_of(std::uint32_t rgb) {
    return Colour{(rgb >> 16U) & 0xffU, (rgb >> 8U) & 0xffU, rgb & 0xffU} / 255.0f;
}

Look read_look(const Tuning& tuning) {
    constexpr EnumArray<Ink, std::string_view> ink_keys{
        {"colour.ship", "colour.ship_two", "colour.shot", "colour.flame", "colour.rock", "colour.enemy",
         "colour.danger", "colour.text", "colour.faint", "colour.accent", "colour.ore", "colour.flame",
         "colour.shot", "colour.ore", "colour.ship_three", "colour.ship_four"}};
    // Themes tint only this colour, so that a chosen one shows as it is.
    constexpr int themed_rock = 0x8fb0ff;
    Palette palette;
    for (const Ink ink : every<Ink>()) {
        palette[ink] = colour_of(static_cast<std::uint32_t>(tuning.whole(ink_keys[ink])));
    }
    return {
        .palette = palette,
        .beam = {.width = tuning.real("look.line_width"),
                 .halo_radius = tuning.real("look.halo_radius"),
                 .halo_strength = tuning.real("look.halo_strength"),
                 .bloom_strength = tuning.real("look.bloom_strength"),
                 .trail_half_life = tuning.real("look.trail_half_life")},
        .stars = tuning.whole("look.stars"),
        .particles = tuning.real("look.particles"),
        .debris_life = tuning.real("look.debris_life"),
        .shake = tuning.real("look.shake"),
        .flash = tuning.real("look.flash"),
        .slow_motion_speed = tuning.real("look.slow_motion_speed"),
        .slow_motion_time = tuning.real("look.slow_motion_time"),
        .hit_stop = tuning.real("look.hit_stop"),
        .background = tuning.real("look.background"),
        .themed_rock = tuning.whole("colour.rock") == themed_rock ? 1.0f : 0.0f,
    };
}

} // namespace kw
