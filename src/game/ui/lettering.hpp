// Text and panels in the style of the menus.
#pragma once

#include "engine/draw/hud_parts.hpp"

#include <string>
#include <vector>

namespace kw {

/// Shrinks text that would not fit. Where there is room for two lines, `draw_fitted_text` does better.
void write_within(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style, float width);

/// All the lines that `take_wrapped_line` gives. There is always at least one.
std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style);

/// Small text needs a finer line and less glow than large.
TextStyle lettering(float size, Colour colour, Align align = Align::left);

/// Text on a dark patch, so that nothing drifting behind it makes it hard to read. It is never wider
/// than the page.
void draw_caption(Layer& layer, std::string_view text, Vec2 centre, Colour colour);

void draw_panel(Layer& layer, const Rect& rect, const Palette& palette);

} // namespace kw
