#pragma once

#include "modes/arcade/sim/world.hpp"

namespace kw::arcade {

void launch_ships(World& world, std::size_t players, Events& events);

/// Flight, gun and hyperspace for the ships in play, and the return of lost ones.
void fly_ships(World& world, const Commands& commands, Events& events);

void wear_off_protection(World& world);

void lose_ship(World& world, Ship& ship, Events& events);

/// Adds to the score, and gives the extra lives that it earns.
void award(World& world, int points, Events& events);

} // namespace kw::arcade
