#pragma once

#include "engine/physics/flight.hpp"
#include "engine/physics/rocks.hpp"
#include "engine/physics/shots.hpp"
#include "engine/sim/tuning.hpp"

namespace kw::arcade {

inline constexpr int ticks_per_second = 120;

struct ShipRules {
    std::array<Shape, max_players> shapes{};
    float nose = 0;
    Flight flight{};
    Gun gun{};
    float recoil = 0; ///< The speed that a shot takes off.
    int respawn_delay = 0;
    int respawn_safety = 0;
    float hyperspace_speed_kept = 0;
    int hyperspace_safety = 0;
    int hyperspace_recharge = 0;
};

struct RockKind {
    float radius = 0;
    float speed_factor = 1;
    int points = 0;
};

struct RockRules {
    std::array<RockKind, 3> kinds{};
    float speed_min = 0;
    float speed_max = 0;
    float spin = 0;
    int corners = 0;
    float corner_min = 0;
    float corner_max = 0;
    float push = 0;

    const RockKind& kind(int size) const { return kinds[static_cast<std::size_t>(size - small_rock)]; }
};

struct WaveRules {
    int rocks_base = 0;
    int rocks_step = 0;
    int rocks_max = 0;
    float speedup = 0;
    float speed_max = 0;
    float clearance = 0;
    int pause = 0;
    float beat_slow = 0;
    float beat_fast = 0;
    float beat_ramp = 0;
};

struct SaucerKind {
    Shape shape{};
    float speed = 0;
    int points = 0;
};

struct SaucerRules {
    SaucerKind large{};
    SaucerKind small{};
    int first = 0;
    int interval = 0;
    int interval_step = 0;
    int interval_min = 0;
    int calm = 0;
    int calm_rocks = 0;
    int warning = 0;
    int swerve_interval = 0;
    float climb = 0;
    int large_first = 0;
    float small_chance = 0;
    int small_score = 0;
    float spread = 0;
    float sharp_spread = 0;
    int sharp_score = 0;
    Gun gun{};
};

/// Arcade's part of config.hpp, which explains each value. Here times are in ticks, and angles in radians.
struct Rules {
    Space space{};
    int lives = 0;
    int shared_lives = 0;
    int extra_life_every = 0;
    ShipRules ship{};
    RockRules rock{};
    WaveRules wave{};
    SaucerRules saucer{};
};

Rules read_rules(const Tuning& tuning);

} // namespace kw::arcade
