#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/draw/camera.hpp"
#include "engine/sim/tuning.hpp"

#include <glm/vec3.hpp>

namespace kw {

/// Red, green and blue, from 0 to 1. Lines are light, so they fade by being multiplied toward black.
using Colour = glm::vec3;

Colour colour_of(std::uint32_t rgb);

/// What a colour means. Everything is drawn by meaning, so that a palette changes it everywhere.
enum class Ink : std::uint8_t {
    ship,
    ship_two,
    shot,
    flame,
    rock,
    enemy,
    danger,
    text,
    faint,
    accent,
    ore,
    hot,     ///< A flying piece that damages what it hits.
    hottest, ///< A hot piece that is deep in a chain.
    repair,  ///< What mends a hull, and Expedition's way out.
    ship_three,
    ship_four,
    last = ship_four
};

using Palette = EnumArray<Ink, Colour>;

constexpr Ink ship_ink(std::size_t player) {
    return std::array{Ink::ship, Ink::ship_two, Ink::ship_three, Ink::ship_four}.at(player);
}

enum class Quality : std::uint8_t { plain, glow, full, last = full };

inline constexpr EnumArray<Quality, std::string_view> quality_names{{"plain", "glow", "full"}};

/// How the renderer turns segments into light. Lengths are in pixels of a 1280 x 720 picture.
struct Beam {
    float width = 1;
    float halo_radius = 0;
    float halo_strength = 0;
    float bloom_strength = 0;
    float trail_half_life = 1;
};

/// The look.* and colour.* constants of config.hpp, which explains them.
struct Look {
    Palette palette{};
    Colour paper{}; ///< Colour of the empty field.
    Beam beam{};
    int stars = 0;
    float particles = 1;
    float debris_life = 1;
    float shake = 0;
    float flash = 0;
    float slow_motion_speed = 1;
    float slow_motion_time = 0;
    float hit_stop = 0;
    float background = 1;
    float blink = 1; ///< The strength of the small flashes: on what is hurt, at a muzzle, round a blast.
    float themed_rock = 1; ///< Share of a theme's colour that rock takes, from 0 to 1.
    bool damage_numbers = true;
    float text_size = 1;
    float finger = 0; ///< On a touch screen, the least size of a menu's items, in units of the page.

    /// The page that menus and HUDs are laid out on. For larger text it is smaller, and so is magnified more.
    Vec2 page() const { return page_size / text_size; }

    /// Whether so few rows fit that a menu does better to put two side by side.
    bool has_tall_rows() const { return finger > 40; }
};

Look read_look(const Tuning& tuning);

} // namespace kw
