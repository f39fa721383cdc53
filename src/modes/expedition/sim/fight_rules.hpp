// The constants of how a fight goes, and of what it earns. config.hpp explains each. Here whole times are in
// ticks.
#pragma once

#include "modes/common/sim/keys.hpp"

namespace kw::expedition {

struct TacticRules {
    float enemy_sight = 0;
    float enemy_response = 0;
    float enemy_turn = 0;
    float enemy_retreat = 0;
    float rest_jitter = 0;
    float first_rest = 0;
    float reverse_chance = 0;
    float fuse_distance = 0;
    float fuse_pace = 0;
    float laser_hold = 0;
    int boost_time = 0;
    int most_enemies = 0;
    int swarm_cost = 0;
    int favourite_odds = 0;
    int three_waves = 0;
    float lesson_budget = 0;
    float dash_lesson_budget = 0;
    float nests_budget = 0;
    float trial_budget = 0;
    float mending_hull = 0;
};

struct RewardRules {
    int kill_points = 0;
    int elite_points = 0;
    int chamber_points = 0;
    int flawless_points = 0;
    int sector_points = 0;
    int hull_points = 0;
    float gnat_energy = 0;
    float magnet_reach = 0;
    float magnet_speed = 0;
    float offer_reach = 0;
};

struct BoulderRules {
    float radius_min = 0;
    float radius_max = 0;
    float drift = 0;
    float hull = 0;
    float top_speed = 0;
    float speed_kept = 0;
    float rebound = 0;
};

struct ParryRules {
    float angle = 0;
    float speed = 0;
    float homing = 0;
    float life = 0;
};

TacticRules read_tactic_rules(const Keys& in);
RewardRules read_reward_rules(const Keys& in);
BoulderRules read_boulder_rules(const Keys& in);
ParryRules read_parry_rules(const Keys& in);

} // namespace kw::expedition
