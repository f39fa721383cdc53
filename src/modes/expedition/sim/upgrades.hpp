// Upgrades, as rows of data: each changes one of the ship's stats for the better, and most another for the
// worse.
#pragma once

#include "engine/core/enum_array.hpp"
#include "engine/sim/tuning.hpp"

namespace kw::expedition {

// clang-format off
enum class UpgradeKind : std::uint8_t {
    plating, salvager, phoenix, overdrive, hot_rounds, thrusters, bulkheads, capacitor, ram, mirror,
    volatile_kills, dampers, last = dampers
};

enum class Stat : std::uint8_t {
    // Factors, which start at 1 and change by percent.
    damage_taken, damage_dealt, kill_energy, fire_rate, energy_use, speed, hull, parry_wait, dash_wait,
    hostile_shot_speed, own_shot_speed,
    // Amounts, which start at 0.
    kill_repair, revival, ram_damage, kill_blast, last = kill_blast
};
// clang-format on

using Stats = EnumArray<Stat, float>;

struct Change {
    Stat stat = Stat::hull;
    float sign = 0;           ///< 0 for no change.
    std::string_view words{}; ///< What follows the amount, on a card.
    float amount = 0;
};

struct UpgradeRow {
    std::string_view name{};
    std::string_view title{};
    Change gain{};
    Change price{};
};

using Upgrades = EnumArray<UpgradeKind, UpgradeRow>;

Upgrades read_upgrades(const Tuning& tuning);
Stats plain_stats();
void apply(const UpgradeRow& upgrade, Stats& stats);

} // namespace kw::expedition
