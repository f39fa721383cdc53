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

    bool operator==(const Salvo&) const = default;
};

struct Ship {
    Body body{};
    Vec2 steering{}; ///< As last commanded, at most 1 long.
    float hull = 0;
    float energy = 0;
    Stats stats = plain_stats();
    Pool<UpgradeKind, most_upgrades> upgrades{}; ///< As they were taken, with each copy.
    Pool<GunKind, 2> guns{};                     ///< The one in hand is first.
    GunKind firing = GunKind::pulse;             ///< The gun of the salvo.
    Salvo salvo{};
    float reload = 0;
    bool fire_pending = false; ///< Pressed while reloading.
    int safe = 0;
    int dash = 0;
    int dash_wait = 0;
    int parry = 0;
    int parry_wait = 0;
    Pool<EntityId, 16> rammed{}; ///< In this dash.
    int scrap = 0;
    int pulls = 0; ///< Of the trigger.
    int shield_wait = 0;
    int afterburn = 0;

    bool alive() const { return hull > 0; }
    int copies(UpgradeKind kind) const { return static_cast<int>(std::ranges::count(upgrades, kind)); }
    bool has(Pair pair) const {
        return copies(pair_rows[pair].first) > 0 && copies(pair_rows[pair].second) > 0;
    }
    int count(Stat stat) const { return static_cast<int>(stats[stat]); }
    float share(Stat stat) const { return stats[stat] / 100; }

    bool operator==(const Ship&) const = default;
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
    Trait trait = Trait::none;
    bool summoned = false; ///< There could be no end of these, so they are worth only energy.
    Vec2 aim{};            ///< Of a lunge.
    int clock = 0;         ///< Counts up through a lunge, or a boss's round of attacks.
    int stuck = 0;         ///< It does nothing: the drill in a wall, or a guard that is not yet built.
    int frozen = 0;
    int burning = 0;
    float fire = 0; ///< The damage that burning has still to do.

    bool present() const { return stance != Stance::marked && hull > 0; }

    bool operator==(const Enemy&) const = default;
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
    bool stray = false; ///< A hostile one that has bounced, and now hurts enemies too.

    /// Where it ends, if it flies straight and meets nothing.
    Vec2 landing() const {
        return body.position + body.velocity * (static_cast<float>(life) * space.tick_seconds());
    }

    bool operator==(const Projectile&) const = default;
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

    bool operator==(const Laser&) const = default;
};

struct Boulder {
    Rock rock{};
    std::size_t chamber = 0;
    float hull = 0;
    int rolling = 0; ///< Ticks for which it has been fast enough to hurt.

    bool operator==(const Boulder&) const = default;
};

/// It goes round from waiting to warning to burning, while a fight is on in its chamber. A knot of a vein
/// waits to be hit, and burns once.
struct Hazard {
    HazardKind kind = HazardKind::vein;
    std::size_t chamber = 0;
    Vec2 position{};
    Vec2 span{}; ///< To the other end of a gate.
    int wait = 0;
    int warning = 0;
    int burn = 0;

    float distance_to(Vec2 point) const {
        return glm::distance(point, nearest_on_segment(position, position + span, point));
    }

    bool operator==(const Hazard&) const = default;
};

struct Scrap {
    Body body{};
    int worth = 0;

    bool operator==(const Scrap&) const = default;
};

/// Dropped by an enemy, it repairs the ship.
struct RepairCell {
    EntityId id = 0;
    Body body{};
    bool taken = false;

    bool operator==(const RepairCell&) const = default;
};

enum class Ware : std::uint8_t { gun, upgrade, repair, way_down, reroll, trial };

/// Something to fly up to and take. Unless it has a price, the others in its chamber then vanish.
struct Offer {
    EntityId id = 0;
    Vec2 position{};
    std::size_t chamber = 0;
    Ware ware = Ware::repair;
    GunKind gun = GunKind::pulse;
    UpgradeKind upgrade = UpgradeKind::plating;
    int price = 0; ///< Before any discount.

    bool operator==(const Offer&) const = default;
};

} // namespace kw::expedition
