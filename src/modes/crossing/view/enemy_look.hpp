#pragma once

#include "modes/common/theme_record.hpp"

namespace kw::crossing {

/// How a boss comes onto the field. entrances.cpp has each.
enum class Entrance : std::uint8_t {
    ring,
    dig,
    slither,
    build,
    drop,
    rise,
    spiral,
    surface,
    dock,
    streak,
    last = streak
};
inline constexpr EnumArray<Entrance, std::string_view> entrance_names{
    {"ring", "dig", "slither", "build", "drop", "rise", "spiral", "surface", "dock", "streak"}};

/// Something that is drawn within an enemy's outline, on both sides.
struct EnemyDetail : Record {
    using Record::Record;

    Outline line = points("line");
    Outline panel = points("panel");   ///< A shape that is filled with the enemy's trim.
    Outline lights = points("lights"); ///< Places that glow.
};

/// The fields of an [enemy.NAME] record that only draw, sound or explain.
struct EnemyLook : Record {
    using Record::Record;

    std::string_view title = words("title", name); ///< A boss's name, on its banner and beside its hull.
    std::string_view tip = words("tip", "");       ///< The line under a boss's banner.
    std::string_view does = words("does", "");     ///< Its sentence on the help page, if it is to be there.
    Ink ink = choice("colour", ink_names, Ink::enemy);
    Ink trim = choice("trim", ink_names, ink); ///< The colour of its panels and lights.
    /// An enemy that has any of these is drawn with bevelled edges, and cracks as it is hurt.
    std::vector<EnemyDetail> details = parts<EnemyDetail>("details", 0, 12);
    Outline cord =
        points("cord"); ///< A point of a part, and the points of its boss that it is tied to, shut and open.
    Outline sheath = points("sheath"); ///< A plate that is drawn on both sides of each rock that it holds.
    Entrance entrance = choice("entrance", entrance_names, Entrance::ring);
    float beam_spread =
        number("beam_spread", {0, 0.3, "rad", "half the angle of the cone of light round its beams"}, 0);
    int variation = count("variation", {1, 16, "variation", "variation of the boss's music"}, 1);
    Outline marking = points("marking"); ///< A line within its outline, drawn on both sides.
    Outline shield = points("shield");   ///< A bright line outside its outline, drawn on both sides.
    bool core = flag("core");            ///< A turning core is drawn inside it.
    float warning_line =
        number("warning_line", {50, 600, "u", "length of the line that warns of a charge or a throw"}, 380);
    std::string_view call = sound("call", "call_saucer"); ///< Sounds as it warns.
    std::string_view spawn_sound = sound("spawn_sound", call);
    std::string_view fire_sound = sound("fire_sound", "saucer_shot");
};

} // namespace kw::crossing
