// Where the cards are, for drawing them and for pointing at them.
#pragma once

#include "engine/sim/card_place.hpp"
#include "engine/sim/command.hpp"
#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

/// How many ships have cards. Each of them has a row.
std::size_t count_hands(const World& world);

/// Whether there are so many hands that each has only a low row.
inline bool has_low_rows(const World& world) {
    return count_hands(world) > 2;
}

/// One of a ship's cards, on a HUD's page of this size. On a page that large text has shrunk, it is a tab.
Rect card_area(const World& world, const Ship& ship, std::size_t index, Vec2 page);

/// The plate below a ship's tabs, which explains the chosen one.
Rect plate_area(const World& world, const Ship& ship, Vec2 page);

/// The height on the page of the line that names a ship's controls.
float prompt_height(const World& world, const Ship& ship, Vec2 page);

/// The height on the page of the heading above all the hands.
float heading_height(const World& world, Vec2 page);

/// The button to the right of a ship's cards.
Rect button_area(const World& world, const Ship& ship, Vec2 page);

/// One of the choices that the players share, on the map or at Jupiter.
Rect choice_area(const World& world, std::size_t index, Vec2 page);

/// The chart above those choices.
Rect chart_area(Vec2 page);

/// Where a pointer aims from, so that the director finds the card that it is on.
Vec2 pointer_origin(const World& world);

/// The cards and buttons that can still be chosen.
CardPlaces card_places(const World& world, Vec2 page);

} // namespace kw::crossing
