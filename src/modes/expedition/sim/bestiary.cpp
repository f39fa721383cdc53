#include "modes/expedition/sim/bestiary.hpp"

namespace kw::expedition {

namespace {

// Their figures come from config.hpp. A gunner always costs 1, so that any wave can afford something.
// clang-format off
constexpr Bestiary enemy_rows{{{
    {.name = "gunner"},
    {.name = "skirmisher"},
    {.name = "mine",     .attack = Attack::detonate},
    {.name = "sniper",   .attack = Attack::laser},
    {.name = "mender",   .attack = Attack::mend},
    {.name = "booster",  .attack = Attack::boost},
    {.name = "lobber",   .volley = {.ammo = {.tracer = Tracer::grenade}}},
    {.name = "launcher", .volley = {.ammo = {.tracer = Tracer::rocket, .fragile = true}}},
    {.name = "turret",   .attack = Attack::laser, .fixed = true},
    {.name = "bulwark"},
    {.name = "core",  .first_sector = 0, .attack = Attack::own, .fixed = true, .toughens = false},
    {.name = "gnat",  .cost = 0, .first_sector = 0, .attack = Attack::lunge, .toughens = false},
    {.name = "nest",  .first_sector = 0, .attack = Attack::hatch, .fixed = true},
    {.name = "drill", .first_sector = 0, .attack = Attack::lunge,
     .volley = {.ammo = {.tracer = Tracer::grenade}}, .toughens = false},
    {.name = "forge", .first_sector = 0, .attack = Attack::own,
     .volley = {.ammo = {.tracer = Tracer::grenade}}, .fixed = true, .toughens = false},
    {.name = "node",  .cost = 0, .first_sector = 0, .attack = Attack::none, .fixed = true, .toughens = false},
}}};
// clang-format on

} // namespace

Bestiary read_bestiary(const Keys& keys) {
    Bestiary rows = enemy_rows;
    for (EnemyRow& row : rows.values) {
        const Keys in = keys.of(row.name);
        row.cost = in.whole_or("cost", in.whole_or("worth", row.cost));
        row.first_sector = in.whole_or("sector", row.first_sector);
        row.radius = in.real("radius");
        row.keeps = in.real_or("distance", 0);
        row.strafe = in.real_or("strafe", 0);
        row.warning = in.real_or("warning", row.warning);
        row.reach = in.real_or("reach", 0);
        row.burn = in.real_or("time", 0);
        row.sweep = radians(in.real_or("sweep", 0));
        row.lead = in.real_or("lead", 0);
        row.hull = in.real("hull");
        row.power = in.real_or("damage", in.real_or("effect", 0));
        row.speed = in.real_or("speed", 0);
        row.rest = in.real_or("rest", 0);
        read_volley(in, row.volley);
        row.volley.ammo.damage = row.power;
        row.volley.ammo.speed = in.real_or("shot_speed", 0);
    }
    return rows;
}

} // namespace kw::expedition
