// One tick of flight among fixtures. It changes nothing but the body, so the aiming arrows use it too.
#pragma once

#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

/// How far a walled field's walls are from its edges, in field units.
inline constexpr float border_inset = 5;

enum class Flier : std::uint8_t { ship, charging_ship, rock, held_rock, enemy, shot, ore };

/// A bounce from a fixture, or a way through a portal.
struct Touch {
    std::size_t fixture = 0; ///< Its place among the fixtures.
    Vec2 point{};            ///< Where they touched, or where the body left the portal.
    Vec2 normal{};           ///< Direction away from the fixture.
    float speed = 0;         ///< How fast they met, in units a second.
};
using Touches = Pool<Touch, 4>;

/// Whether a fixture of this kind is solid to the flier.
bool stops(FixtureKind kind, Flier flier);

/// As `drift`, for a circle of this radius. Each contact is solved exactly, and the flight goes on from it.
/// A shot ends its flight where it is stopped.
Touches fly_among(const World& world, Body& body, Flier flier, float radius);

/// The share of a move after which it crosses a line, if it does. `from` is taken from the line's centre.
std::optional<float> crossing_of(Vec2 from, Vec2 move, Vec2 half);

} // namespace kw::crossing
