// Rigs: what each ship does with rocks. They are made of the catching in tractor.cpp and the throwing in
// throws.cpp, and each that is not the plain tractor has a file in rigs/.
#pragma once

#include "modes/crossing/sim/obstacles.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {

/// A tap throws when the rock has been drawn in, or after this many ticks.
inline constexpr int longest_draw = 26;

// tractor.cpp
/// Whether a rig can take the rock, wherever it is.
bool can_catch(const World& world, const Ship& ship, const Rock& rock);
/// Catches what is marked, or else makes a rock if the ship can. The rock goes into this `claw`.
void reach_out(World& world, Ship& ship, std::uint8_t claw, Events& events);
/// Counts a catch in flight, for a rock that someone else has thrown.
void count_return(const World& world, const Ship& ship, Rock& rock);
/// Puts a rock into this `claw`, wherever the rock is and whatever else is there.
void take_hold(const Ship& ship, Rock& rock, std::uint8_t claw, Events& events);
/// Adds a new rock at the nose, if the ship can make one now. It gives null if not.
Rock* make_rock(World& world, Ship& ship);
/// Turns a hostile shot into the player's, which flies back the way that it came.
void send_back(World& world, const Ship& ship, Shot& shot, float damage, Events& events);
/// The backhand's work, in each tick for which a rig reaches out.
void send_shots_back(World& world, const Ship& ship, Events& events);
/// Starts the wait of the tractor, or of one claw.
void start_wait(const World& world, Ship& ship, std::uint8_t claw);
/// Gives a held rock the move toward its place, as fast as it can be drawn.
void draw_toward(const World& world, const Ship& ship, Rock& rock, Vec2 place);

// throws.cpp
/// How far ahead a ship's throws meet: at the nearest enemy in its sights, or else at its usual focus. It is
/// 0 for a ship whose throws go straight on.
float focus_of(const World& world, const Ship& ship);
/// Sends a rock off hot.
void release_rock(World& world, const Ship& ship, Rock& rock, EntityId chain, Events& events);
/// Releases a rock, with whatever the ship's upgrades send along.
void throw_rock(World& world, const Ship& ship, Rock& rock, EntityId chain, Events& events);
/// The recoil, the wait and the count of a throw of this rock.
void finish_throw(World& world, Ship& ship, const Rock& rock);
/// Counts a throw, a swing that hits or a charge, and fires what the ship's upgrades send with one.
void count_throw(World& world, Ship& ship);
/// What a thrown rock does in each tick of its flight.
void fly_thrown(World& world, Rock& rock, Events& events);
/// What a ship's upgrades add to each hit of a rock that it threw.
void deliver_payload(World& world, const Ship& ship, Hit hit, EntityId struck, Events& events);
/// Leaves a flame now and then, for something that flies hot with a trail that burns for `seconds`.
void leave_fire(World& world, const Ship& ship, Vec2 place, float seconds);

// collisions.cpp
void strike(World& world, Obstacle obstacle, const Hit& hit, Events& events);

// rigs/claws.cpp
void work_claws(World& world, Ship& ship, const Command& command, Events& events);
void carry_in_claws(World& world, const Ship& ship);
/// The rock in a claw, or null. Claw 0 is on the right, and has the tractor's button.
const Rock* rock_in_claw(const World& world, const Ship& ship, std::uint8_t claw);

// rigs/tether.cpp
void work_tether(World& world, Ship& ship, const Command& command, Events& events);
void whirl_rocks(World& world, const Ship& ship);
/// The rock on a tether has met something.
void smash(World& world, Ship& ship, const Rock& rock, Obstacle obstacle, Vec2 point, Events& events);

// rigs/bat.cpp
void work_bat(World& world, Ship& ship, const Command& command, Events& events);
/// Whether a swing would meet something of this radius at this place.
bool is_in_swing(const World& world, const Ship& ship, Vec2 place, float radius);

// rigs/turret.cpp
/// The direction of a ship's thrust, in radians. Only a turret's differs from its nose's.
float course_of(const World& world, const Ship& ship);
void steer_turret(const World& world, Ship& ship, const Command& command, Events& events);

// rigs/ram.cpp
void work_ram(World& world, Ship& ship, const Command& command, Events& events);
/// Steers a ram that is charging.
void steer_charge(const World& world, Ship& ship, const Command& command);
/// A ram that is charging has met something.
void charge_into(World& world, Ship& ship, Obstacle obstacle, Vec2 point, Events& events);
/// How far a ram has wound up, from 0 to 1.
float wind_of(const World& world, const Ship& ship);
/// The speed at which a ram would set off now, in field units a second.
float charge_speed(const World& world, const Ship& ship);

} // namespace kw::crossing
