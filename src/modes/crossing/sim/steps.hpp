// The parts of a step, by the file that has them. The view and the pilot use those that change nothing.
#pragma once

#include "engine/core/time.hpp"
#include "modes/crossing/sim/world.hpp"

#include <span>
#include <utility>

namespace kw::crossing {

// ships.cpp
void fly_ships(World& world, const Commands& commands, Events& events);
/// How the ship flies, with the rock that it holds and its upgrades.
Flight flight_of(const World& world, const Ship& ship);
int full_shields(const Ship& ship);
/// `dir` is the direction of the knock. Nothing happens to a ship that is safe.
void hurt_ship(World& world, Ship& ship, Vec2 dir, std::string_view cause, Events& events);

// weapons.cpp
void work_gun(World& world, Ship& ship, const Command& command, Events& events);
Gun gun_of(const World& world, const Ship& ship);
/// A player's shot, of the gun's speed and life.
Shot shot_for(World& world, const Ship& ship, Vec2 from, Vec2 dir, const Ammo& ammo);
/// What the ship's gun fires.
Ammo gun_ammo(const World& world, const Ship& ship);
/// Fires `count` shots in a fan, of which all but the first are lighter.
void fire_fan(World& world, const Ship& ship, Vec2 from, Vec2 dir, int count, const Ammo& ammo);
/// Fires shots evenly all round, which fly for a third of the usual time and pass over what was `struck`.
void spray_shots(World& world, const Hit& hit, int count, const Ammo& ammo, EntityId struck);
void launch_missile(World& world, const Ship& ship, Vec2 from, Vec2 dir);

// gadgets.cpp
void work_gadgets(World& world, Ship& ship, Events& events);
Vec2 drone_place(const World& world, const Ship& ship, int drone);
Vec2 blade_place(const World& world, const Ship& ship, int blade);

// tractor.cpp
struct Catchable {
    EntityId id = no_entity; ///< A rock, or an enemy for the grapple.
    Vec2 position{};
    float radius = 0;
};
void work_tractor(World& world, Ship& ship, const Command& command, Events& events);
void carry_held_rocks(World& world, const Ship& ship);
float tractor_reach(const World& world, const Ship& ship);
/// What the tractor would catch now. There is nothing if it is full.
std::optional<Catchable> catchable(const World& world, const Ship& ship);
/// The rock at the nose of a ship or an enemy, or null.
const Rock* held_rock(const World& world, EntityId holder);

// throws.cpp
Vec2 throw_velocity(const World& world, const Ship& ship, const Rock& rock);
bool is_wound_up(const World& world, const Ship& ship, const Rock& rock);

// rocks.cpp
/// In these last ticks of its heat a rock brakes, so that a miss does not come round the field as a bullet.
inline constexpr int braking_ticks = 40;
Rock new_rock(World& world, RockKind kind, int size, Vec2 position, Vec2 velocity);
/// Adds a rock, which appears after its spawn warning.
void spawn_rock(World& world, Rock rock, Events& events);
void move_rocks(World& world, Events& events);
void bounce_cold_rocks(World& world, Events& events);
/// How many hits it takes to wear out while it is held, or if it is iron.
int hits_it_lasts(const World& world, const Rock& rock);

// chains.cpp
EntityId start_chain(World& world, std::uint8_t player);
void end_chains(World& world, Events& events);
/// Scores something that a hit has destroyed, as the next link if the hit is in a chain.
void award(World& world, const Hit& hit, int worth, bool counts_links, Event& event);
/// The heat of the pieces that a hit makes. There is none outside a chain.
Heat heat_from(const World& world, const Hit& hit);

// damage.cpp
/// `kind` names the event, unless the hit is in a chain. It adds to the pools, and removes nothing.
void strike_rock(World& world, Rock& rock, const Hit& hit, EventKind kind, Events& events);
/// Breaks a rock whatever its kind, for no points. The pieces of a hot rock stay hot.
void crumble(World& world, Rock& rock, Vec2 point, Vec2 dir, Events& events);
void set_off_blasts(World& world, Events& events);

// enemy_damage.cpp
/// It adds to the pools, and removes nothing.
void strike_enemy(World& world, Enemy& enemy, const Hit& hit, Events& events);
/// The share of a hit in this direction that the enemy's armour stops.
float armour_against(const World& world, const Enemy& enemy, Vec2 dir);

// ailments.cpp
/// What a player's shot, or else a throw, leaves on the enemy that it hits.
void afflict(const World& world, Enemy& enemy, const Hit& hit);
/// Bosses and their parts are never dazed.
void daze(const World& world, Enemy& enemy, float seconds);
/// Takes back some of the move that enemies have just made, and burns them.
void run_ailments(World& world, Events& events);
/// The factor on a hit's damage, from its player's upgrades and the enemy's ailments.
float damage_factor(const World& world, const Enemy& enemy, const Hit& hit);
/// What a player's upgrades add to the end of an enemy.
void follow_kill(World& world, const Enemy& enemy, const Hit& hit, Events& events);

// targets.cpp
struct Target {
    EntityId id = no_entity;
    Vec2 offset{};
    Vec2 velocity{};
};
struct Search {
    Vec2 from{};
    float reach = 0;
    HitList except{};             ///< Targets to pass over.
    EntityId newest = UINT32_MAX; ///< Targets that were made after this one are passed over too.
    std::optional<Vec2> ahead{};  ///< If given, only what is within 60 degrees of this.
    bool rocks_only = false;
};
/// The nearest rock or enemy that a player's weapon should go for.
std::optional<Target> nearest_target(const World& world, const Search& search);
/// Turns a velocity toward a target by at most `rate` radians a second.
void home_in(Body& body, Vec2 offset, float rate);
/// Each enemy that it strikes is dazed for `dazes` seconds.
void arc_lightning(World& world, Hit hit, int arcs, EntityId from, Events& events, float dazes = 0);
/// The nearest ship that is flying, or null.
const Ship* nearest_ship(const World& world, Vec2 place);
bool is_near_a_ship(const World& world, Vec2 place, float reach);
/// The offset from a place to the nearest point of the laser.
Vec2 offset_to(const Laser& laser, Vec2 place);

// shots.cpp
void move_shots(World& world, Events& events);

// collisions.cpp
void collide(World& world, Events& events);
/// Strikes the first thing within `radius` of the hit's point, but for rocks that are better left whole.
void strike_near(World& world, const Hit& hit, float radius, Events& events);

// enemies.cpp
/// Adds an enemy, which appears after its spawn warning. It gives null if there is no room.
Enemy* spawn_enemy(World& world, EnemyKind kind, Vec2 position, Events& events);
void move_enemies(World& world, Events& events);
/// What an enemy leaves behind, or sets off, as it is destroyed.
void act_on_death(World& world, const Enemy& enemy, const Hit& hit, Events& events);

// formations.cpp
/// A place at least `margin` inside the edges. Of some random `tries`, it is the farthest from the ships.
Vec2 open_place(const World& world, Rng& rng, float margin, int tries);
/// Spawns `count` of the group's rocks or enemies, in its formation.
void spawn_group(World& world, const Group& group, int count, Rng& rng, Events& events);
/// The place of one of a pack, from its middle, as seeds lie in a sunflower.
Vec2 in_pack(int index, float spacing);

// fixtures.cpp
/// `type` must outlive it.
Fixture new_fixture(const FixtureType& type);
void move_fixtures(World& world);
// These are `drift`, among whatever fixtures there are.
void drift_ship(World& world, Ship& ship, Events& events);
void drift_rock(World& world, Rock& rock, Events& events);
void drift_enemy(World& world, Enemy& enemy, Events& events);
void drift_ore(const World& world, Ore& ore);
/// False if a fixture has stopped the shot.
bool drift_shot_among_fixtures(const World& world, Shot& shot, Events& events);
/// Whether a wall that stops rocks lies on the short way between two places.
bool is_walled_off(const World& world, Vec2 from, Vec2 to);

// guarded.cpp
/// Wears a guarded rock down by whatever has met it.
void besiege(World& world, Rock& guarded, Events& events);
/// The offset to what an enemy goes for: a guarded rock, or else the ship.
Vec2 nearer_prey(const World& world, const Enemy& enemy, Vec2 to_ship);

// ore.cpp
void drop_ore(World& world, Vec2 position, Vec2 velocity, int count);
void gather_ore(World& world, Events& events);

// builds.cpp
using Deck = Pool<Upgrade, most_upgrade_types>;
void install(World& world, Ship& ship, Upgrade upgrade);
void give_starting_build(World& world, Ship& ship);
/// The upgrades, but for keystones, of which another copy would do something for this ship.
Deck deck_for(const World& world, const Ship& ship);
/// The keystones that this boss of a run, from 1, could offer the ship. There are none if it has one of them.
Deck keystones_for(const World& world, const Ship& ship, int boss);
/// How many copies of upgrades a build has in each style. A keystone counts as two.
using StyleCounts = std::array<int, most_styles>;
StyleCounts style_counts(const World& world, const Build& build);
/// The style of which a build has the most, if it has any.
std::optional<Style> leading_style(const World& world, const Build& build);
Upgrade draw_from(const Deck& deck, Rng& rng);
bool is_complete(const Build& build);
bool completes_a_pair(const World& world, const Build& build, Upgrade upgrade);

// hands.cpp
/// The cards ignore fire for this many ticks, so that a fight's last shots take none.
inline constexpr int cards_settle = 60;
/// Fire that is held down takes a card after this many ticks.
inline constexpr int cards_patience = 600;
void move_cursor(Ship& ship, const Command& command, int cards, bool has_button, Events& events);
/// Whether this tick's command takes what the cursor is on.
bool confirms(const World& world, Hand& hand, const Command& command);
/// Adds an event about the card that the cursor is on.
void announce_card(const World& world, const Ship& ship, EventKind kind, Events& events);
void take_card(World& world, Ship& ship, Events& events);

/// For the many small events of a wild fight, which must leave room for those that matter.
inline void add_minor(Events& events, const Event& event) {
    if (events.size() < Events::capacity / 2) {
        events.add(event);
    }
}

/// Gives a body the move that takes it to a place and an angle, as if it had flown there.
inline void carry(Body& body, Vec2 position, float angle) {
    body.velocity = space.field.delta(body.position, space.field.wrap(position)) / space.tick_seconds();
    body.spin = turn_between(body.angle, angle) / space.tick_seconds();
}

/// The direction of one of `count` things that fan out evenly, `step` radians apart.
inline Vec2 fanned(Vec2 dir, int index, int count, float step) {
    return rotated(dir, direction(step * (static_cast<float>(index) - static_cast<float>(count - 1) / 2)));
}

} // namespace kw::crossing
