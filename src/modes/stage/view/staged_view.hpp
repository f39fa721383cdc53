// What any mode shows of a stage, and tells scripts.
#pragma once

#include "modes/presentation.hpp"
#include "modes/stage/sim/staged_world.hpp"
#include "modes/trace.hpp"

namespace kw::staging {

/// The backdrop, and the effects and sounds of the field. The music is the mode's to play.
void present(const StagedWorld& staged, const Events& events, Presentation& presentation);

/// The stage's music, as it should be now. Its track is empty if the stage has none.
Music music_of(const StagedWorld& staged);

/// The field, with marks on what matters to the goal, and a wire from each switch to its doors.
void draw(const StagedWorld& staged, const View& view, Frame& frame);

Trace trace_of(const StagedWorld& staged);

} // namespace kw::staging
