// The parts of a tick, by the file that holds them.
#pragma once

#include "engine/core/time.hpp"
#include "modes/expedition/sim/walls.hpp"
#include "modes/expedition/sim/world.hpp"
#include <utility>

namespace kw::expedition {

// collisions.cpp

struct Touch {
    float share = 0; ///< Of the move.
    Vec2 normal{};   ///< Out of what was touched.
    CollisionLayer layer = CollisionLayer::wall;
    EntityId owner = 0; ///< 0 for the sector's own rock.
};

void gather_colliders(World& world);

/// The first collider or wall that a probe meets on a move, but for those whose owners are `passed`.
std::optional<Touch> first_touch(const World& world, const Collider& probe, Vec2 move,
                                 std::span<const EntityId> passed = {});

/// One tick of flight for a solid thing: it is eased out of the colliders that it meets, and slides along
/// walls.
void glide(const World& world, Body& body, const Collider& self);

// damage.cpp

void hurt_ship(World& world, float damage, EnemyKind by, Events& events);
void hurt_ship(World& world, HazardKind by, Events& events);
void repair_ship(World& world, float hull);

/// Hurts the enemy or the boulder with this id.
void strike(World& world, EntityId id, float damage, Vec2 point, Events& events);

/// Hurts all that is in reach and not behind a wall: the ship if it is `hostile`, and enemies if not. The
/// blast of a `shell` counts as its hit.
void explode(World& world, Vec2 centre, float reach, float damage, std::optional<EnemyKind> hostile,
             Events& events, const Projectile* shell = nullptr);
void clear_away_dead(World& world, Events& events);

// ship.cpp

void fly_ship(World& world, const Command& command, Events& events);
void work_guns(World& world, const Command& command, Events& events);
void parry(World& world, const Command& command, Events& events);

// shots.cpp

struct Muzzle {
    Vec2 position{};
    float angle = 0;
    std::optional<EnemyKind> hostile{};
    Vec2 target{}; ///< For what is lobbed.
};

void fire_round(World& world, const Volley& volley, const Muzzle& muzzle);

/// Advances a salvo by a tick. True if a round leaves now.
bool next_round(Salvo& salvo, const Volley& volley);
void fly_shots(World& world, Events& events);

// hits.cpp

/// One of the ship's shots, or its blast, hits an enemy, with all that upgrades add to that.
void land_hit(World& world, const Projectile& shot, EntityId id, Vec2 point, Events& events);
void set_alight(const World& world, Enemy& enemy, float damage);

/// A tick of burning, thawing and mending.
void run_afflictions(World& world, Enemy& enemy, Events& events);

// perks.cpp

/// A round of the ship's gun, from each of its barrels.
void fire_gun(World& world, Volley volley);
void run_perks(World& world, Events& events);
void perks_on_dash(World& world);
void perks_on_parry(World& world, Events& events);
void perks_on_shot_parried(World& world);
void perks_on_hurt(World& world, Events& events);
void perks_on_kill(World& world, Vec2 grave, Events& events);

/// Where one of the ship's drones or blades is.
Vec2 place_of_helper(const World& world, Stat kind, int which);

// hazards.cpp

void lay_hazards(World& world, std::size_t chamber);
void run_hazards(World& world, Events& events);

/// Lights the fuse of every knot of a vein within reach of a path.
void light_veins(World& world, Vec2 from, Vec2 move, float reach, Events& events);
void push_boulder(World& world, EntityId id, const Projectile& shot);

// lasers.cpp

void burn_lasers(World& world, Events& events);

// enemies.cpp

/// Null if there is no room for another.
Enemy* mark_enemy(World& world, EnemyKind kind, Vec2 place, Events& events);

/// Marks gnats round a place.
void mark_swarm(World& world, Vec2 place, int count, bool summoned, Events& events);
Event event_of(const World& world, const Enemy& enemy, EventKind kind);

/// Times its usual speed and rate of attack.
float pace_of(const World& world, const Enemy& enemy);
void run_enemies(World& world, Events& events);

// bosses.cpp

void run_drill_charge(World& world, Enemy& drill, bool blocked, Events& events);
void run_forge(World& world, Enemy& forge, Events& events);

/// What becomes of damage from this point, for armour, guards or a shield.
float damage_share(const World& world, const Enemy& enemy, Vec2 point);

// core.cpp

void run_core(World& world, Enemy& core, Events& events);

/// The hull at which the core's present phase ends.
float phase_floor(const World& world);

// fights.cpp

/// Somewhere in the ship's chamber that has room, can be flown to, and is not near the ship.
Vec2 place_for_enemy(World& world);
void begin_fight(World& world, Events& events);

/// The ship has done what this lesson asks, whether or not it is being taught.
void note_lesson(World& world, Aim lesson);
void advance_fight(World& world, Events& events);

// offers.cpp

void lay_out_offers(World& world);
void lay_out_prizes(World& world);

/// One that the ship has room for and that is not on offer, if there is one.
std::optional<UpgradeKind> draw_upgrade(World& world, bool rare);
void give_upgrade(World& world, UpgradeKind kind);
const Offer* offer_in_reach(const World& world);
void take_offer(World& world, const Command& command, Events& events);

// drops.cpp

void drop_scrap(World& world, Vec2 place, int worth);
void gather_cells(World& world, Events& events);
void gather_scrap(World& world, Events& events);

// journey.cpp

void enter_sector(World& world, int number, Events& events);
void follow_ship(World& world, Events& events);
void drift_boulders(World& world);

} // namespace kw::expedition
