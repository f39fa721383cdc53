#include "game/ui/layout.hpp"
#include "game/ui/menu.hpp"

namespace kw {
namespace {

constexpr float inset = 14;

/// Shrinks text that would not fit.
void write_within(Layer& layer, std::string_view text, Vec2 anchor, TextStyle style, float width) {
    style.size *= std::min(1.0f, width / std::max(1.0f, text_width(text, style)));
    draw_text(layer, text, anchor, style);
}

void draw_arrow(Layer& layer, Vec2 tip, float way, const Pen& pen) {
    layer.line(tip + Vec2{-5 * way, -5}, tip, pen);
    layer.line(tip + Vec2{-5 * way, 5}, tip, pen);
}

void draw_gauge(Layer& layer, const Rect& area, float share, Colour colour) {
    constexpr int cells = 10;
    for (int cell = 0; cell < cells; ++cell) {
        const Vec2 foot{area.min.x + 38 + 10 * static_cast<float>(cell), area.centre().y + 5};
        const bool lit = static_cast<float>(cell) + 0.5f < share * cells;
        layer.line(foot, foot + Vec2{3.5f, -10}, {colour * (lit ? 1 : 0.25f), 1.3f, 0});
    }
}

void draw_value(Layer& layer, const Item& item, Colour colour, Colour arrows) {
    const float y = item.rect.centre().y;
    if (!item.adjust || item.drag) {
        draw_text(layer, item.value, {item.rect.max.x - inset, y}, lettering(13, colour, Align::right));
        return;
    }
    const Rect area = value_area(item);
    draw_arrow(layer, {area.min.x + inset, y}, -1, {arrows, 0.9f, 0});
    draw_arrow(layer, {area.max.x - inset, y}, 1, {arrows, 0.9f, 0});
    if (item.gauge) {
        draw_gauge(layer, area, *item.gauge, colour);
        draw_text(layer, item.value, {area.max.x - 34, y}, lettering(13, colour, Align::right));
    } else {
        write_within(layer, item.value, {area.centre().x, y}, lettering(13, colour, Align::centre),
                     area.size().x - 56);
    }
}

void draw_item(Layer& layer, const Item& item, bool focused, const Palette& palette) {
    const Outline box = cut_box(item.rect, 7);
    if (focused) {
        layer.fill(box, palette[Ink::accent], 0.09f);
        layer.outline(box, {palette[Ink::accent] * 0.85f, 0.75f, 0.7f});
    } else if (item.boxed) {
        layer.outline(box, {palette[Ink::faint] * 0.4f, 0.6f, 0});
    }
    const Colour colour = focused ? palette[Ink::accent] : palette[Ink::text] * 0.88f;
    Vec2 anchor{item.align == Align::centre ? item.rect.centre().x : item.rect.min.x + inset,
                item.rect.centre().y};
    if (!item.detail.empty()) {
        draw_text(layer, item.detail, anchor + Vec2{0, 14},
                  lettering(11, palette[focused ? Ink::text : Ink::faint], item.align));
        anchor.y -= 10;
    }
    write_within(layer, item.label, anchor, lettering(item.size, colour, item.align),
                 item.rect.size().x - inset);
    draw_value(layer, item, focused ? colour : palette[Ink::ship] * 0.9f,
               focused ? colour : palette[Ink::faint] * 0.7f);
}

} // namespace

void draw_menu(const Menu& menu, Frame& frame) {
    const Page& page = menu.page();
    frame.field.brightness = page.field_brightness;
    if (page.dims_backdrop && frame.paper) {
        frame.sky.brightness = frame.floor.brightness = std::min(1.0f, 1.3f * page.field_brightness);
    }
    frame.hud.brightness = std::max(0.6f, page.field_brightness);
    if (!page.shows_hud) {
        frame.hud.clear();
    }

    Layer& layer = frame.menu;
    layer.clear();
    layer.fills = page.art.fills;
    const bool panelled = page.panel.size() != Vec2{};
    if (panelled) {
        draw_panel(layer, page.panel, page.palette);
    }
    layer.segments.insert(layer.segments.end(), page.art.segments.begin(), page.art.segments.end());
    for (const Item& item : page.items) {
        draw_item(layer, item, &item == &menu.focused(), page.palette);
    }
    const Item& focused = menu.focused();
    TextStyle style = lettering(11.5f, page.palette[Ink::faint] * 1.15f);
    if (panelled) {
        style.align = Align::centre;
        write_within(layer, focused.help, {page_size.x / 2, page.panel.max.y - 22}, style,
                     page.panel.size().x - 40);
    } else {
        draw_text(layer, focused.help, {focused.rect.max.x + inset, focused.rect.centre().y}, style);
    }
}

} // namespace kw
