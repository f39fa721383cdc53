#include "engine/draw/hud_parts.hpp"

namespace kw {
namespace {

constexpr float backing_opacity = 0.88f;

} // namespace

void draw_meter(Layer& layer, Vec2 left, int cells, float share, Colour colour) {
    for (int cell = 0; cell < cells; ++cell) {
        const Vec2 foot = left + Vec2{6 * cell, 4.5f};
        // The first is lit by any share at all, and the last only by the whole.
        const bool lit =
            cell == cells - 1 ? share >= 1 : static_cast<float>(cell) < share * static_cast<float>(cells - 1);
        layer.line(foot, foot + Vec2{3, -9}, {colour * (lit ? 0.95f : 0.2f), 1.3f, lit ? 0.4f : 0});
    }
}

void draw_backing(Layer& layer, const Rect& area, Colour paper, float strength) {
    const float opacity = backing_opacity * strength;
    const Outline inner = outline_of(area);
    const Outline outer = outline_of(area.grown(Vec2{std::max(7.0f, area.size().y / 3)}));
    const glm::vec4 tint{paper * opacity, opacity};
    layer.fill(inner, paper, opacity);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        layer.triangle({inner[side], tint}, {outer[side], {}}, {outer[next], {}});
        layer.triangle({inner[side], tint}, {outer[next], {}}, {inner[next], tint});
    }
}

void draw_backed_text(Layer& layer, std::string_view text, Vec2 anchor, const TextStyle& style,
                      Colour paper) {
    const Vec2 half{text_width(text, style) / 2, style.size / 2};
    const Vec2 centre = anchor + Vec2{half.x * (1 - static_cast<float>(style.align)), 0};
    if (!text.empty()) {
        draw_backing(layer, Rect{centre, centre}.grown(half + 2.0f), paper);
    }
    draw_text(layer, text, anchor, style);
}

Outline cut_box(const Rect& rect, float cut) {
    return {{rect.min.x + cut, rect.min.y}, {rect.max.x, rect.min.y}, {rect.max.x, rect.max.y - cut},
            {rect.max.x - cut, rect.max.y}, {rect.min.x, rect.max.y}, {rect.min.x, rect.min.y + cut}};
}

void draw_plate(Layer& layer, const Rect& area, Colour edge) {
    const Outline corners = cut_box(area, 9);
    layer.fill(corners, edge * 0.025f, backing_opacity);
    layer.outline(corners, {edge * 0.3f, 0.6f, 0});
    layer.line(corners[5], corners[0], {edge * 0.75f, 0.9f, 0});
    layer.line(corners[2], corners[3], {edge * 0.75f, 0.9f, 0});
}

float draw_wrapped_text(Layer& layer, std::string_view text, Vec2 top, float width, const TextStyle& style) {
    while (!text.empty()) {
        draw_text(layer, take_wrapped_line(text, width, style), top, style);
        top.y += line_pitch * style.size;
    }
    return top.y;
}

void draw_lesson(Layer& layer, const LessonLine& lesson, const Palette& palette) {
    constexpr float gap = 14; // Between the cap and the words.
    const Vec2 page = layer.camera.extent;
    const bool alone = lesson.columns == 1;
    const float size = (is_narrow(page) ? 11.5f : 13) - (alone ? 0 : 1.5f);
    const float part = page.x / static_cast<float>(lesson.columns);
    const float span = part - (alone ? 300 : 2 * gap); // Clear of the corners, or of the partner's.
    const TextStyle key_style = shrunk_to_fit(
        lesson.keys, {size, {palette[ship_ink(lesson.player)], 0.85f, 0.06f}, Align::centre}, 0.45f * span);
    const TextStyle style{size, {palette[Ink::accent], 0.85f, 0.06f}};
    const float cap = text_width(lesson.keys, key_style) + 22;
    const float room = span - cap;

    // `extra` is how far the first line is above the middle.
    float words_width = 0;
    float extra = -line_pitch * size / 2;
    for (std::string_view rest = lesson.words; !rest.empty(); extra += line_pitch * size / 2) {
        words_width = std::max(words_width, text_width(take_wrapped_line(rest, room, style), style));
    }
    const float width = cap + gap + words_width;
    const Vec2 left{part * (static_cast<float>(lesson.column) + 0.5f) - width / 2, page.y * 5 / 6};

    // It is in the way of what it teaches, so more shows through than usual.
    draw_backing(layer, Rect{left, left + Vec2{width, 0}}.grown({2, std::max(13.0f, extra + 9)}), {}, 0.75f);
    layer.outline(cut_box(Rect{left, left + Vec2{cap, 0}}.grown({0, 14}), 5), key_style.pen.faded(0.55f));
    draw_text(layer, lesson.keys, left + Vec2{cap / 2, 0}, key_style);
    draw_wrapped_text(layer, lesson.words, left + Vec2{cap + gap, -extra}, room, style);
}

void draw_pointer(Layer& layer, Vec2 place, Colour colour) {
    place *= layer.camera.extent / page_size;
    for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        layer.line(place + side * 4.0f, place + side * 9.0f, {colour, 0.9f, 0.3f});
    }
}

} // namespace kw
