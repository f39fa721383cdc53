// Crossing's own events, beside the common ones. The variant of one about a rock is its RockKind, and of one
// about an enemy its EnemyKind.
#pragma once

#include "engine/sim/event.hpp"

namespace kw::crossing::event_kind {

using namespace kw::event_kind;

inline constexpr EventKind caught{"catch", {.rumble = 0.1f, .rumble_per_size = 0.06f}};
inline constexpr EventKind thrown{"throw", {.rumble = 0.2f, .rumble_per_size = 0.12f}};
inline constexpr EventKind swing{"swing", {.rumble = 0.15f}};        ///< A bat begins to swing.
inline constexpr EventKind charge{"charge", {.rumble = 0.4f}};       ///< A ram sets off.
inline constexpr EventKind whirl_hit{"whirl_hit", {.rumble = 0.3f}}; ///< The rock on a tether hits something.
inline constexpr EventKind strafe{"strafe"}; ///< A turret has turned well away from its course.
inline constexpr EventKind pulse{"pulse"};
inline constexpr EventKind graze{"graze"};
inline constexpr EventKind stolen{"stolen", {.rumble = 0.4f}};
inline constexpr EventKind chain_link{"chain_link", {.rumble = 0.25f}};
inline constexpr EventKind chain_ended{"chain_ended"};
inline constexpr EventKind rock_marked{"rock_marked"};
inline constexpr EventKind rock_crash{"rock_crash"}; ///< Broken by no shot and no chain.
inline constexpr EventKind fuse_lit{"fuse_lit"};
inline constexpr EventKind deflected{"deflected"};
inline constexpr EventKind lightning{"lightning"}; ///< `velocity` is the offset to where it struck.
inline constexpr EventKind enemy_marked{"enemy_marked"};
inline constexpr EventKind enemy_arrive{"enemy_arrive"};
inline constexpr EventKind enemy_warning{"enemy_warning"};
inline constexpr EventKind enemy_fire{"enemy_fire"};
inline constexpr EventKind enemy_hit{"enemy_hit"};
inline constexpr EventKind enemy_down{"enemy_down", {.rumble = 0.4f}};
inline constexpr EventKind boss_phase{"boss_phase"};
inline constexpr EventKind shield_back{"shield_back"};
inline constexpr EventKind multiplier{"multiplier"};
inline constexpr EventKind bounce{"bounce"}; ///< `name` is the fixture's, and `velocity` is away from it.
inline constexpr EventKind portal{"portal"}; ///< `position` is where something has come out.
inline constexpr EventKind switched{"switch", {.rumble = 0.3f}};
inline constexpr EventKind shot_stopped{"shot_stopped"};
inline constexpr EventKind guarded_hit{"guarded_hit"};
inline constexpr EventKind card_moved{"card_moved"};
inline constexpr EventKind reroll{"reroll"};
inline constexpr EventKind upgrade{"upgrade", {.rumble = 0.3f}};

} // namespace kw::crossing::event_kind
