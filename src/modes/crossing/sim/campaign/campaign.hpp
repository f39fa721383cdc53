// The campaign: the director that leads from Mars to Jupiter, through waves, cards and bosses.
#pragma once

#include "modes/crossing/sim/campaign/events.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {

extern const Director campaign;

inline int waves_in_a_crossing(const World& world) {
    return waves_in_a_region *
           (world.rules.routes ? route_steps : static_cast<int>(world.content().regions.size()));
}

/// How many regions of this crossing lie behind the wave of this number.
inline int step_of(const World& world, int number) {
    return (number - 1) % waves_in_a_crossing(world) / waves_in_a_region;
}

inline const Region& current_region(const World& world) {
    return world.content().regions[world.wave.region];
}

/// Whether the run has gone on from Jupiter, to the region that is only a boss.
inline bool is_beyond_jupiter(const World& world) {
    return world.rules.routes && current_region(world).step > route_steps;
}

/// How many regions of this crossing lie behind the present wave.
inline int steps_behind(const World& world) {
    return is_beyond_jupiter(world) ? route_steps : step_of(world, world.wave.number);
}

// waves.cpp
void begin_wave(World& world, int number, Events& events);
/// Begins a wave in this region, whatever the route would have.
void begin_wave_in(World& world, std::size_t region, int number, Events& events);
/// The record of a wave that is not a boss's.
const WaveType& wave_type(const World& world);
/// Ticks that the wave may take before the hunters come.
int par_time(const World& world);
/// Whether an enemy that the wave waits for is on the field, or about to be.
bool has_opponents(const World& world);

// arrivals.cpp
bool has_groups_to_send(const World& world);
void send_boss(World& world, Events& events);
/// Sends all that is due: the wave's groups, rocks to throw, hunters, and what danger adds.
void send_arrivals(World& world, Events& events);

// crew.cpp
/// How many players there are beyond two.
int extra_crew(const World& world);
/// What those players add together, if the third adds this much.
float for_extra_crew(const World& world, float each);
/// What they add to the lives at the start, and to the limit on them.
int extra_lives(const World& world);
/// Gives a life for each wreck, so that nobody among three or four watches for longer than a wave.
void rescue_wrecks(World& world);
/// Three or four ships all make for the same ore. This keeps them from hiding each other.
void ease_ships_apart(World& world);

// danger.cpp
/// The level of danger of the run, from 0.
std::size_t danger_level(const World& world);
Pressure pressure_of(const World& world);

// routes.cpp
/// Places among the regions.
using Offers = Pool<std::uint8_t, 2>;
/// The regions that can be entered when this many lie behind. With two, the map gives the choice.
Offers regions_offered(const World& world, int behind);
/// The region of a wave. Any step up to it that no player has chosen is added to the route.
std::size_t route_to(World& world, int number);
/// Whether the map follows the cards of this wave.
bool map_is_due(const World& world);
/// The region that a win may go on to, if the danger is high enough.
std::optional<std::uint8_t> region_beyond(const World& world);

// sweep.cpp
/// Ticks by which the groups' clock runs in this tick. It hurries over a field with little on it.
int script_speed(const World& world);
/// Whether so little is left of a wave with no boss that it should be swept up.
bool is_ready_to_sweep(const World& world);
void begin_sweep(World& world, Events& events);
/// Breaks the rocks that the ring has reached, and draws all ore to the ships.
void run_sweep(World& world, Events& events);
/// Radius of the ring, this many ticks after the wave was cleared.
float sweep_radius(const World& world, float age);

// dealing.cpp
/// Gives a ship new upgrades to choose from, in place of those that it has.
void deal(const World& world, Ship& ship);
/// Gives a ship the keystones of the boss that has just fallen. It returns false if there are none.
bool deal_keystones(const World& world, Ship& ship);
/// Banishes the chosen card, and deals another in its place.
void banish_card(const World& world, Ship& ship);
bool holds_keystones(const World& world, const Hand& hand);

// interludes.cpp
/// The choices at Jupiter, in the order of their cards.
enum class Landing : std::uint8_t { land, carry_on, beyond };
/// Goes on from the rest after a wave, or from a hand that every player has taken from.
void move_on(World& world, Events& events);
inline bool has_shared_choice(const World& world) {
    return world.wave.phase == Phase::map || world.wave.phase == Phase::landing;
}
/// How many choices the players share, on the map or at Jupiter.
int shared_choices(const World& world);
/// Acts on the shared choice that this ship's player has made.
void take_shared_choice(World& world, const Ship& ship, Events& events);
/// One tick of the landing.
void run_ending(World& world, bool skipped, Events& events);
inline constexpr int ending_skippable = 180;  ///< Ticks of the landing before fire skips it.
inline constexpr int ending_touchdown = 1020; ///< Ticks of the landing before the ships are down.
inline constexpr int ending_length = 1440;

// choosing.cpp
void choose(World& world, const Commands& commands, Events& events);
/// What the button beside a hand does. The cursor reaches it as it would one more card.
enum class HandButton : std::uint8_t { none, banish, refuse, last = refuse };
HandButton button_of(const World& world, const Hand& hand);
/// The tractor deals new cards when it has been held for this many ticks. Its key may also be the one that
/// selects in menus, so a tap does not.
inline constexpr int reroll_hold = 60;

} // namespace kw::crossing
