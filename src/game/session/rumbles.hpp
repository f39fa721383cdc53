#pragma once

#include "engine/input/controls.hpp"
#include "game/run/run.hpp"

namespace kw {

/// Turns the last tick's events into rumbles, scaled by the player's `setting`. Each pad keeps its strongest.
void add_rumbles(const Run& run, const Controls& controls, float setting, Pool<Rumble, max_players>& rumbles);

} // namespace kw
