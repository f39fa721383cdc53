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

/// Takes off `text` as many words as fit in `width`, and returns them. A word that is too long for a line is
/// broken. It allocates nothing.
std::string_view take_wrapped_line(std::string_view& text, float width, const TextStyle& style);

/// Whether the font has every character of `text`.
bool can_draw(std::string_view text);

} // namespace kw
