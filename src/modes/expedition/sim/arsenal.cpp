#include "modes/expedition/sim/arsenal.hpp"

#include "engine/core/trig.hpp"

#include <fmt/format.h>

namespace kw::expedition {

namespace {

// Damage, speed, interval and energy come from config.hpp.
// clang-format off
constexpr Arsenal gun_rows{{{
    {"pulse", "PULSE", "Steady, and free to fire",
     {.ammo = {.tracer = Tracer::streak}}},
    {"rapid", "RAPID", "A hose of light shots",
     {.wobble = radians(4), .ammo = {.tracer = Tracer::dot, .range = 640}}},
    {"burst", "BURST", "Three fast shots in a row",
     {.rounds = 3, .gap = 0.06f, .ammo = {.tracer = Tracer::twin}}},
    {"scatter", "SCATTER", "Seven pellets, at close range",
     {.pellets = 7, .fan = radians(24), .wobble = radians(2), .ammo = {.tracer = Tracer::pellet, .range = 380}}},
    {"rail", "RAIL", "Pierces all in its line",
     {.ammo = {.tracer = Tracer::lance, .range = 1200, .radius = 7, .pierces = true}}},
    {"ricochet", "RICOCHET", "Bounces off walls, three times",
     {.ammo = {.tracer = Tracer::diamond, .range = 1500, .bounces = 3}}},
    {"seeker", "SEEKER", "Two darts that find their mark",
     {.pellets = 2, .fan = radians(36), .ammo = {.tracer = Tracer::dart, .homing = 5}}},
    {"mortar", "MORTAR", "A slow shell with a wide blast",
     {.ammo = {.tracer = Tracer::shell, .range = 520, .radius = 7, .blast = 95}}},
}}};
// clang-format on

} // namespace

float row_value(const Tuning& tuning, std::string_view name, std::string_view field) {
    return tuning.real(fmt::format("expedition.{}_{}", name, field));
}

Arsenal read_arsenal(const Tuning& tuning) {
    Arsenal guns = gun_rows;
    for (const GunKind kind : every<GunKind>()) {
        GunRow& gun = guns[kind];
        gun.volley.ammo.damage = row_value(tuning, gun.name, "damage");
        gun.volley.ammo.speed = row_value(tuning, gun.name, "speed");
        gun.interval = row_value(tuning, gun.name, "interval");
        gun.energy = kind == GunKind::pulse ? 0 : row_value(tuning, gun.name, "energy");
    }
    return guns;
}

} // namespace kw::expedition
