#pragma once

#include "modes/presentation.hpp"
#include "modes/trials/sim/trial.hpp"

namespace kw::trials {

void present(const Trial& trial, const Events& events, Presentation& presentation);
void draw(const Trial& trial, const View& view, Frame& frame);

} // namespace kw::trials
