#include "game/replay/implied.hpp"

#include "engine/core/find.hpp"

#include <array>

namespace kw {
namespace {

struct Implied {
    std::string_view key;
    double value;
};

// This is part of the replay format, so a value here never changes. To change the game, edit config.hpp.
// clang-format off
constexpr auto implied_values = std::to_array<Implied>({
    {"expedition.pulse_range", 900}, {"expedition.pulse_shot_radius", 4}, {"expedition.rapid_range", 640},
    {"expedition.rapid_shot_radius", 4}, {"expedition.rapid_wobble", 4}, {"expedition.burst_range", 900},
    {"expedition.burst_shot_radius", 4}, {"expedition.burst_rounds", 3}, {"expedition.burst_gap", 0.06},
    {"expedition.scatter_range", 380}, {"expedition.scatter_shot_radius", 4},
    {"expedition.scatter_pellets", 7}, {"expedition.scatter_fan", 24}, {"expedition.scatter_wobble", 2},
    {"expedition.rail_range", 1200}, {"expedition.rail_shot_radius", 7}, {"expedition.ricochet_range", 1500},
    {"expedition.ricochet_shot_radius", 4}, {"expedition.ricochet_bounces", 3},
    {"expedition.seeker_range", 900}, {"expedition.seeker_shot_radius", 4}, {"expedition.seeker_pellets", 2},
    {"expedition.seeker_fan", 36}, {"expedition.seeker_homing", 5}, {"expedition.mortar_range", 520},
    {"expedition.mortar_shot_radius", 7}, {"expedition.mortar_blast", 95}, {"expedition.gunner_radius", 16},
    {"expedition.gunner_distance", 240}, {"expedition.gunner_strafe", 0.35},
    {"expedition.gunner_warning", 0.4}, {"expedition.gunner_shot_speed", 310},
    {"expedition.skirmisher_cost", 2}, {"expedition.skirmisher_sector", 1},
    {"expedition.skirmisher_radius", 16}, {"expedition.skirmisher_distance", 210},
    {"expedition.skirmisher_strafe", 1}, {"expedition.skirmisher_warning", 0.5},
    {"expedition.skirmisher_lead", 0.6}, {"expedition.skirmisher_shot_speed", 340},
    {"expedition.skirmisher_rounds", 3}, {"expedition.skirmisher_gap", 0.13},
    {"expedition.skirmisher_wobble", 3}, {"expedition.mine_cost", 1}, {"expedition.mine_sector", 1},
    {"expedition.mine_radius", 15}, {"expedition.mine_warning", 1}, {"expedition.mine_reach", 105},
    {"expedition.sniper_cost", 2}, {"expedition.sniper_sector", 2}, {"expedition.sniper_radius", 16},
    {"expedition.sniper_distance", 400}, {"expedition.sniper_strafe", 0.2},
    {"expedition.sniper_warning", 1.2}, {"expedition.sniper_time", 0.25}, {"expedition.mender_cost", 2},
    {"expedition.mender_sector", 2}, {"expedition.mender_radius", 17}, {"expedition.mender_distance", 340},
    {"expedition.mender_strafe", 0.5}, {"expedition.mender_warning", 0.3}, {"expedition.mender_reach", 210},
    {"expedition.booster_cost", 2}, {"expedition.booster_sector", 4}, {"expedition.booster_radius", 17},
    {"expedition.booster_distance", 320}, {"expedition.booster_strafe", 0.6},
    {"expedition.booster_warning", 0.3}, {"expedition.booster_reach", 240}, {"expedition.lobber_cost", 2},
    {"expedition.lobber_sector", 1}, {"expedition.lobber_radius", 17}, {"expedition.lobber_distance", 340},
    {"expedition.lobber_strafe", 0.3}, {"expedition.lobber_warning", 0.5}, {"expedition.lobber_lead", 0.5},
    {"expedition.lobber_shot_radius", 7}, {"expedition.lobber_blast", 72}, {"expedition.lobber_lob", 1.25},
    {"expedition.launcher_cost", 2}, {"expedition.launcher_sector", 3}, {"expedition.launcher_radius", 17},
    {"expedition.launcher_distance", 360}, {"expedition.launcher_strafe", 0.3},
    {"expedition.launcher_warning", 0.6}, {"expedition.launcher_shot_speed", 215},
    {"expedition.launcher_range", 1000}, {"expedition.launcher_shot_radius", 10},
    {"expedition.launcher_homing", 1.9}, {"expedition.turret_cost", 4}, {"expedition.turret_sector", 3},
    {"expedition.turret_radius", 24}, {"expedition.turret_warning", 0.9}, {"expedition.turret_time", 1.1},
    {"expedition.turret_sweep", 45}, {"expedition.bulwark_cost", 5}, {"expedition.bulwark_sector", 4},
    {"expedition.bulwark_radius", 28}, {"expedition.bulwark_distance", 180},
    {"expedition.bulwark_warning", 0.7}, {"expedition.bulwark_shot_speed", 205},
    {"expedition.bulwark_rounds", 3}, {"expedition.bulwark_gap", 0.3}, {"expedition.bulwark_pellets", 5},
    {"expedition.bulwark_fan", 70}, {"expedition.bulwark_wobble", 5}, {"expedition.core_worth", 100},
    {"expedition.core_radius", 54}, {"expedition.core_phase_points", 2000}, {"expedition.core_breather", 1},
    {"expedition.core_energy", 0.5}, {"expedition.core_orb_radius", 5}, {"expedition.core_summon_time", 12},
    {"expedition.core_summon_interval", 4}, {"expedition.core_summon_below", 10},
    {"expedition.core_spokes_time", 9}, {"expedition.core_spokes_interval", 1.5},
    {"expedition.core_spokes", 10}, {"expedition.core_spokes_warning", 0.85},
    {"expedition.core_spokes_burn", 0.45}, {"expedition.core_spiral_time", 10},
    {"expedition.core_spiral_firing", 8}, {"expedition.core_spiral_turn", 4.5},
    {"expedition.core_spiral_interval", 0.2}, {"expedition.core_spiral_arms", 5},
    {"expedition.core_spiral_winding", 0.0095}, {"expedition.core_spiral_speed", 165},
    {"expedition.core_wheel_time", 10}, {"expedition.core_wheel_arms", 3},
    {"expedition.core_wheel_spin", 0.5}, {"expedition.core_wheel_warning", 1.2},
    {"expedition.core_wheel_burn", 8.5}, {"expedition.core_wheel_interval", 2},
    {"expedition.core_wheel_shots", 12}, {"expedition.core_wheel_speed", 140},
    {"expedition.core_grid_time", 10.5}, {"expedition.core_grid_interval", 1.75},
    {"expedition.core_grid_pitch", 115}, {"expedition.core_grid_warning", 1.05},
    {"expedition.core_grid_burn", 0.45}, {"expedition.revival_safety", 2},
    {"expedition.volatile_reach", 110}, {"expedition.ram_reach", 28}, {"expedition.enemy_sight", 560},
    {"expedition.enemy_response", 0.05}, {"expedition.enemy_turn", 3}, {"expedition.enemy_retreat", 0.6},
    {"expedition.rest_jitter", 0.25}, {"expedition.first_rest", 0.5}, {"expedition.reverse_chance", 0.35},
    {"expedition.fuse_distance", 75}, {"expedition.fuse_pace", 0.4}, {"expedition.laser_hold", 0.45},
    {"expedition.boost_time", 2}, {"expedition.three_waves", 18}, {"expedition.kill_points", 100},
    {"expedition.chamber_points", 250}, {"expedition.flawless_points", 2},
    {"expedition.sector_points", 1000}, {"expedition.hull_points", 20}, {"expedition.magnet_reach", 130},
    {"expedition.magnet_speed", 420}, {"expedition.offer_reach", 44}, {"expedition.boulder_radius_min", 24},
    {"expedition.boulder_radius_max", 36}, {"expedition.boulder_drift", 28}, {"expedition.boulder_hull", 8},
    {"expedition.parry_angle", 80}, {"expedition.parry_speed", 2}, {"expedition.parry_homing", 5},
    {"expedition.parry_life", 2},
    {"expedition.gunner_range", 900}, {"expedition.gunner_shot_radius", 4},
    {"expedition.skirmisher_range", 900}, {"expedition.skirmisher_shot_radius", 4},
    {"expedition.bulwark_range", 900}, {"expedition.bulwark_shot_radius", 4},
    {"belt.shield_safety", 0.6}, {"belt.clearing", 230}, {"belt.top_link", 50}, {"belt.piece_spin", 2},
    {"belt.cold_speed_kept", 0.86}, {"belt.ore_speed", 160}, {"belt.ore_drag", 0.015},
    {"belt.magnet_speed", 520}, {"belt.magnet_grip", 0.06}, {"belt.scoop_reach", 22},
    {"belt.bomb_heat", 0.5}, {"belt.bomb_safety", 1},
    {"arcade.saucer_climb", 0.6},
});
// clang-format on

} // namespace

std::optional<double> implied_value(std::string_view key) {
    const Implied* const row = find_row(implied_values, key, &Implied::key);
    return row != nullptr ? std::optional{row->value} : std::nullopt;
}

} // namespace kw
