// Kirkwood's constants. Change a value, run scripts/play, and it is in the game a few seconds later.
// To try one without building: kirkwood --set arcade.lives=5
//
// Any value within its range works. One outside it stops the build at its row.
// u is a unit of the mode's field; px is a pixel of a 1280 x 720 window, and scales with the window.
#pragma once

#include "sim/constant.hpp"

#include <array>

namespace kw::config {

// clang-format off
inline constexpr auto constants = std::to_array<Constant>({
    //     key                              value   least    most  unit      meaning

    // ---- Arcade: the field and the ship --------------------------------------------------------------
    real ("arcade.field_width",              1024,    640,   4096, "u",      "Width of the field"),
    real ("arcade.field_height",              576,    480,   4096, "u",      "Height of the field"),
    whole("arcade.lives",                       3,      1,   9999, "ships",  "Lives for one player"),
    whole("arcade.shared_lives",                5,      1,   9999, "ships",  "Lives that two players share"),
    whole("arcade.extra_life_every",        10000,      0,    1e6, "points", "Score for each extra life; 0 for none"),
    real ("arcade.ship_length",                26,      8,     60, "u",      "Length of the ship, nose to tail"),
    real ("arcade.turn_rate",                 3.6,    0.1,     20, "rad/s",  "How fast the ship turns"),
    real ("arcade.thrust",                    260,      0,   5000, "u/s^2",  "Acceleration under thrust"),
    real ("arcade.speed_kept",                0.6,  0.001,      1, "share",  "Speed left after coasting for a second"),
    real ("arcade.top_speed",                 420,     10,   2000, "u/s",    "The ship's speed limit"),
    real ("arcade.respawn_delay",             1.2,      0,     10, "s",      "Wait for the next ship"),
    real ("arcade.respawn_safety",            2.5,      0,   3600, "s",      "Protection of a new ship"),
    real ("arcade.hyperspace_speed_kept",     0.2,      0,      1, "share",  "Velocity left after a jump"),
    real ("arcade.hyperspace_safety",         0.4,      0,     10, "s",      "Protection after a jump"),
    real ("arcade.hyperspace_recharge",         3,      0,     60, "s",      "Wait between jumps"),

    // ---- Arcade: the gun -----------------------------------------------------------------------------
    whole("arcade.max_shots",                   6,      1,     60, "shots",  "Shots that a ship may have in flight"),
    real ("arcade.fire_interval",            0.16,   0.01,      5, "s",      "Time between shots"),
    real ("arcade.shot_speed",                520,     10,   5000, "u/s",    "Speed of a shot, on top of the ship's"),
    real ("arcade.shot_life",                1.15,   0.01,     10, "s",      "How long a shot flies"),
    real ("arcade.recoil",                   0.05,      0,      1, "share",  "Shot speed taken off the ship by each shot"),

    // ---- Arcade: rocks and waves ---------------------------------------------------------------------
    real ("arcade.large_radius",               46,      4,    100, "u",      "Radius of a large rock"),
    real ("arcade.medium_radius",              26,      4,    100, "u",      "Radius of a medium rock"),
    real ("arcade.small_radius",               14,      4,    100, "u",      "Radius of a small rock"),
    whole("arcade.large_points",               20,      0,  10000, "points", "Score for a large rock"),
    whole("arcade.medium_points",              50,      0,  10000, "points", "Score for a medium rock"),
    whole("arcade.small_points",              100,      0,  10000, "points", "Score for a small rock"),
    real ("arcade.rock_speed_min",             24,      0,    400, "u/s",    "Slowest new large rock"),
    real ("arcade.rock_speed_max",             60,      0,    400, "u/s",    "Fastest new large rock"),
    real ("arcade.medium_speed_factor",      1.35,    0.1,      3, "times",  "Speed of a new medium rock, against a large one"),
    real ("arcade.small_speed_factor",        1.7,    0.1,      3, "times",  "Speed of a new small rock, against a large one"),
    real ("arcade.rock_spin",                 1.6,      0,     10, "rad/s",  "Fastest spin of a rock"),
    whole("arcade.rock_corners",               12,      3,     16, "corners","Corners of a rock"),
    real ("arcade.corner_min",               0.72,    0.2,    1.2, "radii",  "Nearest that a corner lies to the centre"),
    real ("arcade.corner_max",               1.08,    0.2,    1.2, "radii",  "Farthest that a corner lies from the centre"),
    real ("arcade.rock_push",                   2,      0,     10, "u/tick", "Fastest that overlapping rocks are pushed apart"),
    whole("arcade.wave_rocks_base",             4,      0,     64, "rocks",  "Wave n has base + n * step large rocks, at least one"),
    whole("arcade.wave_rocks_step",             2,      0,     64, "rocks",  "Large rocks added by each wave"),
    whole("arcade.wave_rocks_max",             24,      1,     64, "rocks",  "Most large rocks in a wave"),
    real ("arcade.wave_speedup",             0.06,      0,      1, "share",  "Speed added by each wave after the first full one"),
    real ("arcade.wave_speed_max",              3,      1,      3, "times",  "Limit of that speed-up"),
    real ("arcade.wave_clearance",            150,      0,    240, "u",      "Room between a ship and a new wave's rocks"),
    real ("arcade.wave_pause",                  2,      0,     30, "s",      "Rest between waves"),

    // ---- Arcade: saucers -----------------------------------------------------------------------------
    real ("arcade.saucer_first",                8,      0,  86400, "s",      "Earliest saucer of a wave"),
    real ("arcade.saucer_interval",           9.3,      0,  86400, "s",      "Wait after the first saucer has gone"),
    real ("arcade.saucer_interval_step",      0.4,      0,     60, "s",      "How much sooner each later one comes"),
    real ("arcade.saucer_interval_min",         2,      0,     60, "s",      "Shortest wait between saucers"),
    real ("arcade.saucer_calm",                 5,      0,     60, "s",      "No saucer comes this soon after a rock is hit"),
    whole("arcade.saucer_calm_rocks",           6,      0,    256, "rocks",  "With fewer rocks than this, one comes anyway"),
    real ("arcade.saucer_warning",              1,      0,     10, "s",      "Warning before a saucer"),
    real ("arcade.saucer_swerve_interval",      2,    0.1,     60, "s",      "Time between changes of course"),
    whole("arcade.saucer_large_first",          3,      0,    100, "saucers","Saucers that are large before any is small"),
    real ("arcade.saucer_small_chance",      0.75,      0,      1, "share",  "Chance that a later saucer is small"),
    whole("arcade.saucer_small_score",      30000,      0,    1e6, "points", "Score from which all later saucers are small"),
    real ("arcade.saucer_large_radius",        22,      4,     50, "u",      "Half the width of a large saucer"),
    real ("arcade.saucer_small_radius",        13,      4,     50, "u",      "Half the width of a small saucer"),
    real ("arcade.saucer_large_speed",        110,     20,   1000, "u/s",    "Speed of a large saucer across the field"),
    real ("arcade.saucer_small_speed",        140,     20,   1000, "u/s",    "Speed of a small saucer across the field"),
    whole("arcade.saucer_large_points",       200,      0,  10000, "points", "Score for a large saucer"),
    whole("arcade.saucer_small_points",      1000,      0,  10000, "points", "Score for a small saucer"),
    real ("arcade.saucer_spread",              22,      0,    180, "degrees","Error in a small saucer's aim, either way"),
    real ("arcade.saucer_sharp_spread",        11,      0,    180, "degrees","That error once its aim has sharpened"),
    whole("arcade.saucer_sharp_score",      35000,      0,    1e6, "points", "Score from which its aim is sharp"),
    real ("arcade.saucer_fire_interval",     0.64,   0.01,     60, "s",      "Time between a saucer's shots"),
    whole("arcade.saucer_max_shots",            2,      0,      8, "shots",  "Saucer shots in flight"),
    real ("arcade.saucer_shot_speed",         300,     10,   2000, "u/s",    "Speed of a saucer's shot"),
    real ("arcade.saucer_shot_life",         1.25,   0.01,     10, "s",      "How long a saucer's shot flies"),

    // ---- Arcade: the heartbeat -----------------------------------------------------------------------
    real ("arcade.beat_slow",                0.77,   0.05,      5, "s",      "Gap between beats as a wave starts"),
    real ("arcade.beat_fast",                0.13,   0.05,      5, "s",      "Gap between beats at their fastest"),
    real ("arcade.beat_ramp",                  40,      1,    600, "s",      "Time from slowest to fastest"),

    // ---- Endless. The field is a square of side 1 -------------------------------------------------------
    real ("endless.ship_size",                0.025,  0.005,   0.08, "u",      "From the centre of the ship to its nose"),
    real ("endless.turn_rate",                  0.5,   0.02,      3, "turns/s", "How fast the ship turns"),
    real ("endless.thrust",                     0.5,      0,     10, "u/s^2",  "Acceleration under thrust"),
    real ("endless.speed_kept",               0.995,    0.5,      1, "share",  "Speed left after coasting for 1/60 s"),
    real ("endless.top_speed",                    5,   0.05,      5, "u/s",    "The ship's speed limit; drag usually comes first"),
    whole("endless.max_shots",                   64,      1,     64, "shots",  "Shots in flight"),
    real ("endless.fire_interval",              0.2,   0.01,      5, "s",      "Time between shots"),
    real ("endless.shot_speed",                 0.5,   0.01,      5, "u/s",    "Speed of a shot, on top of the ship's"),
    real ("endless.shot_life",                    1,   0.01,     10, "s",      "How long a shot flies"),
    whole("endless.large_corners",               16,      3,     16, "corners", "Corners of a large rock"),
    real ("endless.large_radius_min",         0.025,  0.002,   0.15, "u",      "Nearest that a large rock's corner lies to its centre"),
    real ("endless.large_radius_max",          0.05,  0.002,   0.15, "u",      "Farthest that a large rock's corner lies from its centre"),
    whole("endless.large_points",                 1,      0,  10000, "points", "Score for a large rock"),
    whole("endless.medium_corners",              12,      3,     16, "corners", "Corners of a medium rock"),
    real ("endless.medium_radius_min",        0.012,  0.002,   0.15, "u",      "Nearest that a medium rock's corner lies to its centre"),
    real ("endless.medium_radius_max",        0.025,  0.002,   0.15, "u",      "Farthest that a medium rock's corner lies from its centre"),
    whole("endless.medium_points",                2,      0,  10000, "points", "Score for a medium rock"),
    whole("endless.small_corners",                8,      3,     16, "corners", "Corners of a small rock"),
    real ("endless.small_radius_min",         0.008,  0.002,   0.15, "u",      "Nearest that a small rock's corner lies to its centre"),
    real ("endless.small_radius_max",         0.015,  0.002,   0.15, "u",      "Farthest that a small rock's corner lies from its centre"),
    whole("endless.small_points",                 5,      0,  10000, "points", "Score for a small rock"),
    real ("endless.rock_speed",                 0.1,      0,      1, "u/s",    "Fastest that a rock moves along each axis"),
    real ("endless.rock_spin",                  0.5,      0,      2, "turns/s", "Fastest spin of a rock"),
    real ("endless.twin_chance",                0.5,      0,      1, "share",  "Chance that a hit rock leaves two, and not one"),
    whole("endless.first_rocks",                  8,      1,   1024, "rocks",  "Large rocks in level 1"),
    whole("endless.more_rocks",                   1,      0,    100, "rocks",  "Large rocks added by each level"),
    real ("endless.clearance_squared",          0.1,      0,   0.25, "u^2",    "Least squared distance of a new rock from the centre"),
    whole("endless.bonus",                      100,      0,  10000, "points", "Bonus for each large rock that a cleared level began with"),
    real ("endless.level_pause",                  3,      0,     30, "s",      "Rest between levels"),
    real ("endless.death_pause",                  3,      0,     30, "s",      "Wait after a death"),
    real ("endless.score_kept",                 0.5,      0,      1, "share",  "Score left after a death"),

    // ---- Pocket. u is a sixteenth of a pixel, and there are 30 ticks in a second ------------------------
    whole("pocket.lives",                         3,      1,     99, "ships",  "Lives"),
    whole("pocket.turn",                          8,      1,     90, "degrees", "Turn in each tick"),
    whole("pocket.thrust_divisor",               48,      1,    256, "times",  "Thrust adds 256 / this to the speed in each tick"),
    whole("pocket.top_speed",                    64,      1,   1000, "u/tick", "Speed limit along each axis"),
    whole("pocket.drag_divisor",                 40,      1,   1000, "times",  "Drag takes speed / this in each tick"),
    whole("pocket.safe_ticks",                   60,      1, 100000, "ticks",  "Protection of a new ship, and in a new wave"),
    whole("pocket.ship_radius",                   4,      0,     20, "pixels", "How near to a rock the ship is lost"),
    whole("pocket.shot_slots",                    4,      1,     16, "shots",  "Shots in flight"),
    whole("pocket.shot_life",                    36,      2,    300, "ticks",  "How long a shot flies"),
    whole("pocket.shot_speed",                    3,      1,     16, "x 32",   "Speed of a shot in u/tick, on top of the ship's"),
    whole("pocket.rock_slots",                   12,      1,     32, "rocks",  "Rocks on the field"),
    whole("pocket.wave_rocks_base",               3,      0,     32, "rocks",  "Wave n has base + n large rocks"),
    whole("pocket.wave_rocks_max",                8,      1,     32, "rocks",  "Most large rocks in a wave"),
    whole("pocket.rock_speed",                   12,      0,    200, "u/tick", "Fastest that a new rock moves along each axis"),
    whole("pocket.split_kick",                    4,      0,    100, "u/tick", "Speed that a split adds"),
    whole("pocket.large_radius",                 13,      2,     60, "pixels", "Radius of a large rock"),
    whole("pocket.large_points",                 20,      0,  10000, "points", "Score for a large rock"),
    whole("pocket.medium_radius",                 8,      2,     60, "pixels", "Radius of a medium rock"),
    whole("pocket.medium_points",                80,      0,  10000, "points", "Score for a medium rock"),
    whole("pocket.small_radius",                  5,      2,     60, "pixels", "Radius of a small rock"),
    whole("pocket.small_points",                180,      0,  10000, "points", "Score for a small rock"),

    // ---- The look of every mode. None of this affects a score or a replay ----------------------------
    real ("look.line_width",                  1.7,    0.5,      6, "px",     "Width of a line's bright core"),
    real ("look.halo_radius",                   9,      0,     24, "px",     "Reach of the glow round a line"),
    real ("look.halo_strength",               0.5,      0,      1, "share",  "Brightness of that glow"),
    real ("look.bloom_strength",              0.9,      0,      3, "times",  "Wide glow, in full quality"),
    real ("look.trail_half_life",           0.045,  0.001,      1, "s",      "Time for a phosphor trail to fade by half, in full quality"),
    whole("look.stars",                       130,      0,   2000, "stars",  "Stars behind the field"),
    real ("look.particles",                     1,      0,      4, "times",  "Number of sparks and embers"),
    real ("look.debris_life",                 1.2,    0.1,     10, "s",      "Time for the edges of a broken rock to fade"),
    real ("look.shake",                        12,      0,     60, "px",     "Reach of the hardest screen shake"),
    real ("look.flash",                      0.07,      0,    0.5, "share",  "Brightness of the flash when a ship is lost"),
    real ("look.slow_motion_speed",           0.3,    0.1,      1, "times",  "Game speed just after a ship is lost"),
    real ("look.slow_motion_time",            0.4,      0,      5, "s",      "Game time for that to wear off"),
    real ("look.endless_grey",                  0.1,      0,    0.5, "share",  "Brightness of Endless's field"),

    colour("colour.ship",       0x4de8ff, "The first player's ship"),
    colour("colour.ship_two",   0x7dff6a, "The second player's ship"),
    colour("colour.shot",       0xfff2b0, "Players' shots"),
    colour("colour.flame",      0xffa336, "Flames, embers and sparks"),
    colour("colour.rock",       0x8fb0ff, "Rocks"),
    colour("colour.enemy",      0xff5ad9, "Saucers"),
    colour("colour.danger",     0xff4a3d, "Hostile shots and warnings"),
    colour("colour.text",       0xdfeaff, "Text"),
    colour("colour.faint",      0x8294bd, "Lesser text, and stars"),
    colour("colour.accent",     0xffd24a, "Points and highlights"),

    colour("colour.endless_line",  0xffffff, "Endless's ship, shots and rocks"),
    colour("colour.endless_flame", 0xffff00, "Endless's flame"),
    colour("colour.endless_ember", 0xdf9f5f, "Endless's embers"),
});
// clang-format on

} // namespace kw::config
