// Text in the stroke font of assets/font.txt. All of it is UTF-8.
#pragma once

#include "engine/core/translation.hpp"
#include "engine/draw/frame.hpp"

namespace kw {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 12; ///< The height of a capital.
    Pen pen{};
    Align align = Align::left;
    float spacing = 1; ///< Factor on the usual gap between letters.
};

/// `anchor` is halfway up the capitals.
void draw_text(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style);

float text_width(std::string_view text, const TextStyle& style);

/// How many lines `take_wrapped_line` makes of `text`.
int count_wrapped_lines(std::string_view text, float width, const TextStyle& style);

/// Takes off `text` as many words as fit in `width`, and returns them. A word that is too long for a line is
/// broken. It allocates nothing.
std::string_view take_wrapped_line(std::string_view& text, float width, const TextStyle& style);

/// `style`, made smaller if `text` would be wider than `width`.
TextStyle shrunk_to_fit(std::string_view text, TextStyle style, float width);

/// Text that would have to shrink below this share of its size does better on two lines.
inline constexpr float least_shrink = 2.0f / 3;

/// Text on one line or two, and the style in which that fits.
struct FittedText {
    std::string_view first;
    std::string_view second; ///< Empty if the text keeps to one line.
    TextStyle style;
};

/// Shrinks text to the width of `room`. If that would take it below `least_shrink`, and the room's height
/// lets it be larger on two lines, it is broken at the space that is nearest to its middle.
FittedText fit_text(std::string_view text, const TextStyle& style, Vec2 room);

/// Draws what `fit_text` gives. Two lines stand above and below `anchor`.
void draw_fitted_text(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style, Vec2 room);

/// Whether the font has every character of `text`.
bool can_draw(std::string_view text);

} // namespace kw
