#include "modes/expedition/sim/upgrades.hpp"

#include "modes/expedition/sim/arsenal.hpp"

namespace kw::expedition {

namespace {

// The amounts come from config.hpp.
// clang-format off
constexpr Upgrades upgrade_rows{{{
    {"plating",    "PLATING",    {Stat::damage_taken, -1, "% less damage taken"},      {Stat::damage_dealt, -1, "% less damage dealt"}},
    {"salvager",   "SALVAGER",   {Stat::kill_repair, 1, " hull for each kill"},        {Stat::kill_energy, -1, "% less energy from kills"}},
    {"phoenix",    "PHOENIX",    {Stat::revival, 1, "% hull, once, in place of death"}},
    {"overdrive",  "OVERDRIVE",  {Stat::fire_rate, 1, "% faster fire"},                {Stat::energy_use, 1, "% more energy used"}},
    {"hot_rounds", "HOT ROUNDS", {Stat::damage_dealt, 1, "% more damage dealt"},       {Stat::damage_taken, 1, "% more damage taken"}},
    {"thrusters",  "THRUSTERS",  {Stat::speed, 1, "% more speed"},                     {Stat::hull, -1, "% less hull"}},
    {"bulkheads",  "BULKHEADS",  {Stat::hull, 1, "% more hull"},                       {Stat::speed, -1, "% less speed"}},
    {"capacitor",  "CAPACITOR",  {Stat::energy_use, -1, "% less energy used"}},
    {"ram",        "RAM",        {Stat::ram_damage, 1, " damage from a dash"}},
    {"mirror",     "MIRROR",     {Stat::parry_wait, -1, "% less wait to parry"},       {Stat::dash_wait, 1, "% more wait to dash"}},
    {"volatile",   "VOLATILE",   {Stat::kill_blast, 1, " damage all round each kill"}, {Stat::damage_dealt, -1, "% less damage dealt"}},
    {"dampers",    "DAMPERS",    {Stat::hostile_shot_speed, -1, "% slower hostile shots"}, {Stat::own_shot_speed, -1, "% slower shots of your own"}},
}}};
// clang-format on

bool is_factor(Stat stat) {
    return stat < Stat::kill_repair;
}

} // namespace

Upgrades read_upgrades(const Tuning& tuning) {
    Upgrades rows = upgrade_rows;
    for (UpgradeRow& row : rows.values) {
        row.gain.amount = row_value(tuning, row.name, "gain");
        row.price.amount = row.price.sign == 0 ? 0 : row_value(tuning, row.name, "price");
    }
    return rows;
}

Stats plain_stats() {
    Stats stats;
    for (const Stat stat : every<Stat>()) {
        stats[stat] = is_factor(stat) ? 1 : 0;
    }
    return stats;
}

void apply(const UpgradeRow& upgrade, Stats& stats) {
    for (const Change& change : {upgrade.gain, upgrade.price}) {
        const float by = change.sign * change.amount;
        stats[change.stat] += is_factor(change.stat) ? stats[change.stat] * by / 100 : by;
    }
}

} // namespace kw::expedition
