// What the screen of a trial draws over a frame that the run has drawn.
#pragma once

#include "game/screens/local_players.hpp"
#include "game/session/stage_visit.hpp"

namespace kw {

/// The ships of the player's best and of a sent ghost, as they were at this moment of their own tries.
void draw_trial_ghosts(const StageVisit& visit, const PlaySession& session, Frame& frame);

/// The plate that shows while a try waits for its first press: the title, the goal, the hint and the
/// controls. It lies where it hides least.
void draw_briefing(const Services& services, const StageVisit& visit, const PlaySession& session,
                   const LocalPlayers& local, Layer& layer);

/// The button on a touch screen that starts the stage again. It is across the screen from Pause.
TouchButton again_button(const Services& services, const PlaySession& session);
void draw_again_button(const TouchButton& button, const Palette& palette, Layer& layer);

} // namespace kw
