// The constants of what upgrades do, beyond each one's gain and price. config.hpp explains each. Here whole
// times are in ticks.
#pragma once

#include "modes/common/sim/keys.hpp"

namespace kw::expedition {

struct PerkRules {
    float lesser_damage = 0;
    float helper_damage = 0;
    int drone_interval = 0;
    float near_reach = 0;
    float close_range = 0;
    float pair_gain = 0;
    int revival_safety = 0;
    float volatile_reach = 0;
    float ram_reach = 0;
    int burn_time = 0;
    int freeze_time = 0;
    float boss_freeze = 0;
    int cold_snap_time = 0;
    float shard_speed = 0;
    float shard_range = 0;
    float shard_angle = 0;
    float twin_angle = 0;
    int hammer_pulls = 0;
    int last_stand_part = 0;
    int afterburner_time = 0;
    float drone_orbit = 0;
    int drone_turn = 0;
    float drone_sight = 0;
    float drone_shot_speed = 0;
    float drone_range = 0;
    float blade_orbit = 0;
    int blade_turn = 0;
    float blade_reach = 0;
    int blade_interval = 0;
    float mines_trigger = 0;
    int mines_life = 0;
    float wasp_speed = 0;
    float wasp_range = 0;
    float wasp_homing = 0;
};

PerkRules read_perk_rules(const Keys& in);

} // namespace kw::expedition
