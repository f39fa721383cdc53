#include "modes/expedition/sim/fight_rules.hpp"

namespace kw::expedition {

TacticRules read_tactic_rules(const Keys& in) {
    return {.enemy_sight = in.real("enemy_sight"),
            .enemy_response = in.real("enemy_response"),
            .enemy_turn = in.angle("enemy_turn"),
            .enemy_retreat = in.real("enemy_retreat"),
            .rest_jitter = in.real("rest_jitter"),
            .first_rest = in.real("first_rest"),
            .reverse_chance = in.real("reverse_chance"),
            .fuse_distance = in.real("fuse_distance"),
            .fuse_pace = in.real("fuse_pace"),
            .laser_hold = in.real("laser_hold"),
            .boost_time = in.ticks("boost_time"),
            .most_enemies = in.whole("most_enemies"),
            .swarm_cost = in.whole("swarm_cost"),
            .favourite_odds = in.whole("favourite_odds"),
            .three_waves = in.whole("three_waves"),
            .lesson_budget = in.real("lesson_budget"),
            .dash_lesson_budget = in.real("dash_lesson_budget"),
            .nests_budget = in.real("nests_budget"),
            .trial_budget = in.real("trial_budget"),
            .mending_hull = in.real("mending_hull")};
}

RewardRules read_reward_rules(const Keys& in) {
    return {.kill_points = in.whole("kill_points"),
            .elite_points = in.whole("elite_points"),
            .chamber_points = in.whole("chamber_points"),
            .flawless_points = in.whole("flawless_points"),
            .sector_points = in.whole("sector_points"),
            .hull_points = in.whole("hull_points"),
            .gnat_energy = in.real("gnat_energy"),
            .magnet_reach = in.real("magnet_reach"),
            .magnet_speed = in.real("magnet_speed"),
            .offer_reach = in.real("offer_reach")};
}

BoulderRules read_boulder_rules(const Keys& in) {
    return {.radius_min = in.real("radius_min"),
            .radius_max = in.real("radius_max"),
            .drift = in.real("drift"),
            .hull = in.real("hull"),
            .top_speed = in.real("top_speed"),
            .speed_kept = in.real("speed_kept"),
            .rebound = in.real("rebound")};
}

ParryRules read_parry_rules(const Keys& in) {
    return {.angle = in.angle("angle"),
            .speed = in.real("speed"),
            .homing = in.real("homing"),
            .life = in.real("life")};
}

} // namespace kw::expedition
