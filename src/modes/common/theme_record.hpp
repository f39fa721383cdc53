// Colours and backdrops, as records give them.
#pragma once

#include "engine/draw/backdrop/theme.hpp"
#include "engine/sim/record.hpp"

namespace kw {

/// A record's `colour` is one of the palette's, so that it follows the player's choice of palette.
inline constexpr EnumArray<Ink, std::string_view> ink_names{
    {"ship", "ship_two", "shot", "flame", "rock", "enemy", "danger", "text", "faint", "accent", "ore", "hot",
     "hottest", "repair", "ship_three", "ship_four"}};

struct PlanetRecord : Record {
    using Record::Record;

    std::vector<float> place = numbers("place", 2, {-2000, 3000, "page units", "x or y of its centre"});
    std::vector<float> marks = numbers("marks", 3, {0, 1, "share", "red, green or blue"});
    Planet planet{.place = {place[0], place[1]},
                  .radius = number("radius", {10, 1000, "page units", "radius of the planet"}),
                  .tilt = number("tilt", {-3.2, 3.2, "rad", "tilt of its axis"}, 0),
                  .rings = number("rings", {0, 1, "share", "how strong its rings are"}, 0),
                  .bands = number("bands", {0, 1, "share", "how much it is a gas giant"}, 0),
                  .craters = number("craters", {0, 1, "share", "how much it is a moon"}, 0),
                  .storms = number("storms", {0, 1, "share", "how far belts of cloud cover it"}, 0),
                  .spots = number("spots", {0, 1, "share", "how strong its spots are"}, 0),
                  .eclipse = number("eclipse", {0, 1, "share", "how far it hides the sun"}, 0),
                  .moons = number("moons", {0, 1, "share", "how strong its trail of moons is"}, 0),
                  .marks = {marks[0], marks[1], marks[2]}};
};

struct ThemeRecord : Record {
    explicit ThemeRecord(const RecordSource& source) : Record(source) {
        const std::vector<float> lines = numbers(
            "weave", 4, {0, 1, "share", "strength of the floor's lines: across, down, diagonal, studs"});
        theme.weave = {lines[0], lines[1], lines[2], lines[3]};
        for (const PlanetRecord& given : parts<PlanetRecord>("planet", 0, 1)) {
            theme.planet = given.planet;
        }
    }

    Theme theme{.rock = colour("rock"),
                .rock_share = number("rock_share", {0, 1, "share", "how far it tints the palette's rock"}, 1),
                .floor = colour("floor"),
                .sky = colour("sky"),
                .clouds = colour("clouds")};

private:
    Colour colour(std::string_view field) const {
        require(field);
        const std::vector<float> rgb = numbers(field, 3, {0, 1, "share", "red, green or blue"});
        return {rgb[0], rgb[1], rgb[2]};
    }
};

/// The list is empty only for a record that is about to be refused.
inline Theme theme_of(const std::vector<ThemeRecord>& given) {
    return given.empty() ? Theme{} : given[0].theme;
}

} // namespace kw
