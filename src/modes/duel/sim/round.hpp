// One round of a duel: Crossing's field in an arena, and what makes its ships rivals. Timers are in ticks.
#pragma once

#include "modes/crossing/sim/bouncing.hpp"
#include "modes/duel/sim/events.hpp"
#include "modes/duel/sim/rules.hpp"

namespace kw::duel {

using crossing::Rock;
using crossing::Ship;
using crossing::World;

inline constexpr float ship_radius = 16; ///< A ship is this circle to rocks, shots and other ships.

/// What a duel knows about a ship, beside what Crossing does.
struct Fighter {
    Actions held{};        ///< The buttons that were down in the last tick.
    int window = 0;        ///< Ticks for which a throw that comes in reach is caught.
    int recovery = 0;      ///< Ticks after a miss until a press can open the window again.
    std::uint8_t claw = 0; ///< The claw whose button opened the window.
    float burn = 0;        ///< Share of a hit that the ship has taken from being outside the ring.
    int comeback = 0;      ///< In Goals, ticks until a lost ship comes back.
    int gust_wait = 0;     ///< Ticks until a player who is out can blow again.
    bool banked = false;   ///< The last throw has bounced, or gone through a portal.
    bool was_hit = false;
    std::size_t start = 0; ///< The ship's start, as a place among the stage's things.
};

/// How a round has ended.
struct Decision {
    std::optional<std::size_t> side{}; ///< The side that has won. Empty for a draw.
    Vec2 place{};                      ///< Where the last hit landed, or the goal was scored.
    int age = 0;                       ///< The round's age at that moment.
};

/// A plain value, so that a copy is a snapshot.
struct Round {
    staging::StagedWorld staged;
    Rules rules;
    bool teams = false;
    std::array<Fighter, max_players> fighters{};
    std::optional<std::uint8_t> last_touch{}; ///< In Goals, the player who last held, threw or shot the ball.
    std::optional<Decision> decision{};

    const World& world() const { return staged.world; }
    World& world() { return staged.world; }
    const Stage& stage() const { return *staged.stage; }
    int age() const { return staged.world.tick; }
    bool is_goals() const { return stage().goal == Goal::goals; }

    /// A side is a player, or with teams the first player of a team.
    std::size_t side_of(std::size_t player) const { return teams ? player % 2 : player; }
    bool are_foes(std::size_t a, std::size_t b) const { return side_of(a) != side_of(b); }
    bool is_ball(const Rock& rock) const { return is_goals() && rock.kind == crossing::RockKind::iron; }
};

/// Whether a rock is a throw in flight, which can destroy a ship or be caught.
inline bool is_throw(const Rock& rock) {
    return rock.present() && rock.hot() && rock.heat.thrown;
}

// round.cpp
/// One tick. After the decision the field drifts on, and no ship is harmed.
void step(Round& round, const Commands& commands, Events& events);
std::uint64_t hash_of(const Round& round);
/// Puts a ship at its start, with its shields.
void launch(Round& round, Ship& ship);

// sight.cpp
/// Whether a circle could fly from a place along `span`, and meet no fixture that stops it and no portal.
bool is_way_clear(const World& world, Vec2 from, Vec2 span, float radius = 0,
                  crossing::Flier flier = crossing::Flier::rock);
/// The share of the last tick after which two bodies came within `reach` of each other, if they did.
std::optional<float> met_within(const World& world, const Body& a, const Body& b, float reach);

// catching.cpp
void work_windows(Round& round, const Commands& commands, Events& events);
void catch_throws(Round& round, Events& events);
/// Radius of the circle round a ship that a throw must touch to be caught.
float catch_reach(const Round& round, const Ship& ship);
int window_ticks(const Round& round, const Ship& ship);
int recovery_ticks(const Round& round, const Ship& ship);

// throws.cpp
/// The foe that a throw of this player's, at this place and on this course, curves toward. It may be null.
const Ship* quarry_of(const Round& round, std::size_t player, Vec2 place, Vec2 course);
/// How fast a player's throw curves, in radians a second.
float curve_of(const Round& round, std::size_t player, int returns);
/// Whether a throw that has been returned this often goes through shields.
bool pierces(const Round& round, int returns);
/// How far a throw must fly before it can do harm. It falls to 0 as the arena closes, which leaves no room.
float run_up(const Round& round);
/// Whether a rock is a throw that would harm a foe now. It needs a run-up, so that every hit could have been
/// seen coming, and in its last ticks it has slowed too much.
bool is_dangerous(const Round& round, const Rock& rock);
void steer_throws(Round& round);
/// Gives a throw that has just left a ship the heat of its kind, and notes who made it.
void note_throws(Round& round, const Events& events, std::size_t from);
void land_throws(Round& round, Events& events);
/// A charging ram is safe from the arena, but not from a foe.
bool can_be_hit(const Round& round, const Ship& ship);
/// `how` names the knockout, if the ship is destroyed.
void hit_ship(Round& round, std::uint8_t by, Ship& ship, Vec2 dir, int returns, std::string_view how,
              Events& events);
/// What a throw or a charge does that has had no run-up.
void shove_aside(Ship& ship, Vec2 push, Events& events);

// charges.cpp
/// A charge that is about to meet a loose rock ends there, and the rock flies on as the ram's throw.
void drive_rocks(Round& round, Events& events);
void land_charges(Round& round, Events& events);

// shoving.cpp
void land_shots(Round& round, Events& events);
void bump_ships(Round& round, Events& events);
/// `cause` names the event.
void knock_loose(Round& round, Rock& rock, Vec2 velocity, std::string_view cause, Events& events);

// outs.cpp
/// Flies the players who are out, as wisps, or in Goals brings their ships back. A wisp has its ship's body.
void fly_outs(Round& round, const Commands& commands, Events& events);

// closing.cpp
/// The round's age at which the arena begins to close in.
int closing_age(const Round& round);
/// How far the arena has closed at an age of the round, from 0 to 1.
float closed_share(const Round& round, float age);
/// In Last ship, the radius of the ring round the middle of the field, outside which ships burn.
float ring_radius(const Round& round, float age);
void close_in(Round& round, Events& events);

// ball.cpp
/// The zone that a side defends.
const crossing::Fixture& goal_of(const Round& round, std::size_t side);
/// A goal's radius, which grows once the arena closes in.
float goal_radius(const Round& round, std::size_t side, float age);
void tend_ball(Round& round, Events& events);
std::optional<Decision> judge_goals(const Round& round, Events& events);

} // namespace kw::duel
