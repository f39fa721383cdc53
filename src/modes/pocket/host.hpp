// What joins the freestanding game in chip/ to the engine.
#pragma once

#include "modes/pocket/chip/game.hpp"
#include "modes/stage.hpp"
#include "modes/world_mode.hpp"

namespace kw::pocket {

inline constexpr int ticks_per_second = 30;

Rules read_rules(const Tuning& tuning);

void advance(Game& game, const Commands& commands, Events& events);
Status status_of(const Game& game);
Torus field_of(const Game& game);
std::uint64_t hash_of(const Game& game);
Trace trace_of(const Game& game);
Command fly_pilot(const Game& game, std::size_t player);
void show(const Game& game, const Events& events, Stage& stage);
void view(const Game& game, const Stage& stage, float alpha, Frame& frame);

} // namespace kw::pocket
