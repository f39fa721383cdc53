// What joins the freestanding game in chip/ to the engine.
#pragma once

#include "modes/pocket/chip/game.hpp"
#include "modes/presentation.hpp"
#include "modes/world_simulation.hpp"

namespace kw::pocket {

Rules read_rules(const Tuning& tuning);

void step(Game& game, const Commands& commands, Events& events);
Status status_of(const Game& game);
Torus field_of(const Game& game);
ShipPose pose_of(const Game& game, std::size_t player);
Results results_of(const Game& game, const Status& ending);
std::uint64_t hash_of(const Game& game);
Trace trace_of(const Game& game);
Inspection inspection_of(const Game& game, const Rect& view);
Command autopilot(const Game& game, std::size_t player);
void present(const Game& game, const Events& events, Presentation& presentation);
void draw(const Game& game, const View& view, Frame& frame);

} // namespace kw::pocket
