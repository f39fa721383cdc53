#pragma once

#include "engine/physics/body.hpp"
#include "modes/expedition/sim/bestiary.hpp"
#include "modes/expedition/sim/sector.hpp"
#include "modes/expedition/sim/upgrades.hpp"
#include <optional>

namespace kw::expedition {

inline constexpr Space space{{{sector_tiles.x * tile_size, sector_tiles.y* tile_size}}, 120};
inline constexpr int last_sector = 6;
inline constexpr int core_phases = 5;

/// The ship meets walls with its whole outline, but is hurt only at its middle, so that a near miss is one.
inline constexpr float ship_radius = 14;
inline constexpr float ship_soft_radius = 9;

inline constexpr float parry_half_angle = radians(80);
inline constexpr float laser_radius = 4;

/// Expedition's part of config.hpp, which explains each value. Here whole times are in ticks.
struct Rules {
    float hull = 0;
    float energy = 0;
    float energy_per_kill = 0;
    float speed = 0;
    float response = 0; ///< The share of the way to the wanted velocity that a tick goes.
    int safety = 0;
    int dash_time = 0;
    float dash_speed = 0;
    float dash_recharge = 0;
    int parry_time = 0;
    float parry_reach = 0;
    float parry_recharge = 0;
    float parry_damage = 0;
    GunKind first_gun = GunKind::pulse;
    std::optional<UpgradeKind> first_upgrade{};

    int first_sector = 1;
    int chambers = 0;
    int side_chambers = 0;
    Vec2 first_budget{}; ///< Least and most.
    Vec2 last_budget{};
    int mark_time = 0;
    float haste = 0;
    float toughness = 0;
    float cache_repair = 0;
    float sector_repair = 0;
    float drop_chance = 0;
    float drop_repair = 0;
    int core_opening = 0;

    Arsenal guns{};
    Bestiary enemies{};
    Upgrades upgrades{};

    SectorPlan plan(int sector) const {
        return {sector, chambers + (sector - 1) / 2, side_chambers, sector == last_sector};
    }
};

Rules read_rules(const Tuning& tuning);

} // namespace kw::expedition
