// One tick of a bot's work, and the controls that it has.
#pragma once

#include "modes/crossing/sim/rigs.hpp"
#include "modes/duel/pilot/bot.hpp"

namespace kw::duel {

using crossing::Rig;

struct Cockpit {
    const Match& match;
    const Ship& ship;
    const Skill& skill;
    Mind& mind;
    const Round& round = match.round;
    const World& world = match.world();
    const Fighter& fighter = round.fighters[ship.player];
    Plan& plan = mind.plan;
    Rig rig = world.type(ship).rig;
    const Rock* held = held_rock(world, ship.id());
    Command command{};

    // cockpit.cpp
    /// Another ship as the bot last saw it, moved on by its speed to where it should be now.
    Sighting seen(std::size_t player) const;
    Vec2 offset_to(Vec2 place) const { return world.offset(ship.body.position, place); }
    float distance_to(Vec2 place) const { return glm::length(offset_to(place)); }
    bool is_foe(const Ship& other) const { return other.alive && round.are_foes(other.player, ship.player); }
    /// Turns toward a direction. It gives the angle that is left, in radians.
    float face(Vec2 dir);
    /// Flies round the walls to a place, and coasts to a stop there.
    void go_to(Vec2 place);
    /// The button that keeps its hold of a rock, or winds up its charge.
    Action holding_button() const;
    /// Holds a button down.
    void hold(Action action) { command.held.add(action); }
    /// Presses a button afresh. If it was down, that takes a tick with it up, and this gives false.
    bool press(Action action);
    /// Whether the ring will have left a place outside, this many seconds from now.
    bool will_burn(Vec2 place, float seconds) const;
};

// aiming.cpp
/// The direction for a rock of this radius to reach a place, straight or off one wall, within `range`.
std::optional<Vec2> aim_at(const Cockpit& bot, Vec2 from, Vec2 place, float radius, float range);
/// Flies to some place that has a clear way to the mark, from about this distance.
void go_to_station(Cockpit& bot, Vec2 mark, float distance);
/// Where to aim at a foe, with something that flies at this speed.
Vec2 lead_on(const Cockpit& bot, const Sighting& foe, float speed);

// defence.cpp
/// Catches or dodges what is coming. It gives false if nothing is.
bool defend(Cockpit& bot);
/// Steers away from a live wall that the ship is about to hit. It gives false if there is none.
bool avoid_harm(Cockpit& bot);
/// What a bot with no rock does about a foe who has one.
void stand_off(Cockpit& bot, const Sighting& foe);
/// Fires at the foe if it is in the sights.
void use_gun(Cockpit& bot, const Sighting& foe);
/// A place to back off to, from a foe who is too near for a throw or a catch.
std::optional<Vec2> room_from(const Cockpit& bot, Vec2 foe);
float gun_range(const Cockpit& bot);

// attack.cpp
/// What a bot throws at.
struct Mark {
    Vec2 place{};
    bool is_urgent = false; ///< The bot throws from any distance, as soon as it can.
    float run_up = 0;       ///< The distance within which a throw would do it no harm.
};
/// Carries a held rock toward the mark, and throws it.
void deliver(Cockpit& bot, const Mark& mark);
/// Goes to a loose rock, and takes it. A bat or a ram drives it at the mark instead.
void fetch(Cockpit& bot, const Rock& rock, const Mark& mark);
void play_last_ship(Cockpit& bot);

// ball_play.cpp
void play_goals(Cockpit& bot);

} // namespace kw::duel
