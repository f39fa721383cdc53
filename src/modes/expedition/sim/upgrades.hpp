// Upgrades, as rows of data: each changes one of the ship's stats for the better, and some another for the
// worse. A stat that starts at 0 is a behaviour, which perks.cpp carries out.
#pragma once

#include "engine/core/enum_array.hpp"
#include "modes/common/sim/keys.hpp"

namespace kw::expedition {

// clang-format off
enum class UpgradeKind : std::uint8_t {
    plating, salvager, phoenix, overdrive, hot_rounds, thrusters, bulkheads, capacitor, ram, mirror,
    volatile_kills, dampers,
    fork, pierce, lightning, burn, freeze, rebound, homing, twin, tail_gun, splash, hammer, reaper, shove,
    interceptor, point_blank, marksman, drone, mines, riposte, shockwave, shield, thorns, blades, afterburner,
    siphon, wasps, last_stand, dynamo, prospector, haggler, nanites, coils, last = coils
};

enum class Stat : std::uint8_t {
    // Factors, which start at 1 and change by percent.
    damage_taken, damage_dealt, kill_energy, fire_rate, energy_use, speed, hull, parry_wait, dash_wait,
    hostile_shot_speed, own_shot_speed, scrap, prices,
    // Amounts, which start at 0.
    kill_repair, revival, ram_damage, kill_blast,
    fork, pierce, lightning, burn, freeze, rebound, homing, twin, tail_gun, splash, hammer, reaper, shove,
    interceptor, point_blank, marksman, drone, mines, riposte, shockwave, shield, thorns, blades, afterburner,
    siphon, wasps, last_stand, dynamo, nanites, last = nanites
};

enum class Pair : std::uint8_t {
    thermal_shock, wildfire, storm, pinball, wingmen, cold_snap, minefield, hive, last = hive
};
// clang-format on

using Stats = EnumArray<Stat, float>;

constexpr bool is_factor(Stat stat) {
    return stat < Stat::kill_repair;
}

struct Change {
    Stat stat = Stat::hull;
    float sign = 0;           ///< 0 for no change.
    std::string_view words{}; ///< For a card. The amount goes in the braces.
    float amount = 0;
};

struct UpgradeRow {
    std::string_view name{};
    std::string_view title{};
    bool rare = false; ///< Only a trial, a boss or a shop has it.
    Change gain{};
    Change price{};
    int most = 1; ///< Copies that a ship can have.
};

using Upgrades = EnumArray<UpgradeKind, UpgradeRow>;

/// No more are offered after this many.
inline constexpr std::size_t most_upgrades = 24;

/// What two upgrades do together, beside what each does alone.
struct PairRow {
    std::string_view title;
    UpgradeKind first;
    UpgradeKind second;
    std::string_view words;
};

// clang-format off
inline constexpr EnumArray<Pair, PairRow> pair_rows{{{
    {"Thermal shock", UpgradeKind::burn,      UpgradeKind::freeze,         "What is burning takes more from each hit"},
    {"Wildfire",      UpgradeKind::burn,      UpgradeKind::volatile_kills, "The blast of a kill sets others alight"},
    {"Storm",         UpgradeKind::fork,      UpgradeKind::lightning,      "Lightning leaps from shards too"},
    {"Pinball",       UpgradeKind::rebound,   UpgradeKind::pierce,         "Each bounce makes a shot stronger"},
    {"Wingmen",       UpgradeKind::drone,     UpgradeKind::splash,         "Drones' shots hit as yours do"},
    {"Cold snap",     UpgradeKind::shockwave, UpgradeKind::freeze,         "A parry freezes all round you, for long"},
    {"Minefield",     UpgradeKind::mines,     UpgradeKind::coils,          "A dash leaves three mines"},
    {"Hive",          UpgradeKind::wasps,     UpgradeKind::homing,         "A kill lets out twice as many darts"},
}}};
// clang-format on

Upgrades read_upgrades(const Keys& keys);
Stats plain_stats();
void apply(const UpgradeRow& upgrade, Stats& stats);

} // namespace kw::expedition
