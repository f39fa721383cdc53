#pragma once

#include "engine/draw/backdrop/theme.hpp"

namespace kw::belt {

/// One for each third of a run. They keep away from orange and green, which mean heat and ore.
// clang-format off
inline constexpr std::array<Theme, 3> themes{{
    {.rock = {0.56f, 0.69f, 1}, .rock_share = 0, .floor = {0.15f, 0.42f, 1}, .sky = {0.08f, 0.22f, 1}, .clouds = {0.1f, 0.75f, 0.95f},
     .planet = {.place = {800, 360}, .radius = 190, .tilt = -0.32f, .rings = 1, .bands = 1}, .weave = {0.8f, 0.8f}},
    {.rock = {0.62f, 0.85f, 1}, .floor = {0.45f, 0.3f, 1}, .sky = {0.28f, 0.1f, 1}, .clouds = {0.35f, 0.5f, 1},
     .planet = {.place = {780, 370}, .radius = 205, .tilt = -0.34f, .rings = 1, .bands = 1}, .weave = {0.8f, 0.8f}},
    {.rock = {0.78f, 0.82f, 1}, .floor = {0.8f, 0.25f, 0.85f}, .sky = {0.45f, 0.08f, 0.7f}, .clouds = {1, 0.3f, 0.5f},
     .planet = {.place = {760, 380}, .radius = 220, .tilt = -0.36f, .rings = 1, .bands = 1}, .weave = {0.8f, 0.8f}},
}};
// clang-format on

} // namespace kw::belt
