// Belt's own events, beside the common ones.
#pragma once

#include "engine/sim/event.hpp"

namespace kw::belt::event_kind {

using namespace kw::event_kind;

inline constexpr EventKind chain_link{"chain_link"}; ///< A cut by a hot piece, a bomb or a shield.
inline constexpr EventKind chain_ended{"chain_ended"};
inline constexpr EventKind bomb_ready{"bomb_ready"};
inline constexpr EventKind charged{"charged", {.rumble = 0.12f}};
inline constexpr EventKind vein{"vein"};
inline constexpr EventKind vein_gone{"vein_gone"};
inline constexpr EventKind gold{"gold"}; ///< A link inside a vein.
inline constexpr EventKind heat_rises{"heat_rises"};
inline constexpr EventKind finale{"finale"};

} // namespace kw::belt::event_kind
