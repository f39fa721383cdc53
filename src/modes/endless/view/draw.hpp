#pragma once

#include "modes/endless/sim/world.hpp"
#include "modes/presentation.hpp"

namespace kw::endless {

/// White lines with little glow, on grey.
Look look(const Tuning& tuning);

/// Gives each event of the last tick its debris and sound.
void present(const World& world, const Events& events, Presentation& presentation);

void draw(const World& world, const View& view, Frame& frame);

/// A whole number in seven-segment digits of this size, from its top left corner.
void draw_digits(Layer& layer, std::int64_t number, Vec2 corner, Vec2 size, const Pen& pen);

} // namespace kw::endless
