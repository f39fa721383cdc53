#include "game/ui/lettering.hpp"

namespace kw {

void write_within(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style, float width) {
    draw_text(layer, text, anchor, shrunk_to_fit(text, style, width));
}

std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style) {
    std::vector<std::string> lines;
    while (lines.empty() || !text.empty()) {
        lines.emplace_back(take_wrapped_line(text, width, style));
    }
    return lines;
}

TextStyle lettering(float size, Colour colour, Align align) {
    return {size,
            {colour, std::clamp(0.45f + size / 32, 0.8f, 1.3f), std::clamp((size - 12) / 16, 0.0f, 1.0f)},
            align};
}

void draw_caption(Layer& layer, std::string_view text, Vec2 centre, Colour colour) {
    draw_backed_text(layer, text, centre,
                     shrunk_to_fit(text, lettering(11, colour, Align::centre), layer.camera.extent.x - 8));
}

void draw_panel(Layer& layer, const Rect& rect, const Palette& palette) {
    const Outline outline = cut_box(rect, std::min(16.0f, rect.size().y / 4));
    layer.fill(outline, {0.006f, 0.012f, 0.03f}, 0.88f);
    layer.outline(outline, {palette[Ink::faint] * 0.55f, 0.7f, 0.5f});
}

} // namespace kw
