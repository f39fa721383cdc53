// The cards on which modes offer upgrades, and the banners with which they name a wave or a place.
#pragma once

#include "engine/draw/hud_parts.hpp"

namespace kw {

/// The area of this size whose top edge has its middle at `top`.
inline Rect hanging_from(Vec2 top, Vec2 size) {
    return {top - Vec2{size.x / 2, 0}, top + Vec2{size.x / 2, size.y}};
}

/// Centred text, which is bolder at the size of a title.
inline TextStyle card_text(Colour colour, float size) {
    return {size, {colour, size > 12 ? 1 : 0.8f, size > 12 ? 0.5f : 0}, Align::centre};
}

/// A plate with centred lines of text. Each `y` is measured down from its top, in units of the page.
struct Card {
    Layer& layer;
    const Palette& palette;
    Rect area;
    float light = 1; ///< Brightness of its text, from 0 to 1.

    Vec2 at(float y) const { return {area.centre().x, area.min.y + y}; }

    /// A chosen card has an edge of the `highlight` colour.
    void draw_back(bool chosen, Ink highlight) const {
        draw_plate(layer, area, chosen ? palette[highlight] * 2.0f : palette[Ink::faint]);
    }

    /// Writes one line, which shrinks if it must to be `margin` narrower than the card.
    void write_line(std::string_view text, float y, Ink ink, float size, float margin = 8) const {
        draw_text(layer, text, at(y),
                  shrunk_to_fit(text, card_text(palette[ink] * light, size), area.size().x - margin));
    }

    /// Writes in lines that are `margin` narrower than the card. It returns the `y` of the next line.
    float write(std::string_view text, float y, Colour colour, float size, float margin) const {
        const TextStyle style = card_text(colour * light, size);
        return draw_wrapped_text(layer, text, at(y), area.size().x - margin, style) - area.min.y;
    }

    /// How many lines `write` would take.
    int count_lines(std::string_view text, float size, float margin) const {
        return count_wrapped_lines(text, area.size().x - margin, card_text({}, size));
    }

    /// The largest size, up to `size`, at which `write` takes the texts, one below another, no further than
    /// `drop` from their first line to their last.
    float fitting_size(std::initializer_list<std::string_view> texts, float size, float margin,
                       float drop) const {
        constexpr float least_size = 6;
        const auto fits = [&] {
            int lines = 0;
            for (const std::string_view text : texts) {
                lines += count_lines(text, size, margin);
            }
            return line_pitch * size * static_cast<float>(lines - 1) <= drop;
        };
        while (size > least_size && !fits()) {
            size -= 0.5f;
        }
        return size;
    }

    /// As `write`, but smaller if the last line would be below `last_y`.
    float write_above(std::string_view text, float y, float last_y, Colour colour, float size,
                      float margin) const {
        return write(text, y, colour, fitting_size({text}, size, margin, last_y - y), margin);
    }

    /// The lowest `y` at which a line of small text is still on the card.
    float last_line() const { return area.size().y - 8; }
};

/// Brightness of a banner that is `age` seconds old: it rises from `first`, and has faded at `length`
/// seconds.
inline float banner_light(float age, float first, float length) {
    return std::min({1.0f, first + 4 * age, 2 * (length - age)});
}

} // namespace kw
