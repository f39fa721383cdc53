#pragma once

#include "game/session/replay_viewer.hpp"

namespace kw {

/// The share of the replay at a point over the timeline.
float timeline_share(const Rect& bar, Vec2 point);

void draw_timeline(const ReplayViewer& viewer, const Rect& bar, const Palette& palette, Layer& layer);

} // namespace kw
