#include "modes/expedition/sim/perk_rules.hpp"

namespace kw::expedition {

PerkRules read_perk_rules(const Keys& in) {
    return {.lesser_damage = in.real("lesser_damage"),
            .helper_damage = in.real("helper_damage"),
            .drone_interval = in.ticks("drone_interval"),
            .near_reach = in.real("near_reach"),
            .close_range = in.real("close_range"),
            .pair_gain = in.real("pair_gain"),
            .revival_safety = in.ticks("revival_safety"),
            .volatile_reach = in.real("volatile_reach"),
            .ram_reach = in.real("ram_reach"),
            .burn_time = in.ticks("burn_time"),
            .freeze_time = in.ticks("freeze_time"),
            .boss_freeze = in.real("boss_freeze"),
            .cold_snap_time = in.ticks("cold_snap_time"),
            .shard_speed = in.real("shard_speed"),
            .shard_range = in.real("shard_range"),
            .shard_angle = in.angle("shard_angle"),
            .twin_angle = in.angle("twin_angle"),
            .hammer_pulls = in.whole("hammer_pulls"),
            .last_stand_part = in.whole("last_stand_part"),
            .afterburner_time = in.ticks("afterburner_time"),
            .drone_orbit = in.real("drone_orbit"),
            .drone_turn = in.ticks("drone_turn"),
            .drone_sight = in.real("drone_sight"),
            .drone_shot_speed = in.real("drone_shot_speed"),
            .drone_range = in.real("drone_range"),
            .blade_orbit = in.real("blade_orbit"),
            .blade_turn = in.ticks("blade_turn"),
            .blade_reach = in.real("blade_reach"),
            .blade_interval = in.ticks("blade_interval"),
            .mines_trigger = in.real("mines_trigger"),
            .mines_life = in.ticks("mines_life"),
            .wasp_speed = in.real("wasp_speed"),
            .wasp_range = in.real("wasp_range"),
            .wasp_homing = in.real("wasp_homing")};
}

} // namespace kw::expedition
