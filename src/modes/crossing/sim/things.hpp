// What is on the field. Timers are in ticks, and lengths in field units. Every field is hashed, but for a
// ship's `powers`: a test changes each byte.
#pragma once

#include "modes/crossing/sim/enemy.hpp"
#include "modes/crossing/sim/wave.hpp"

namespace kw::crossing {

/// The state of a rock that flies hot.
struct Heat {
    int left = 0;               ///< Ticks until the rock cools.
    EntityId chain = no_entity; ///< The chain that the rock belongs to; none if an enemy threw it.
    std::uint8_t player = 0;    ///< The player who started that chain.
    bool thrown = false;        ///< The rock is the one that left the tractor, and not a piece.
    bool chip = false;          ///< The rock is a remnant of a small one, and burns away as it cools.
    bool returning = false;     ///< The rock is a boomerang on its way back.
    int ploughs = 0;            ///< Hits that the rock will survive.
    float damage = 0;           ///< Damage of each of its hits, in shots.

    bool operator==(const Heat&) const = default;
};

struct Rock {
    EntityId id = no_entity;
    RockKind kind = RockKind::stone;
    int size = large_rock;
    Body body{};
    Shape shape{};
    int spawn_warning = 0;  ///< Ticks until the rock appears. Until then nothing can touch it.
    int age = 0;            ///< Ticks since the rock appeared, or was last caught or thrown.
    bool worthless = false; ///< The rock scores nothing, and no wave waits for it.
    bool gone = false;
    EntityId holder = no_entity; ///< The ship or enemy that holds the rock.
    int wear = 0;                ///< Hits that the rock has taken while held, or as iron.
    int returns = 0;             ///< Times that the rock has been caught in flight.
    Heat heat{};
    EntityId last_hit = no_entity; ///< What the rock last hit, and so cannot hit next.
    int harmless = 0;              ///< Ticks until the rock can hurt a ship. It never runs out on top of one.
    int fuse = 0;                  ///< Ticks until a volatile rock that was shot explodes.
    std::uint8_t lit_by = 0;       ///< The player who lit the fuse.
    bool passing = false;          ///< The rock is a comet that has not been caught, and will leave.

    // From rules 2. `hash_newer` covers these.
    std::uint8_t claw = 0; ///< Which of a ship's two claws holds the rock.
    bool lit = false; ///< A lighthouse's beam has touched the rock, so that its throw hits twice as hard.
    bool coasting = false; ///< A stage has placed the rock, which keeps its speed until it is caught or hit.
    bool spare = false;   ///< The rock is a stage's ammunition, or a piece of it, and burns away as it cools.
    bool guarded = false; ///< The players must keep the rock whole.

    Solid solid() const { return {body, shape}; }
    bool present() const { return spawn_warning == 0 && !gone; }
    bool loose() const { return present() && holder == no_entity && heat.left == 0 && !passing; }
    bool hot() const { return heat.left > 0 && heat.chain != no_entity; }
    bool thrown_by_enemy() const { return heat.left > 0 && heat.chain == no_entity; }
    bool operator==(const Rock&) const = default;
};

enum class ShotKind : std::uint8_t { bolt, splinter, lance, flame, mine, missile, shell };

/// How a shot behaves. A gun's upgrades all come down to these.
struct Ammo {
    ShotKind kind = ShotKind::bolt;
    float damage = 1;
    float radius = 0;   ///< Radius of the shot; 0 for a point.
    int pierces = 0;    ///< Targets that the shot passes through.
    int ricochets = 0;  ///< Targets that the shot leaps on to.
    int forks = 0;      ///< Shots that its first hit throws off.
    int arcs = 0;       ///< Arcs of lightning from its first hit.
    float homing = 0;   ///< How fast the shot turns, in radians a second.
    float burst = 0;    ///< Radius of the shot's blast.
    float kindling = 0; ///< Chance that the shot starts a chain.

    bool operator==(const Ammo&) const = default;
};

/// Things that have been hit already, and are passed over.
using HitList = Pool<EntityId, 12>;

struct Shot {
    EntityId id = no_entity;
    Body body{};
    int life = 0;
    int age = 0;
    std::uint8_t player = 0; ///< The player who fired it, unless it is hostile.
    EnemyKind source{};      ///< The kind of enemy that fired it, if it is hostile.
    Ammo ammo{};
    HitList already_hit{};

    bool operator==(const Shot&) const = default;
};

/// A player's hit on a rock or an enemy, whatever made it.
struct Hit {
    std::uint8_t player = 0;
    float damage = 1;
    Vec2 point{};
    Vec2 direction{1, 0};
    EntityId chain = no_entity; ///< The chain that the hit is part of. With one, the pieces are hot.
    bool ignores_armour = false;

    bool operator==(const Hit&) const = default;
};

struct Blast {
    Hit hit{};
    float radius = 0;
    int delay = 1; ///< Ticks until the blast goes off.
    bool hurts_ships = false;
    std::string_view
        cause{}; ///< What a ship that it hurts was hurt by. It is hashed, so it is never translated.

    bool operator==(const Blast&) const = default;
};

/// All that one throw sets off.
struct Chain {
    EntityId id = no_entity;
    std::uint8_t player = 0;
    float heat = 0; ///< Ticks for which the next pieces will be hot.
    int links = 0;
    int points = 0;
    Vec2 place{}; ///< Where the last link was made.

    bool operator==(const Chain&) const = default;
};

struct Ore {
    Body body{};
    int life = 0;

    bool operator==(const Ore&) const = default;
};

/// Ticks until the tractor, and each upgrade that works by itself, is ready again.
struct Cooldowns {
    int tractor = 0;
    int lance = 0;
    int forge = 0;
    int prow = 0;
    int drone = 0;
    int mine = 0;
    int blink = 0;

    // From rules 2. `hash_newer` covers these.
    int claw = 0; ///< The second tractor, of a ship that has two.
    int tesla = 0;
    int pulse = 0;
    int salvo = 0;

    bool operator==(const Cooldowns&) const = default;
};

/// The state of the rigs that rules 2 adds, and of its guns. A ship uses only those of its own.
struct RigState {
    float course = pointing_up;    ///< A turret's: the direction of its thrust, in radians.
    float whirl = 1;               ///< A tether's: 1 if its rock goes round clockwise, and -1 if not.
    int swing = 0;                 ///< A bat's: ticks for which its swing still hits.
    int wind = 0;                  ///< A ram's: ticks for which it has wound up.
    int rush = 0;                  ///< A ram's: ticks for which it still flies hot.
    int leaps = 0;                 ///< A ram's: targets that its charge will still leap on to.
    float damage = 0;              ///< A ram's: damage of each hit of its charge, in shots.
    EntityId chain = no_entity;    ///< The chain of the swing or the charge that is going on.
    EntityId last_hit = no_entity; ///< What the charge last hit, and so cannot hit next.
    bool claw_open = false;        ///< The button of the second claw is down.
    int volleys = 0;               ///< Volleys since the last missile.
    int firing = 0;                ///< Ticks for which the gun has been firing with no pause.

    bool operator==(const RigState&) const = default;
};

/// What one ship has done, for the results.
struct Stats {
    std::int64_t points = 0;
    int throws = 0;
    int best_chain = 0;
    int kills = 0;
    std::string_view lost_to{}; ///< What destroyed the ship last. It is hashed, so it is never translated.

    bool operator==(const Stats&) const = default;
};

struct Ship {
    std::uint8_t player = 0;
    Body body{};
    Trigger trigger{};
    bool alive = true;
    bool thrusting = false;
    bool reaching = false; ///< The tractor's button is down.
    int safety = 0;        ///< Ticks for which nothing can hurt the ship.
    int shields = 1;
    float charge = 0; ///< Ticks toward the next shield.
    int respawn = 0;  ///< Ticks until a lost ship comes back.
    int revival = 0;  ///< Ticks for which a partner has hovered over its wreck.
    Build build{};
    Cooldowns cooldowns{};
    Hand hand{};
    Stats stats{};
    Powers powers{}; ///< These follow from its type and its build. `install` keeps them so.
    RigState rig{};

    EntityId id() const { return EntityId{1} + player; }

    // clang-format off
    /// Whether the ship's type, an upgrade or a pair gives it this effect.
    template <Name Effect> bool has() const { return powers.given[slot_of<effect_group, Effect>]; }
    /// How much of an effect the ship has in all, and never less than 0.
    template <Name Effect> float power() const { return std::max(0.0f, amount<Effect>()); }
    /// An effect's amount as a whole number of things, such as drones.
    template <Name Effect> int count() const { return std::min(static_cast<int>(power<Effect>()), 64); }
    /// An effect's percent as a factor: 35 percent gives 1.35.
    template <Name Effect> float boost() const { return std::max(0.1f, 1 + amount<Effect>() / 100); }
    template <Name Effect> float amount() const { return powers.amounts[slot_of<effect_group, Effect>]; }
    // clang-format on

    bool operator==(const Ship&) const = default;
};

} // namespace kw::crossing
