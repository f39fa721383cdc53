#include "modes/expedition/sim/rules.hpp"

namespace kw::expedition {

Rules read_rules(const Tuning& tuning) {
    const auto real = [&](std::string_view key) { return tuning.real("expedition." + std::string{key}); };
    const auto whole = [&](std::string_view key) { return tuning.whole("expedition." + std::string{key}); };
    const int upgrade = whole("first_upgrade");
    return {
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
}

} // namespace kw::expedition
