#include "modes/expedition/sim/upgrades.hpp"

#include "modes/expedition/sim/arsenal.hpp"

namespace kw::expedition {

namespace {

// The amounts come from config.hpp.
// clang-format off
constexpr Upgrades upgrade_rows{{{
    {"plating",    "PLATING",     2, false, {Stat::damage_taken, -1, "{}% less damage taken"},      {Stat::damage_dealt, -1, "{}% less damage dealt"}},
    {"salvager",   "SALVAGER",    2, false, {Stat::kill_repair, 1, "{} hull for each kill"},        {Stat::kill_energy, -1, "{}% less energy from kills"}},
    {"phoenix",    "PHOENIX",     1, false, {Stat::revival, 1, "{}% hull, once, in place of death"}},
    {"overdrive",  "OVERDRIVE",   3, false, {Stat::fire_rate, 1, "{}% faster fire"},                {Stat::energy_use, 1, "{}% more energy used"}},
    {"hot_rounds", "HOT ROUNDS",  3, false, {Stat::damage_dealt, 1, "{}% more damage dealt"},       {Stat::damage_taken, 1, "{}% more damage taken"}},
    {"thrusters",  "THRUSTERS",   1, false, {Stat::speed, 1, "{}% more speed"},                     {Stat::hull, -1, "{}% less hull"}},
    {"bulkheads",  "BULKHEADS",   2, false, {Stat::hull, 1, "{}% more hull"},                       {Stat::speed, -1, "{}% less speed"}},
    {"capacitor",  "CAPACITOR",   1, false, {Stat::energy_use, -1, "{}% less energy used"}},
    {"ram",        "RAM",         2, false, {Stat::ram_damage, 1, "{} damage from a dash"}},
    {"mirror",     "MIRROR",      1, false, {Stat::parry_wait, -1, "{}% less wait to parry"},       {Stat::dash_wait, 1, "{}% more wait to dash"}},
    {"volatile",   "VOLATILE",    2, false, {Stat::kill_blast, 1, "{} damage all round each kill"}, {Stat::damage_dealt, -1, "{}% less damage dealt"}},
    {"dampers",    "DAMPERS",     1, false, {Stat::hostile_shot_speed, -1, "{}% slower hostile shots"}, {Stat::own_shot_speed, -1, "{}% slower shots of your own"}},

    {"fork",       "FORK",        2, true,  {Stat::fork, 1, "A hit throws off {} shards"}},
    {"pierce",     "PIERCE",      2, false, {Stat::pierce, 1, "Shots pass through an enemy"}},
    {"lightning",  "LIGHTNING",   3, true,  {Stat::lightning, 1, "Lightning leaps from each hit to an enemy nearby"}},
    {"burn",       "BURN",        3, false, {Stat::burn, 1, "Hits burn for {}% more, over two seconds"}},
    {"freeze",     "FREEZE",      2, false, {Stat::freeze, 1, "Hits slow an enemy by {}%"}},
    {"rebound",    "REBOUND",     2, false, {Stat::rebound, 1, "Shots bounce off a wall"}},
    {"homing",     "HOMING",      2, false, {Stat::homing, 1, "Shots curve toward enemies"}},
    {"twin",       "TWIN",        2, true,  {Stat::twin, 1, "The gun gains a lighter barrel"}},
    {"tail_gun",   "TAIL GUN",    1, false, {Stat::tail_gun, 1, "The gun fires behind you too, with {}% of its damage"}},
    {"splash",     "SPLASH",      2, true,  {Stat::splash, 1, "A hit does {}% of its damage to all that is near"}},
    {"hammer",     "HAMMER",      2, false, {Stat::hammer, 1, "Every fourth pull of the trigger does {}% more damage"}},
    {"reaper",     "REAPER",      2, false, {Stat::reaper, 1, "A hit finishes any but a boss that has under {}% of its hull"}},
    {"shove",      "SHOVE",       2, false, {Stat::shove, 1, "Hits knock enemies back"}},
    {"interceptor", "INTERCEPTOR", 1, true,  {Stat::interceptor, 1, "Your shots stop hostile ones that they graze"}},
    {"point_blank", "POINT BLANK", 2, false, {Stat::point_blank, 1, "Hits from close by do {}% more damage"}},
    {"marksman",   "MARKSMAN",    2, false, {Stat::marksman, 1, "Hits from far off do {}% more damage"}},
    {"drone",      "DRONE",       3, true,  {Stat::drone, 1, "A drone circles you and shoots"}},
    {"mines",      "MINES",       2, false, {Stat::mines, 1, "A dash leaves a mine of {} damage"}},
    {"riposte",    "RIPOSTE",     1, false, {Stat::riposte, 1, "A parried shot takes {}% off the wait to dash"}},
    {"shockwave",  "SHOCKWAVE",   2, false, {Stat::shockwave, 1, "A parry does {} damage to all round you"}},
    {"shield",     "SHIELD",      1, true,  {Stat::shield, 1, "A shield takes one hit, and is back in {} s"}},
    {"thorns",     "THORNS",      2, false, {Stat::thorns, 1, "When you are hit, a blast clears shots and does {} damage"}},
    {"blades",     "BLADES",      2, true,  {Stat::blades, 1, "{} blades whirl round you"}},
    {"afterburner", "AFTERBURNER", 2, false, {Stat::afterburner, 1, "For two seconds after a dash, you fire {}% faster"}},
    {"siphon",     "SIPHON",      2, false, {Stat::siphon, 1, "Each parried shot repairs {} hull"}},
    {"wasps",      "WASPS",       3, true,  {Stat::wasps, 1, "A homing dart flies from each kill"}},
    {"last_stand", "LAST STAND",  2, true,  {Stat::last_stand, 1, "With under a third of your hull, your gun does {}% more damage"}},
    {"dynamo",     "DYNAMO",      2, false, {Stat::dynamo, 1, "Energy comes back at {} a second"}},
    {"prospector", "PROSPECTOR",  2, false, {Stat::scrap, 1, "Scrap is worth {}% more"}},
    {"haggler",    "HAGGLER",     1, false, {Stat::prices, -1, "Shops charge {}% less"}},
    {"nanites",    "NANITES",     2, true,  {Stat::nanites, 1, "Each fight won repairs {} hull"}},
    {"coils",      "COILS",       2, false, {Stat::dash_wait, -1, "{}% less wait to dash"}},
}}};
// clang-format on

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
