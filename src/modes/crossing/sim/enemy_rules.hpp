// The constants of how enemies and bosses behave, beyond each one's row. config.hpp explains each. Here whole
// times are in ticks.
#pragma once

#include "modes/common/sim/keys.hpp"

namespace kw::crossing {

struct TacticRules {
    float rest_jitter = 0;
    float charge_distance = 0;
    float haul_distance = 0;
    float search_distance = 0;
    int hurl_heat = 0;
    int hurl_rest = 0;
    int most_launched = 0;
    int seekers = 0;
    float lancer_cover = 0;
    int hunter_pack = 0;
    int enemy_ore = 0;
    int points_per_ore = 0;
};

struct BossRules {
    int phase_ore = 0;
    float miner_jaws = 0;
    int miner_return = 0;
    int serpent_volatile = 0;
    float serpent_weave = 0;
    float plate_spin = 0;
    float plate_spin_gain = 0;
    float twin_gap = 0;
    float twin_sway = 0;
    float twin_wheel = 0;
    int twin_shots = 0;
    int machine_shots = 0;
    float pod_spin = 0;
    int machine_beams = 0;
    float beam_length = 0;
    float beam_spin = 0;
    float jupiter_rocks = 0;
};

TacticRules read_tactic_rules(const Keys& in);
BossRules read_boss_rules(const Keys& in);

} // namespace kw::crossing
