// Convex outlines, and cutting them.
#pragma once

#include "engine/core/geometry.hpp"
#include "engine/sim/event.hpp"

namespace kw {

inline constexpr std::size_t most_corners = 12;

float area_of(const Outline& outline);

/// The outline of an uncut rock of radius 1: its area is that of the circle.
const Outline& whole_outline(EntityId id);

struct Slice {
    Outline outline{}; ///< About its own centre of mass,
    Vec2 centre{};     ///< which lies here in the parent.
    float area = 0;
};

/// Cuts a convex outline, whose centre of mass is the origin, along a line. The line is moved inward if a
/// part would have under a quarter of the area. The first part lies toward `perpendicular(way)`.
std::array<Slice, 2> cut(const Outline& outline, Vec2 point, Vec2 way);

} // namespace kw
