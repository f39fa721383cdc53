#pragma once

#include "game/session/play_session.hpp"

namespace kw {

/// The line at the top of the HUD: the lead over a ghost, the score to beat, or why the run is not scored.
void draw_standing(const PlaySession& session, Frame& frame);

} // namespace kw
