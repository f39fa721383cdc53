#include "game/ui/layout.hpp"

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/draw/hud_parts.hpp"

namespace kw {
namespace {

constexpr float padding = 26;
constexpr float row_height = 33;
constexpr float footer_height = 30; // Under the panel, for the prompts.

} // namespace

Layout::Layout(const Palette& palette, std::string name, float width)
    : page{.name = std::move(name), .palette = palette}, left_((page_size.x - width) / 2),
      right_(left_ + width) {
    const Rect heading = take(46);
    draw_text(page.art, uppered(page.name), {heading.centre().x, 11},
              {20, {palette[Ink::ship], 1.15f}, Align::centre, 1.7f});
    page.art.line({left_, 35}, {right_, 35}, {palette[Ink::ship] * 0.3f, 0.6f, 0});
}

Rect Layout::take(float height) {
    y_ += height;
    return {{left_, y_ - height}, {right_, y_}};
}

void Layout::write(std::string_view text, Vec2 anchor, float size, Ink ink, Align align) {
    draw_text(page.art, text, anchor, lettering(size, page.palette[ink], align));
}

void Layout::paragraph(std::string_view text, Ink ink, Align align, float size) {
    for (const std::string& line : wrap(text, right_ - left_, lettering(size, {}))) {
        const Rect strip = take(size * 1.75f);
        write(line, {align == Align::left ? left_ : strip.centre().x, strip.centre().y}, size, ink, align);
    }
}

std::size_t Layout::add(Item item) {
    if (item.rect.size() == Vec2{}) {
        item.rect = take(row_height).grown({0, -1.5f});
    }
    page.items.push_back(std::move(item));
    return page.items.size() - 1;
}

std::size_t Layout::button(std::string label, std::function<Transition()> press, std::string help) {
    return add({.label = std::move(label),
                .help = std::move(help),
                .align = Align::centre,
                .press = std::move(press)});
}

Page Layout::finish() {
    if (std::ranges::any_of(page.items, [](const Item& item) { return !item.help.empty(); })) {
        take(24);
    }
    const Vec2 shift{0, std::round((page_size.y - footer_height - y_) / 2)};
    for (Segment& segment : page.art.segments) {
        segment.a += shift;
        segment.b += shift;
    }
    for (Item& item : page.items) {
        item.rect = {item.rect.min + shift, item.rect.max + shift};
    }
    page.panel = Rect{Vec2{left_, 0} + shift, Vec2{right_, y_} + shift}.grown({padding, 18});
    return std::move(page);
}

Rect column(const Rect& strip, std::size_t index, std::size_t count, float gap) {
    const float pitch = (strip.size().x + gap) / static_cast<float>(count);
    const float left = strip.min.x + pitch * static_cast<float>(index);
    return {{left, strip.min.y + gap / 2}, {left + pitch - gap, strip.max.y - gap / 2}};
}

Rect part(const Rect& strip, float from, float to) {
    return {{strip.min.x + strip.size().x * from, strip.min.y},
            {strip.min.x + strip.size().x * to, strip.max.y}};
}

std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style) {
    std::vector<std::string> lines{""};
    for (std::string_view word : split(text)) {
        if (!lines.back().empty()) {
            if (text_width(lines.back() + ' ' + std::string{word}, style) > width) {
                lines.emplace_back();
            } else {
                lines.back() += ' ';
            }
        }
        while (!word.empty()) {
            if (text_width(lines.back(), style) > width) {
                lines.emplace_back();
            }
            append_character(lines.back(), take_character(word));
        }
    }
    return lines;
}

TextStyle lettering(float size, Colour colour, Align align) {
    return {size,
            {colour, std::clamp(0.45f + size / 32, 0.8f, 1.3f), std::clamp((size - 12) / 16, 0.0f, 1.0f)},
            align};
}

void draw_caption(Layer& layer, std::string_view text, Vec2 centre, Colour colour) {
    const TextStyle style = lettering(11, colour, Align::centre);
    draw_backed_text(layer, text, centre, style);
}

Outline cut_box(const Rect& rect, float cut) {
    return {{rect.min.x + cut, rect.min.y}, {rect.max.x, rect.min.y}, {rect.max.x, rect.max.y - cut},
            {rect.max.x - cut, rect.max.y}, {rect.min.x, rect.max.y}, {rect.min.x, rect.min.y + cut}};
}

void draw_panel(Layer& layer, const Rect& rect, const Palette& palette) {
    const Outline outline = cut_box(rect, std::min(16.0f, rect.size().y / 4));
    layer.fill(outline, {0.006f, 0.012f, 0.03f}, 0.88f);
    layer.outline(outline, {palette[Ink::faint] * 0.55f, 0.7f, 0.5f});
}

} // namespace kw
