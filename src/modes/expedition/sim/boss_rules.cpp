#include "modes/expedition/sim/boss_rules.hpp"

namespace kw::expedition {

DrillRules read_drill_rules(const Keys& in) {
    return {.stun = in.ticks("stun"),
            .rage = in.real("rage"),
            .stun_damage = in.real("stun_damage"),
            .bit_damage = in.real("bit_damage"),
            .shells = in.whole("shells"),
            .rage_shells = in.whole("rage_shells"),
            .spread = in.real("spread"),
            .spoil_interval = in.ticks("spoil_interval"),
            .spoil_speed = in.real("spoil_speed"),
            .spoil_damage = in.real("spoil_damage"),
            .swarm_below = in.whole("swarm_below")};
}

ForgeRules read_forge_rules(const Keys& in) {
    return {.build = in.ticks("build"),
            .backfire = in.real("backfire"),
            .guard = in.real("guard"),
            .rage = in.real("rage"),
            .round = in.real("round"),
            .guards = in.whole("guards"),
            .rage_guards = in.whole("rage_guards"),
            .most_guards = in.whole("most_guards"),
            .least_damage = in.real("least_damage"),
            .beams = in.whole("beams"),
            .rage_beams = in.whole("rage_beams"),
            .beam_spin = in.real("beam_spin"),
            .beam_warning = in.ticks("beam_warning"),
            .beam_time = in.ticks("beam_time"),
            .shells = in.whole("shells"),
            .spread = in.real("spread")};
}

CoreRules read_core_rules(const Keys& in) {
    return {.nodes = in.whole("nodes"),
            .node_share = in.tuning.real("expedition.node_share"),
            .phase_points = in.whole("phase_points"),
            .breather = in.ticks("breather"),
            .energy = in.real("energy"),
            .node_orbit = in.real("node_orbit"),
            .node_spin = in.real("node_spin"),
            .orb_radius = in.real("orb_radius"),
            .summon_time = in.ticks("summon_time"),
            .summon_interval = in.ticks("summon_interval"),
            .summon_below = in.whole("summon_below"),
            .spokes_time = in.ticks("spokes_time"),
            .spokes_interval = in.ticks("spokes_interval"),
            .spokes = in.whole("spokes"),
            .spokes_warning = in.ticks("spokes_warning"),
            .spokes_burn = in.ticks("spokes_burn"),
            .spiral_time = in.ticks("spiral_time"),
            .spiral_firing = in.ticks("spiral_firing"),
            .spiral_turn = in.ticks("spiral_turn"),
            .spiral_interval = in.ticks("spiral_interval"),
            .spiral_arms = in.whole("spiral_arms"),
            .spiral_winding = in.real("spiral_winding"),
            .spiral_speed = in.real("spiral_speed"),
            .wheel_time = in.ticks("wheel_time"),
            .wheel_arms = in.whole("wheel_arms"),
            .wheel_spin = in.real("wheel_spin"),
            .wheel_warning = in.ticks("wheel_warning"),
            .wheel_burn = in.ticks("wheel_burn"),
            .wheel_interval = in.ticks("wheel_interval"),
            .wheel_shots = in.whole("wheel_shots"),
            .wheel_speed = in.real("wheel_speed"),
            .grid_time = in.ticks("grid_time"),
            .grid_interval = in.ticks("grid_interval"),
            .grid_pitch = in.real("grid_pitch"),
            .grid_warning = in.ticks("grid_warning"),
            .grid_burn = in.ticks("grid_burn")};
}

} // namespace kw::expedition
