// The bosses' constants. config.hpp explains each. Here whole times are in ticks.
#pragma once

#include "modes/common/sim/keys.hpp"

namespace kw::expedition {

struct DrillRules {
    int stun = 0;
    float rage = 0;
    float stun_damage = 0;
    float bit_damage = 0;
    int shells = 0;
    int rage_shells = 0;
    float spread = 0;
    int spoil_interval = 0;
    float spoil_speed = 0;
    float spoil_damage = 0;
    int swarm_below = 0;
};

struct ForgeRules {
    int build = 0;
    float backfire = 0;
    float guard = 0;
    float rage = 0;
    float round = 0;
    int guards = 0;
    int rage_guards = 0;
    int most_guards = 0;
    float least_damage = 0;
    int beams = 0;
    int rage_beams = 0;
    float beam_spin = 0;
    int beam_warning = 0;
    int beam_time = 0;
    int shells = 0;
    float spread = 0;
};

struct CoreRules {
    int nodes = 0;
    float node_share = 0;
    int phase_points = 0;
    int breather = 0;
    float energy = 0;
    float node_orbit = 0;
    float node_spin = 0;
    float orb_radius = 0;
    int summon_time = 0;
    int summon_interval = 0;
    int summon_below = 0;
    int spokes_time = 0;
    int spokes_interval = 0;
    int spokes = 0;
    int spokes_warning = 0;
    int spokes_burn = 0;
    int spiral_time = 0;
    int spiral_firing = 0;
    int spiral_turn = 0;
    int spiral_interval = 0;
    int spiral_arms = 0;
    float spiral_winding = 0;
    float spiral_speed = 0;
    int wheel_time = 0;
    int wheel_arms = 0;
    float wheel_spin = 0;
    int wheel_warning = 0;
    int wheel_burn = 0;
    int wheel_interval = 0;
    int wheel_shots = 0;
    float wheel_speed = 0;
    int grid_time = 0;
    int grid_interval = 0;
    float grid_pitch = 0;
    int grid_warning = 0;
    int grid_burn = 0;
};

DrillRules read_drill_rules(const Keys& in);
ForgeRules read_forge_rules(const Keys& in);
CoreRules read_core_rules(const Keys& in);

} // namespace kw::expedition
