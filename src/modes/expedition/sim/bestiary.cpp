#include "modes/expedition/sim/bestiary.hpp"

#include "engine/core/trig.hpp"

namespace kw::expedition {

namespace {

// Hull, power, speed and rest come from config.hpp.
// clang-format off
constexpr Bestiary enemy_rows{{{
    {.name = "gunner", .keeps = 240, .strafe = 0.35f, .warning = 0.4f,
     .volley = {.ammo = {.speed = 310}}},
    {.name = "skirmisher", .cost = 2, .keeps = 210, .strafe = 1, .lead = 0.6f,
     .volley = {.rounds = 3, .gap = 0.13f, .wobble = radians(3), .ammo = {.speed = 340}}},
    {.name = "mine", .radius = 15, .attack = Attack::detonate, .warning = 1, .reach = 105},
    {.name = "sniper", .cost = 2, .first_sector = 2, .keeps = 400, .strafe = 0.2f,
     .attack = Attack::laser, .warning = 1.2f, .burn = 0.25f},
    {.name = "mender", .cost = 2, .first_sector = 2, .radius = 17, .keeps = 340, .strafe = 0.5f,
     .attack = Attack::mend, .warning = 0.3f, .reach = 210},
    {.name = "booster", .cost = 2, .first_sector = 4, .radius = 17, .keeps = 320, .strafe = 0.6f,
     .attack = Attack::boost, .warning = 0.3f, .reach = 240},
    {.name = "lobber", .cost = 2, .radius = 17, .keeps = 340, .strafe = 0.3f, .lead = 0.5f,
     .volley = {.ammo = {.tracer = Tracer::grenade, .radius = 7, .blast = 72, .lob = 1.25f}}},
    {.name = "launcher", .cost = 2, .first_sector = 3, .radius = 17, .keeps = 360, .strafe = 0.3f, .warning = 0.6f,
     .volley = {.ammo = {.tracer = Tracer::rocket, .speed = 215, .range = 1000, .radius = 10, .homing = 1.9f,
                         .fragile = true}}},
    {.name = "turret", .cost = 4, .first_sector = 3, .radius = 24,
     .attack = Attack::laser, .warning = 0.9f, .burn = 1.1f, .sweep = radians(45), .fixed = true},
    {.name = "bulwark", .cost = 5, .first_sector = 4, .radius = 28, .keeps = 180, .warning = 0.7f,
     .volley = {.rounds = 3, .gap = 0.3f, .pellets = 5, .fan = radians(70), .wobble = radians(5),
                .ammo = {.speed = 205}}},
    {.name = "core", .cost = 100, .first_sector = 0, .radius = 54, .attack = Attack::own, .fixed = true, .toughens = false},
    {.name = "gnat", .cost = 0, .first_sector = 0, .radius = 10, .keeps = 130, .strafe = 0.9f,
     .attack = Attack::lunge, .warning = 0.6f, .reach = 230, .burn = 0.5f, .toughens = false},
    {.name = "nest", .cost = 5, .first_sector = 0, .radius = 28, .attack = Attack::hatch, .warning = 0.6f, .fixed = true},
    {.name = "drill", .cost = 40, .first_sector = 0, .radius = 46, .keeps = 200,
     .attack = Attack::lunge, .warning = 0.9f, .reach = 1100, .burn = 1.9f,
     .volley = {.ammo = {.tracer = Tracer::grenade, .radius = 7, .blast = 72, .lob = 1.25f}}, .toughens = false},
    {.name = "forge", .cost = 70, .first_sector = 0, .radius = 56, .attack = Attack::own,
     .volley = {.ammo = {.tracer = Tracer::grenade, .radius = 7, .blast = 80, .lob = 1.3f}}, .fixed = true, .toughens = false},
    {.name = "node", .cost = 0, .first_sector = 0, .radius = 19, .attack = Attack::none, .fixed = true, .toughens = false},
}}};
// clang-format on

} // namespace

Bestiary read_bestiary(const Tuning& tuning) {
    Bestiary rows = enemy_rows;
    for (const EnemyKind kind : every<EnemyKind>()) {
        EnemyRow& row = rows[kind];
        const bool rests =
            row.attack != Attack::detonate && row.attack != Attack::own && row.attack != Attack::none;
        const bool hurts = !row.supports() && row.attack != Attack::hatch;
        row.hull = row_value(tuning, row.name, "hull");
        row.power = row.attack == Attack::none ? 0 : row_value(tuning, row.name, hurts ? "damage" : "effect");
        row.speed = row.fixed ? 0 : row_value(tuning, row.name, "speed");
        row.rest = rests ? row_value(tuning, row.name, "rest") : 0;
        row.volley.ammo.damage = row.power;
    }
    return rows;
}

} // namespace kw::expedition
