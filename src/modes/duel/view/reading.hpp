// What the picture, the sound and the trace all read from a match.
#pragma once

#include "engine/draw/look.hpp"
#include "modes/duel/sim/match.hpp"

namespace kw::duel {

/// A foe's throw or charge, as one ship sees it.
struct Threat {
    Vec2 offset{}; ///< From the ship to it.
    float gap = 0; ///< From its edge to the ship's circle of catching, in field units. Inside, it is below 0.
    float last_gap = 0; ///< The gap one tick ago.
    float urgency = 0;  ///< From 0, while it is far off or going wide, to 1 as it arrives.
};

Pool<Threat, 12> threats_to(const Round& round, const Ship& ship);
/// Its urgency is 0 if nothing is coming.
Threat worst_threat_to(const Round& round, const Ship& ship);

/// The player who holds a rock, or else the one who threw it last.
std::size_t owner_of(const World& world, const Rock& rock);
/// The rock that has been returned most, or null if there is no rally.
const Rock* rally_rock(const World& world);

/// The radius at which a ship's shield is drawn, counting from 0 for the innermost.
inline float shield_radius(int shield) {
    return 31 + 4 * static_cast<float>(shield);
}

/// A side has the colour of its first player.
inline Ink side_ink(const Round& round, std::size_t player) {
    return ship_ink(round.side_of(player));
}
/// Whether a side is a team of two.
inline bool has_two(const Round& round, std::size_t side) {
    return round.teams && side + 2 < round.world().ships.size();
}
std::size_t count_of_sides(const Round& round);
/// Whether the player's next win takes the match.
bool has_match_point(const Match& match, std::size_t player);
/// Whether anybody's does.
bool is_match_point(const Match& match);

/// The round's age for the ring and the goals, which stop closing at the decision. `alpha` is as a view's.
float closing_clock(const Round& round, float alpha = 1);
/// Seconds since the arena began to close in. It is below 0 until then.
float seconds_closing(const Round& round);

/// Whether a throw is coming at a person who has caught none yet in this match.
inline bool needs_coaching(const Match& match, const Ship& ship) {
    return ship.alive && !match.bots[ship.player] && match.figures[ship.player].catches == 0 &&
           worst_threat_to(match.round, ship).urgency > 0;
}

} // namespace kw::duel
