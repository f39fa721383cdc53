// What is in a sector besides its rock. Whole times are in ticks, and count down.
#pragma once

#include "engine/physics/rocks.hpp"
#include "modes/expedition/sim/rules.hpp"

namespace kw::expedition {

inline constexpr EntityId ship_id = 1;

/// A volley in progress.
struct Salvo {
    int rounds = 0;
    int wait = 0;
};

struct Ship {
    Body body{};
    Vec2 steering{}; ///< As last commanded, at most 1 long.
    float hull = 0;
    float energy = 0;
    Stats stats = plain_stats();
    Pool<UpgradeKind, count_of<UpgradeKind>> upgrades{};
    Pool<GunKind, 2> guns{};         ///< The one in hand is first.
    GunKind firing = GunKind::pulse; ///< The gun of the salvo.
    Salvo salvo{};
    float reload = 0;
    bool fire_pending = false; ///< Pressed while reloading.
    int safe = 0;
    int dash = 0;
    int dash_wait = 0;
    int parry = 0;
    int parry_wait = 0;
    Pool<EntityId, 16> rammed{}; ///< In this dash.

    bool alive() const { return hull > 0; }
};

enum class Stance : std::uint8_t { marked, resting, warning, attacking };

struct Enemy {
    EntityId id = 0;
    EnemyKind kind = EnemyKind::gunner;
    Body body{};
    float hull = 0;
    Stance stance = Stance::marked;
    float timer = 0; ///< Ticks left in this stance. It is not whole, since haste and boosts hurry it.
    Salvo salvo{};
    float circling = 1; ///< Which way: 1 or -1.
    bool sees_ship = false;
    int boosted = 0;
    int stung = 0; ///< Just hit.

    bool present() const { return stance != Stance::marked && hull > 0; }
};

struct Projectile {
    EntityId id = 0;
    Body body{};
    Ammo ammo{};
    Vec2 origin{};
    std::optional<EnemyKind> hostile{}; ///< Who fired it, if not the ship.
    int life = 0;
    int age = 0;
    Pool<EntityId, 8> pierced{};

    /// Where it ends, if it flies straight and meets nothing.
    Vec2 landing() const {
        return body.position + body.velocity * (static_cast<float>(life) * space.tick_seconds());
    }
};

/// A harmless line while `warning` lasts, and then a beam while `burn` does. It dies with its owner.
struct Laser {
    EntityId owner = 0;
    Vec2 from{};
    float angle = 0;
    float spin = 0; ///< Radians a second, while it burns.
    int warning = 0;
    int burn = 0;
    int tracking = 0; ///< It follows the ship for this much of its warning.
    float length = 0;

    Vec2 end() const { return from + direction(angle) * length; }
};

struct Boulder {
    Rock rock{};
    std::size_t chamber = 0;
    float hull = 0;
};

/// Dropped by an enemy, it repairs the ship.
struct RepairCell {
    EntityId id = 0;
    Body body{};
    bool taken = false;
};

enum class Ware : std::uint8_t { gun, upgrade, repair, way_down };

/// Something to fly up to and take. The others in its chamber then vanish.
struct Offer {
    EntityId id = 0;
    Vec2 position{};
    std::size_t chamber = 0;
    Ware ware = Ware::repair;
    GunKind gun = GunKind::pulse;
    UpgradeKind upgrade = UpgradeKind::plating;
};

} // namespace kw::expedition
