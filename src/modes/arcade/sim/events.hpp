// Arcade's own events, beside the common ones. A `beat`'s variant is which of the two it is.
#pragma once

#include "engine/sim/event.hpp"

namespace kw::arcade::event_kind {

using namespace kw::event_kind;

inline constexpr EventKind rock_crash{"rock_crash"}; ///< Into a ship or a saucer.
inline constexpr EventKind saucer_warning{"saucer_warning"};
inline constexpr EventKind saucer_arrive{"saucer_arrive"};
inline constexpr EventKind saucer_leave{"saucer_leave"};
inline constexpr EventKind saucer_fire{"saucer_fire"};
inline constexpr EventKind saucer_hit{"saucer_hit", {.rumble = 0.55f, .counts_as_hit = true}}; ///< By a shot.
inline constexpr EventKind saucer_crash{"saucer_crash"}; ///< Into a ship or a rock.

} // namespace kw::arcade::event_kind
