#pragma once

#include "game/session/replay_viewer.hpp"

namespace kw {

/// Where the timeline lies on the page.
inline constexpr Rect timeline_rect{{40, 470}, {984, 504}};

/// The share of the replay at a point over the timeline.
float timeline_share(Vec2 point);

void draw_timeline(const ReplayViewer& viewer, const Palette& palette, Layer& layer);

} // namespace kw
