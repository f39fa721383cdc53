#include "modes/expedition/sim/rules.hpp"
#include "engine/sim/difficulty.hpp"

namespace kw::expedition {

namespace {

/// The other two ships each start with a gun and an upgrade that suit them.
void choose_ship(const Tuning& tuning, Rules& rules) {
    rules.ship = static_cast<ShipKind>(tuning.whole("expedition.ship") - 1);
    if (rules.ship == ShipKind::ranger) {
        return;
    }
    const bool shrike = rules.ship == ShipKind::shrike;
    for (const auto& [stat, field] : {std::pair{Stat::hull, "hull"},
                                      {Stat::speed, "speed"},
                                      {Stat::dash_wait, "dash"},
                                      {Stat::parry_wait, "parry"}}) {
        rules.ship_stats[stat] = row_value(tuning, shrike ? "shrike" : "tortoise", field);
    }
    rules.given.add(shrike ? UpgradeKind::ram : UpgradeKind::shockwave);
    if (rules.first_gun == GunKind::pulse) {
        rules.first_gun = shrike ? GunKind::scatter : GunKind::mortar;
    }
}

void read_second_rules(const Tuning& tuning, Rules& rules) {
    const auto real = [&](std::string_view key) { return tuning.real("expedition." + std::string{key}); };
    const auto whole = [&](std::string_view key) { return tuning.whole("expedition." + std::string{key}); };
    rules.places = rules.full_fights = rules.builds = rules.core_nodes = rules.whole_state = true;
    choose_ship(tuning, rules);
    if (const int upgrade = whole("extra_upgrade"); upgrade > 0) {
        rules.given.add(static_cast<UpgradeKind>(upgrade - 1));
    }
    rules.copy_odds = whole("copy_odds");
    rules.head_start = whole("head_start");
    if (const auto difficulty = static_cast<Difficulty>(whole("difficulty") - 1);
        difficulty != Difficulty::normal) {
        rules.damage_share = row_value(tuning, difficulty_names[difficulty], "damage");
        rules.pace = row_value(tuning, difficulty_names[difficulty], "pace");
    }
    const auto periodic = [&](std::string_view name, float reach) {
        return HazardRow{name, reach, space.ticks(row_value(tuning, name, "rest")),
                         space.ticks(row_value(tuning, name, "time"))};
    };
    rules.hazards = {{{{"boulder"},
                       {"vein", real("vein_reach"), 0, space.ticks(0.1f)},
                       periodic("gate", laser_radius + ship_soft_radius),
                       periodic("vent", real("vent_reach")),
                       periodic("well", real("well_reach"))}}};
    rules.fights = {.crowd = whole("crowd"),
                    .wave_cost = whole("wave_cost"),
                    .swarm_chance = real("swarm_chance"),
                    .swarm_size = whole("swarm_size"),
                    .hold_time = space.ticks(real("hold_time")),
                    .nests = whole("nests")};
    rules.elite = {.sector = whole("elite_sector"),
                   .chance = real("elite_chance"),
                   .in_trial = real("trial_elites"),
                   .hull = real("elite_hull"),
                   .armour = real("elite_armour"),
                   .haste = real("elite_haste"),
                   .mending = real("elite_mending"),
                   .scrap = whole("elite_scrap")};
    rules.shop = {.gun = whole("gun_cost"),
                  .repair = whole("repair_cost"),
                  .upgrade = whole("upgrade_cost"),
                  .rare = whole("rare_cost"),
                  .reroll = whole("reroll_cost"),
                  .inflation = real("inflation")};
    rules.hazard = {.warning = space.ticks(real("hazard_warning")),
                    .damage = real("hazard_damage"),
                    .toll = real("hazard_toll"),
                    .boulder_push = real("boulder_push"),
                    .boulder_danger = real("boulder_danger"),
                    .well_pull = real("well_pull"),
                    .dark_sight = real("dark_sight"),
                    .stray_damage = real("stray_damage")};
    rules.boss = {.drill_stun = space.ticks(real("drill_stun")),
                  .forge_build = space.ticks(real("forge_build")),
                  .forge_backfire = real("forge_backfire"),
                  .forge_guard = real("forge_guard"),
                  .core_nodes = whole("core_nodes"),
                  .node_share = real("node_share")};
    rules.perk = {.lesser_damage = real("lesser_damage"),
                  .helper_damage = real("helper_damage"),
                  .drone_interval = space.ticks(real("drone_interval")),
                  .near_reach = real("near_reach"),
                  .close_range = real("close_range"),
                  .pair_gain = real("pair_gain")};
}

} // namespace

SectorPlan Rules::plan(int sector) const {
    if (!places) {
        return {sector, chambers + (sector - 1) / 2, side_chambers, sector == last_sector};
    }
    // A sector with no boss has one more fight in its place.
    const bool guarded = sector % 2 == 0;
    return {sector,
            chambers + (guarded || sector == 1 ? 0 : 1),
            side_chambers,
            sector == last_sector,
            static_cast<Terrain>(sector),
            guarded};
}

Rules read_rules(const Tuning& tuning, int version) {
    const auto real = [&](std::string_view key) { return tuning.real("expedition." + std::string{key}); };
    const auto whole = [&](std::string_view key) { return tuning.whole("expedition." + std::string{key}); };
    const int upgrade = whole("first_upgrade");
    Rules rules{
        .hull = real("hull"),
        .energy = real("energy"),
        .energy_per_kill = real("energy_per_kill"),
        .speed = real("speed"),
        .response = space.tick_seconds() / real("inertia"),
        .safety = space.ticks(real("safety")),
        .dash_time = space.ticks(real("dash_time")),
        .dash_speed = real("dash_speed"),
        .dash_recharge = real("dash_recharge"),
        .parry_time = space.ticks(real("parry_time")),
        .parry_reach = real("parry_reach"),
        .parry_recharge = real("parry_recharge"),
        .parry_damage = real("parry_damage"),
        .first_gun = static_cast<GunKind>(whole("first_gun") - 1),
        .first_upgrade = upgrade > 0 ? std::optional{static_cast<UpgradeKind>(upgrade - 1)} : std::nullopt,
        .first_sector = whole("first_sector"),
        .chambers = whole("chambers"),
        .side_chambers = whole("side_chambers"),
        .first_budget = {whole("budget_first_min"), whole("budget_first_max")},
        .last_budget = {whole("budget_last_min"), whole("budget_last_max")},
        .mark_time = space.ticks(real("mark_time")),
        .haste = real("haste"),
        .toughness = real("toughness"),
        .cache_repair = real("cache_repair"),
        .sector_repair = real("sector_repair"),
        .drop_chance = real("drop_chance"),
        .drop_repair = real("drop_repair"),
        .core_opening = space.ticks(real("core_opening")),
        .guns = read_arsenal(tuning),
        .enemies = read_bestiary(tuning),
        .upgrades = read_upgrades(tuning),
    };
    if (version >= 2) {
        read_second_rules(tuning, rules);
    }
    return rules;
}

} // namespace kw::expedition
