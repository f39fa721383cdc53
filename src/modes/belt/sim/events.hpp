// Belt's own events, beside the common ones.
#pragma once

#include "engine/sim/event.hpp"

namespace kw::belt::event_kind {

using namespace kw::event_kind;

inline constexpr EventKind chain_link{"chain_link"}; ///< A cut by a hot piece, a bomb or a shield.
inline constexpr EventKind chain_ended{"chain_ended"};
inline constexpr EventKind bomb_ready{"bomb_ready"};

} // namespace kw::belt::event_kind
