#pragma once

#include "modes/mode.hpp"

namespace kw::duel {

std::vector<Feat> feats();
std::vector<Lesson> lessons();
/// Crossing's controls for the ship, with the catch among its lessons.
void fit_controls(const Tuning& tuning, std::size_t ship, ShipControls& controls);

} // namespace kw::duel
