// The particle presets that modes share. A mode may define more of its own.
#pragma once

#include "engine/draw/particles.hpp"

namespace kw::presets {

// clang-format off
inline constexpr Emitter sparks{
    .count = 9, .speed = {50, 280}, .life = {0.2f, 0.6f}, .drag = 3.2f, .inherit = 0.3f,
    .length = {8, 1}, .first = Ink::shot, .last = Ink::flame};

inline constexpr Emitter dust{
    .count = 6, .distance = 6, .speed = {10, 70}, .life = {0.6f, 1.3f}, .drag = 1, .inherit = 0.6f,
    .length = {1.5f, 0}, .first = Ink::rock, .last = Ink::faint};

inline constexpr Emitter graze{
    .count = 4, .speed = {20, 90}, .life = {0.15f, 0.4f}, .drag = 4,
    .length = {3, 0}, .first = Ink::text, .last = Ink::faint};

inline constexpr Emitter muzzle{
    .count = 3, .cone = 1.1f, .speed = {70, 190}, .life = {0.05f, 0.12f}, .drag = 6,
    .length = {5, 1}, .first = Ink::shot, .last = Ink::shot};

inline constexpr Emitter embers{
    .count = 110, .stream = true, .cone = 0.55f, .speed = {70, 170}, .life = {0.25f, 0.7f}, .drag = 2.2f,
    .inherit = 0.55f, .length = {3.5f, 0}, .first = Ink::shot, .last = Ink::flame};

inline constexpr Emitter blast{
    .count = 90, .speed = {50, 460}, .life = {0.35f, 1.2f}, .drag = 2.6f, .inherit = 0.25f,
    .length = {13, 1}, .first = Ink::text, .last = Ink::ship};

inline constexpr Emitter cinders{
    .count = 40, .speed = {50, 150}, .life = {0.8f, 1.7f}, .drag = 0.9f, .spin = 9,
    .length = {4, 1}, .first = Ink::shot, .last = Ink::flame, .motion = Motion::gravitating, .pull = 70};

inline constexpr Emitter vortex{
    .count = 30, .distance = 4, .speed = {110, 230}, .life = {0.3f, 0.55f}, .drag = 1.5f,
    .length = {9, 1}, .first = Ink::text, .last = Ink::ship, .motion = Motion::spiral, .pull = 7};

inline constexpr Emitter gather{
    .count = 26, .distance = 75, .speed = {-90, -20}, .life = {0.2f, 0.4f},
    .length = {14, 3}, .first = Ink::text, .last = Ink::ship, .motion = Motion::homing, .pull = 25};

inline constexpr Emitter streaks{
    .count = 27, .speed = {120, 620}, .life = {0.25f, 0.75f}, .drag = 3.4f, .inherit = 0.2f,
    .length = {2, 0}, .first = Ink::shot, .last = Ink::flame, .stretch = 0.055f};

inline constexpr Emitter starburst{
    .count = 56, .distance = 8, .speed = {200, 950}, .life = {0.4f, 1.15f}, .drag = 2.9f, .inherit = 0.2f,
    .length = {3, 0}, .first = Ink::text, .last = Ink::flame, .stretch = 0.07f};

inline constexpr Emitter inrush{
    .count = 160, .stream = true, .distance = 330, .speed = {-260, -60}, .life = {0.45f, 0.8f},
    .length = {22, 4}, .first = Ink::faint, .last = Ink::text, .motion = Motion::homing, .pull = 9};
// clang-format on

} // namespace kw::presets
