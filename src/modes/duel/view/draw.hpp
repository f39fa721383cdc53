#pragma once

#include "modes/duel/sim/match.hpp"
#include "modes/presentation.hpp"
#include "modes/trace.hpp"

namespace kw::duel {

void present(const Match& match, const Events& events, Presentation& presentation);
void draw(const Match& match, const View& view, Frame& frame);
Feedback feedback_of(const Match& match, const Presentation& presentation);
Trace trace_of(const Match& match);

} // namespace kw::duel
