#include "modes/crossing/sim/enemy_rules.hpp"

namespace kw::crossing {

TacticRules read_tactic_rules(const Keys& in) {
    return {.rest_jitter = in.real("rest_jitter"),
            .charge_distance = in.real("charge_distance"),
            .haul_distance = in.real("haul_distance"),
            .search_distance = in.real("search_distance"),
            .hurl_heat = in.ticks("hurl_heat"),
            .hurl_rest = in.ticks("hurl_rest"),
            .most_launched = in.whole("most_launched"),
            .seekers = in.whole("seekers"),
            .lancer_cover = in.real("lancer_cover"),
            .hunter_pack = in.whole("hunter_pack"),
            .enemy_ore = in.whole("enemy_ore"),
            .points_per_ore = in.whole("points_per_ore")};
}

BossRules read_boss_rules(const Keys& in) {
    return {.phase_ore = in.whole("phase_ore"),
            .miner_jaws = in.real("miner_jaws"),
            .miner_return = in.ticks("miner_return"),
            .serpent_volatile = in.whole("serpent_volatile"),
            .serpent_weave = in.real("serpent_weave"),
            .plate_spin = in.real("plate_spin"),
            .plate_spin_gain = in.real("plate_spin_gain"),
            .twin_gap = in.real("twin_gap"),
            .twin_sway = in.real("twin_sway"),
            .twin_wheel = in.real("twin_wheel"),
            .twin_shots = in.whole("twin_shots"),
            .machine_shots = in.whole("machine_shots"),
            .pod_spin = in.real("pod_spin"),
            .machine_beams = in.whole("machine_beams"),
            .beam_length = in.real("beam_length"),
            .beam_spin = in.real("beam_spin"),
            .jupiter_rocks = in.real("jupiter_rocks")};
}

} // namespace kw::crossing
