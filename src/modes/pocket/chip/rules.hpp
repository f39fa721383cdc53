#pragma once

#include "modes/pocket/chip/array.hpp"

namespace kw::pocket {

/// Pocket's part of config.hpp, which explains each value.
struct Rules {
    int lives = 0;
    int turn = 0;
    int thrust_divisor = 1;
    int top_speed = 0;
    int drag_divisor = 1;
    int safe_ticks = 0;
    int ship_radius = 0;
    int shot_slots = 0;
    int shot_life = 0;
    int shot_speed = 0;
    int rock_slots = 0;
    int wave_rocks_base = 0;
    int wave_rocks_max = 0;
    int rock_speed = 0;
    int split_kick = 0;
    Array<int, 4> radius{}; ///< By size, in pixels.
    Array<int, 4> points{};
};

/// `whole` gives the value of a key.
template <class Whole>
constexpr Rules rules_from(Whole whole) {
    return {
        .lives = whole("pocket.lives"),
        .turn = whole("pocket.turn"),
        .thrust_divisor = whole("pocket.thrust_divisor"),
        .top_speed = whole("pocket.top_speed"),
        .drag_divisor = whole("pocket.drag_divisor"),
        .safe_ticks = whole("pocket.safe_ticks"),
        .ship_radius = whole("pocket.ship_radius"),
        .shot_slots = whole("pocket.shot_slots"),
        .shot_life = whole("pocket.shot_life"),
        .shot_speed = whole("pocket.shot_speed"),
        .rock_slots = whole("pocket.rock_slots"),
        .wave_rocks_base = whole("pocket.wave_rocks_base"),
        .wave_rocks_max = whole("pocket.wave_rocks_max"),
        .rock_speed = whole("pocket.rock_speed"),
        .split_kick = whole("pocket.split_kick"),
        .radius = {{0, whole("pocket.small_radius"), whole("pocket.medium_radius"),
                    whole("pocket.large_radius")}},
        .points = {{0, whole("pocket.small_points"), whole("pocket.medium_points"),
                    whole("pocket.large_points")}},
    };
}

} // namespace kw::pocket
