// Duel's own events, beside those of Crossing's field. A catch in flight is a `caught`, or for a bat or a ram
// a `thrown`, and then a `returned`.
#pragma once

#include "modes/stage/sim/staged_world.hpp"

namespace kw::duel::event_kind {

using namespace staging::event_kind;

inline constexpr EventKind round{"round"}; ///< A countdown begins. `variant` is the round's number, from 1.
inline constexpr EventKind go{"go"};
inline constexpr EventKind window{"window"}; ///< A press has opened the window for a catch.
/// A throw was caught in time. `returns` is the length of the rally. `name` is "ram" for a parried charge.
inline constexpr EventKind returned{"returned", {.rumble = 0.5f}};
inline constexpr EventKind pass{"pass", {.rumble = 0.2f}}; ///< A team mate's throw was caught.
inline constexpr EventKind miss{"miss"};                   ///< The window has closed on empty hands.
inline constexpr EventKind rally_lost{"rally_lost"};       ///< A caught rock was held until it cooled.
inline constexpr EventKind bump{"bump", {.rumble = 0.15f}};
inline constexpr EventKind shove{"shove",
                                 {.rumble = 0.25f}}; ///< `player` was hit by a shot, or by a harmless "rock".
/// `player` has lost a held rock. `name` is "shot", "rock" or, for a ball that was carried too long, "time".
inline constexpr EventKind knocked_loose{"knocked_loose", {.rumble = 0.4f}};
inline constexpr EventKind disarmed{"disarmed"}; ///< `player` has shot a rock out of a foe's hold.
/// `player` has destroyed the ship of the player `variant`. `name` is "throw", "bank" or "charge".
inline constexpr EventKind knockout{"knockout", {.rumble = 0.5f}};
inline constexpr EventKind gust{"gust", {.rumble = 0.1f}}; ///< From a player who is out.
inline constexpr EventKind closing{"closing"};             ///< The arena begins to close in.
/// `player` touched the ball last, and `variant` is the side that has scored. `name` is "own" for an own
/// goal.
inline constexpr EventKind goal{"goal", {.rumble = 0.6f}};
/// One for each player of the side. `name` is "clean" if that ship was never hit.
inline constexpr EventKind round_won{"round_won", {.is_decisive = true}};
inline constexpr EventKind round_drawn{"round_drawn", {.is_decisive = true}};
inline constexpr EventKind replay{"replay"}; ///< The slow motion begins.
/// An event that happens again in the slow motion. It is a copy, whose `name` is that of the first one's
/// kind.
inline constexpr EventKind echo{"echo"};
inline constexpr EventKind cards{"cards"};
/// One for each player of the side. `name` is the game.
inline constexpr EventKind match_won{"match_won", {.rumble = 0.6f}};
inline constexpr EventKind honour{"honour"}; ///< A win was special. `name` is the feat that says how.

} // namespace kw::duel::event_kind
