// What tells the players' ships apart besides colour: a tail of each seat's own shape, and its number.
#pragma once

#include "modes/crossing/view/craft.hpp"

namespace kw::crossing {

/// The first seat has no tail, the second a fork, the third a hoop and the fourth a crossbar. A tail is only
/// drawn, and nothing can hit it.
void draw_tail_of_seat(Layer& layer, std::size_t player, const Outline& hull, Colour colour,
                       const Placement& where);

/// The seat's number, from 1, in a ring of this radius.
void draw_seat_number(Layer& layer, std::size_t player, Vec2 centre, float radius, Colour colour);

} // namespace kw::crossing
