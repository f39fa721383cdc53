#include "modes/arcade/sim/rules.hpp"

namespace kw::arcade {
namespace {

// These outlines collide, so they are rules and not art. The ships are 26 long and point along +x.
constexpr float outline_length = 26;
constexpr float outline_nose = 15;
const Outline dart{{15, 0}, {-11, 9}, {-6.5f, 3.5f}, {-6.5f, -3.5f}, {-11, -9}};
const Outline swallow{{15, 0}, {1, 3.5f}, {-1, 9}, {-11, 9}, {-6.5f, 0}, {-11, -9}, {-1, -9}, {1, -3.5f}};
const Outline saucer_hull{{1, 0},          {0.5f, 0.36f},    {-0.5f, 0.36f},  {-1, 0},
                          {-0.46f, -0.3f}, {-0.26f, -0.62f}, {0.26f, -0.62f}, {0.46f, -0.3f}};

ShipRules read_ship(const Tuning& tuning, const Space& space) {
    const float scale = tuning.real("arcade.ship_length") / outline_length;
    return {
        .shapes = {Shape{scaled(dart, scale)}, Shape{scaled(swallow, scale)}},
        .nose = outline_nose * scale,
        .flight = {.turn_rate = tuning.real("arcade.turn_rate"),
                   .thrust = tuning.real("arcade.thrust"),
                   .kept_per_tick = root(tuning.real("arcade.speed_kept"), ticks_per_second),
                   .top_speed = tuning.real("arcade.top_speed")},
        .gun = {.interval = space.exact_ticks(tuning.real("arcade.fire_interval")),
                .shot_speed = tuning.real("arcade.shot_speed"),
                .shot_life = space.exact_ticks(tuning.real("arcade.shot_life")),
                .max_shots = tuning.whole("arcade.max_shots")},
        .recoil = tuning.real("arcade.recoil") * tuning.real("arcade.shot_speed"),
        .respawn_delay = space.ticks(tuning.real("arcade.respawn_delay")),
        .respawn_safety = space.ticks(tuning.real("arcade.respawn_safety")),
        .hyperspace_speed_kept = tuning.real("arcade.hyperspace_speed_kept"),
        .hyperspace_safety = space.ticks(tuning.real("arcade.hyperspace_safety")),
        .hyperspace_recharge = space.ticks(tuning.real("arcade.hyperspace_recharge")),
    };
}

RockRules read_rock(const Tuning& tuning) {
    return {
        .kinds = {{{tuning.real("arcade.small_radius"), tuning.real("arcade.small_speed_factor"),
                    tuning.whole("arcade.small_points")},
                   {tuning.real("arcade.medium_radius"), tuning.real("arcade.medium_speed_factor"),
                    tuning.whole("arcade.medium_points")},
                   {tuning.real("arcade.large_radius"), 1, tuning.whole("arcade.large_points")}}},
        .speed_min = tuning.real("arcade.rock_speed_min"),
        .speed_max = tuning.real("arcade.rock_speed_max"),
        .spin = tuning.real("arcade.rock_spin"),
        .corners = tuning.whole("arcade.rock_corners"),
        .corner_min = tuning.real("arcade.corner_min"),
        .corner_max = tuning.real("arcade.corner_max"),
        .push = tuning.real("arcade.rock_push"),
    };
}

WaveRules read_wave(const Tuning& tuning, const Space& space) {
    return {
        .rocks_base = tuning.whole("arcade.wave_rocks_base"),
        .rocks_step = tuning.whole("arcade.wave_rocks_step"),
        .rocks_max = tuning.whole("arcade.wave_rocks_max"),
        .speedup = tuning.real("arcade.wave_speedup"),
        .speed_max = tuning.real("arcade.wave_speed_max"),
        .clearance = tuning.real("arcade.wave_clearance"),
        .pause = space.ticks(tuning.real("arcade.wave_pause")),
        .beat_slow = space.exact_ticks(tuning.real("arcade.beat_slow")),
        .beat_fast = space.exact_ticks(tuning.real("arcade.beat_fast")),
        .beat_ramp = space.exact_ticks(tuning.real("arcade.beat_ramp")),
    };
}

SaucerRules read_saucer(const Tuning& tuning, const Space& space) {
    return {
        .large = {Shape{scaled(saucer_hull, tuning.real("arcade.saucer_large_radius"))},
                  tuning.real("arcade.saucer_large_speed"), tuning.whole("arcade.saucer_large_points")},
        .small = {Shape{scaled(saucer_hull, tuning.real("arcade.saucer_small_radius"))},
                  tuning.real("arcade.saucer_small_speed"), tuning.whole("arcade.saucer_small_points")},
        .first = space.ticks(tuning.real("arcade.saucer_first")),
        .interval = space.ticks(tuning.real("arcade.saucer_interval")),
        .interval_step = space.ticks(tuning.real("arcade.saucer_interval_step")),
        .interval_min = space.ticks(tuning.real("arcade.saucer_interval_min")),
        .calm = space.ticks(tuning.real("arcade.saucer_calm")),
        .calm_rocks = tuning.whole("arcade.saucer_calm_rocks"),
        .warning = space.ticks(tuning.real("arcade.saucer_warning")),
        .swerve_interval = space.ticks(tuning.real("arcade.saucer_swerve_interval")),
        .climb = tuning.real("arcade.saucer_climb"),
        .large_first = tuning.whole("arcade.saucer_large_first"),
        .small_chance = tuning.real("arcade.saucer_small_chance"),
        .small_score = tuning.whole("arcade.saucer_small_score"),
        .spread = radians(tuning.real("arcade.saucer_spread")),
        .sharp_spread = radians(tuning.real("arcade.saucer_sharp_spread")),
        .sharp_score = tuning.whole("arcade.saucer_sharp_score"),
        .gun = {.interval = space.exact_ticks(tuning.real("arcade.saucer_fire_interval")),
                .shot_speed = tuning.real("arcade.saucer_shot_speed"),
                .shot_life = space.exact_ticks(tuning.real("arcade.saucer_shot_life")),
                .max_shots = tuning.whole("arcade.saucer_max_shots")},
    };
}

} // namespace

Rules read_rules(const Tuning& tuning) {
    const Space space{{{tuning.real("arcade.field_width"), tuning.real("arcade.field_height")}},
                      ticks_per_second};
    return {
        .space = space,
        .lives = tuning.whole("arcade.lives"),
        .shared_lives = tuning.whole("arcade.shared_lives"),
        .extra_life_every = tuning.whole("arcade.extra_life_every"),
        .ship = read_ship(tuning, space),
        .rock = read_rock(tuning),
        .wave = read_wave(tuning, space),
        .saucer = read_saucer(tuning, space),
    };
}

} // namespace kw::arcade
