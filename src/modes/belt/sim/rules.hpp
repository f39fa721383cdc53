#pragma once

#include "engine/physics/flight.hpp"
#include "engine/physics/shots.hpp"
#include "engine/sim/tuning.hpp"
#include "modes/belt/sim/swarm.hpp"

namespace kw::belt {

inline constexpr std::array<float, 7> rock_mix{46, 26, 26, 14, 14, 14, 14};

/// The field has this much for each rock, so that they cover a tenth of it.
inline constexpr float area_per_rock = 10 * pi * (46 * 46 + 2 * 26 * 26 + 4 * 14 * 14) / 7;

/// No corner of a rock or a piece is farther than this from its centre.
inline constexpr float longest_reach = 80;

/// Belt's part of config.hpp, which explains each value. Here whole times are in ticks.
struct Rules {
    Space space{};
    int rocks = 0;
    Vec2 rock_speed{}; ///< Least and most.
    float patchiness = 0;
    int duration = 0;

    Shape ship{};
    Flight flight{};
    Gun gun{};
    int shield_recharge = 0;
    int crash_time = 0;
    int safety = 0;
    int shield_safety = 0;
    float clearing = 0;

    float blow = 0;
    float hot_speed = 0;
    float heat = 0; ///< In ticks.
    float heat_kept = 0;
    float least_radius = 0;
    int most_pieces = 0;
    int link_points = 0;
    int top_link = 0;
    float piece_spin = 0;
    float cold_speed_kept = 0;

    int ore_life = 0;
    float magnet_reach = 0;
    int ore_per_multiplier = 0;
    int ore_per_bomb = 0;
    float bomb_reach = 0;
    float ore_speed = 0;
    float ore_drag = 0;
    float magnet_speed = 0;
    float magnet_grip = 0;
    float scoop_reach = 0;
    float bomb_heat = 0;
    int bomb_safety = 0;

    // What the second version of the rules switches on.
    bool charged_cut = false; ///< A shot is then cold.
    bool arc = false;         ///< A thin start, rising heat, a finale and veins.

    int charge_time = 0;
    float cut_reach = 0;
    float rough_heat = 0;
    float heat_gain = 0;
    int finale = 0;
    int finale_points = 0;
    int veins = 0;
    int vein_time = 0;
    float vein_distance = 0;
    float vein_length = 0;
    float vein_width = 0;
    int vein_gold = 0;
    int vein_points = 0;
};

Rules read_rules(const Tuning& tuning, int version);

/// The belt at the start: in patches, with no two rocks touching, and a clearing in the middle.
std::vector<Swarm::Disc> scatter_rocks(const Rules& rules, Rng& rng);

} // namespace kw::belt
