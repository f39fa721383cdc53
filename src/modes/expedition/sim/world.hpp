#pragma once

#include "engine/physics/colliders.hpp"
#include "engine/sim/command.hpp"
#include "modes/expedition/sim/events.hpp"
#include "modes/expedition/sim/paths.hpp"
#include "modes/expedition/sim/things.hpp"

namespace kw::expedition {

/// What goes on in a sealed chamber.
struct Fight {
    bool on = false;
    int budget = 0; ///< Not yet spent on enemies,
    int waves = 0;  ///< over this many more waves.
    bool flawless = true;
    int clock = 0;        ///< Ticks since it began.
    bool learned = false; ///< The ship has done what a lesson asks.

    bool operator==(const Fight&) const = default;
};

struct Core {
    int phase = 0;
    bool shielded = true;
    int clock = 0; ///< Ticks since the shield last rose or fell.

    bool operator==(const Core&) const = default;
};

/// All that changes.
struct State {
    std::uint64_t seed = 0;
    Rng rng{};
    int tick = 0;
    std::int64_t score = 0;
    int kills = 0;
    bool won = false;
    EnemyKind last_hurt_by = EnemyKind::gunner;
    std::optional<HazardKind> last_hazard{}; ///< If one has hurt the ship since.
    EntityId last_id = ship_id;

    int level = 1;
    int level_began = 0;
    Sector sector{}; ///< With the doors of a sealed chamber as solid tiles.
    Tiles dug{};     ///< Its tiles with every door open.
    std::array<bool, decltype(sector.chambers)::capacity> visited{};
    std::size_t here = 0; ///< The chamber that the ship is in.
    Fight fight{};
    Core core{};

    Ship ship{};
    Pool<Enemy, 48> enemies{};
    Pool<Projectile, 160> shots{}; ///< The ship's have a pool of their own, so that it can always fire.
    Pool<Projectile, 320> hostile_shots{};
    Pool<Laser, 64> lasers{};
    Pool<Boulder, 64> boulders{};
    Pool<RepairCell, 32> cells{};
    Pool<Offer, 16> offers{};
    Pool<Hazard, 192> hazards{};
    Pool<Scrap, 64> scrap{};
    Paths to_ship{};

    bool operator==(const State&) const = default;
};

struct World : State {
    Rules rules{};
    Colliders colliders{}; ///< These follow from the state.

    const Chamber& chamber() const { return sector.chambers[here]; }
    const EnemyRow& row(const Enemy& enemy) const { return rules.enemies[enemy.kind]; }
    float full_hull() const { return rules.hull * ship.stats[Stat::hull]; }
    float full_hull(EnemyKind kind) const {
        return rules.enemies[kind].hull *
               (rules.enemies[kind].toughens ? 1 + rules.toughness * static_cast<float>(level - 1) : 1);
    }
    float full_hull(const Enemy& enemy) const {
        return full_hull(enemy.kind) * (enemy.trait == Trait::none ? 1 : rules.elite.hull);
    }
    int price_of(const Offer& offer) const {
        return static_cast<int>(std::lround(static_cast<float>(offer.price) * ship.stats[Stat::prices]));
    }
    /// The last of the pool is kept for the gun's own barrel.
    bool has_room_for_extra_shots() const { return shots.size() + 48 < decltype(shots)::capacity; }
    const Enemy* boss() const {
        const Enemy* found = std::ranges::find_if(enemies, is_boss, &Enemy::kind);
        return found == enemies.end() ? nullptr : found;
    }
    float cruising_speed() const { return rules.speed * ship.stats[Stat::speed]; }
    int dash_recharge() const { return space.ticks(rules.dash_recharge * ship.stats[Stat::dash_wait]); }
    int parry_recharge() const { return space.ticks(rules.parry_recharge * ship.stats[Stat::parry_wait]); }
    float energy_cost(GunKind gun) const { return rules.guns[gun].energy * ship.stats[Stat::energy_use]; }

    /// What a pull of the trigger would fire: the gun in hand or, short of energy, the pulse.
    GunKind ready_gun() const {
        return ship.energy >= energy_cost(ship.guns[0]) ? ship.guns[0] : GunKind::pulse;
    }
    bool over() const { return won || !ship.alive(); }
};

World start(const Rules& rules, std::uint64_t seed, Events& events);
void step(World& world, const Commands& commands, Events& events);
std::uint64_t hash_of(const World& world);

/// The thing in a pool with this id, or null.
template <class Things>
auto* with_id(Things& things, EntityId id) {
    auto* found =
        std::find_if(things.begin(), things.end(), [id](const auto& thing) { return thing.id == id; });
    return found == things.end() ? nullptr : found;
}

} // namespace kw::expedition
