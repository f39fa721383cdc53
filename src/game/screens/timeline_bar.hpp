#pragma once

#include "game/session/replay_viewer.hpp"
#include "game/ui/page.hpp"

#include <span>

namespace kw {

/// The share of the replay at a point over the timeline.
float timeline_share(const Rect& bar, Vec2 point);

void draw_timeline(const ReplayViewer& viewer, const Rect& bar, const Palette& palette, Layer& layer);

/// "Play" while the replay is paused, and otherwise "Pause".
const char* pause_button_words(bool is_paused);

/// Such as "x0.5".
Label speed_words(const ReplayViewer& viewer);

/// Fits a row of buttons into a strip. Each is as wide as its label needs, and they share what is left over.
/// Labels that would not fit all shrink alike.
void place_buttons(std::span<Item> buttons, const Rect& strip, float text_size);

} // namespace kw
