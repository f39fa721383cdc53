// What every mode's HUD is made of. What passes behind a backing or a plate shows only as a ghost: the text
// stays clear, and a threat is never quite lost.
#pragma once

#include "engine/draw/font.hpp"

namespace kw {

/// A row of slanted cells, 6 apart from the middle of its `left` end, and lit up to a share.
void draw_meter(Layer& layer, Vec2 left, int cells, float share, Colour colour);

/// A patch of the field's own colour, with soft edges.
void draw_backing(Layer& layer, const Rect& area, Colour paper = {}, float strength = 1);
void draw_backed_text(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style,
                      Colour paper = {});

inline constexpr float line_pitch = 1.65f; ///< From one wrapped line to the next, in sizes of the text.

/// Draws text in lines that fit `width`. Returns the y at which a next line would go.
float draw_wrapped_text(Layer& layer, std::string_view text, Vec2 top, float width, const TextStyle& style);

/// A dark panel with two corners cut off, and an edge of this colour.
void draw_plate(Layer& layer, const Rect& area, Colour edge);

/// One lesson's line at the foot of the page. Its text is already translated.
struct LessonLine {
    std::string_view keys;
    std::string_view words;
    std::size_t player = 0;  ///< The player whose colour the keys have.
    std::size_t column = 0;  ///< The part of the page's width that the line is centred in, from 0.
    std::size_t columns = 1; ///< The count of equal parts of the page's width.
};

/// At the foot of the page: its keys in a cap, and then its words.
void draw_lesson(Layer& layer, const LessonLine& lesson, const Palette& palette);

/// Cross hairs. `place` is on the full page, whatever the layer shows.
void draw_pointer(Layer& layer, Vec2 place, Colour colour);

/// A number that runs up to its value over a moment. It drops at once.
class Counter {
public:
    /// Call this on every tick. The first call shows the value as it is.
    void count_to(std::int64_t value) {
        shown_ = shown_ && *shown_ < value ? *shown_ + (value - *shown_ + 13) / 14 : value;
    }

    /// `value` is what to show if it has not been counting.
    std::int64_t shown(std::int64_t value) const { return shown_.value_or(value); }

private:
    std::optional<std::int64_t> shown_;
};

/// A box with two of its corners cut, the shape of every panel and highlight.
Outline cut_box(const Rect& rect, float cut);

} // namespace kw
