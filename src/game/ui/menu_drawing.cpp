#include "game/ui/layout.hpp"
#include "game/ui/menu.hpp"

namespace kw {
namespace {

constexpr float inset = 14;

void draw_arrow(Layer& layer, Vec2 tip, float direction, const Pen& pen) {
    layer.line(tip + Vec2{-5 * direction, -5}, tip, pen);
    layer.line(tip + Vec2{-5 * direction, 5}, tip, pen);
}

void draw_gauge(Layer& layer, const Rect& area, float share, Colour colour) {
    constexpr int cells = 10;
    for (int cell = 0; cell < cells; ++cell) {
        const Vec2 foot{area.min.x + 3 + 10 * static_cast<float>(cell), area.centre().y + 5};
        const bool lit = static_cast<float>(cell) + 0.5f < share * cells;
        layer.line(foot, foot + Vec2{3.5f, -10}, {colour * (lit ? 1 : 0.25f), 1.3f, 0});
    }
}

void draw_value(Layer& layer, const Item& item, const Rect& rect, Colour colour, Colour arrows) {
    const float y = rect.centre().y;
    if (!item.adjust || item.drag) {
        draw_text(layer, item.value, {rect.max.x - inset, y}, lettering(13, colour, Align::right));
        return;
    }
    const Rect area = value_area(rect);
    draw_arrow(layer, {area.min.x + inset, y}, -1, {arrows, 0.9f, 0});
    draw_arrow(layer, {area.max.x - inset, y}, 1, {arrows, 0.9f, 0});
    if (item.gauge) {
        draw_gauge(layer, gauge_area(rect), *item.gauge, colour);
        draw_text(layer, item.value, {area.max.x - 34, y}, lettering(13, colour, Align::right));
    } else {
        write_within(layer, item.value, {area.centre().x, y}, lettering(13, colour, Align::centre),
                     area.size().x - 56);
    }
}

void draw_box(Layer& layer, const Item& item, const Rect& rect, bool focused, const Palette& palette) {
    const Outline box = cut_box(rect, 7);
    if (focused) {
        layer.fill(box, palette[Ink::accent], 0.09f);
        layer.outline(box, {palette[Ink::accent] * 0.85f, 0.75f, 0.7f});
    } else if (item.boxed || item.marked) {
        layer.outline(box, {palette[item.marked ? Ink::accent : Ink::faint] * 0.45f, 0.6f, 0});
    }
}

void draw_words(Layer& layer, const Item& item, const Rect& rect, bool focused, const Palette& palette) {
    const Colour colour = focused ? palette[Ink::accent] : palette[Ink::text] * 0.88f;
    const float value_width = item.adjust
                                  ? value_area(rect).size().x
                                  : text_width(item.value, {13}) + (item.value.empty() ? 0 : 1.5f * inset);
    const float margins = item.align == Align::left && item.value.empty() ? 1.6f * inset : inset;
    write_within(layer, item.label,
                 {item.align == Align::centre ? rect.centre().x : rect.min.x + inset, rect.centre().y},
                 lettering(item.size, colour, item.align), rect.size().x - margins - value_width);
    draw_value(layer, item, rect, focused ? colour : palette[Ink::ship] * 0.9f,
               focused ? colour : palette[Ink::faint] * 0.7f);
}

/// On a page that scrolls, a line of text shows whole or not at all.
void draw_art(const Page& page, float scroll, Layer& layer) {
    const Vec2 shift{0, -scroll};
    const auto shows = [&](float y) {
        return page.overflow == 0 || (y - scroll > page.view.min.y - 2 && y - scroll < page.view.max.y + 2);
    };
    for (std::size_t i = 0; i < page.art.fills.size(); i += 3) {
        const auto corners = std::span{page.art.fills}.subspan(i, 3);
        if (std::ranges::all_of(corners,
                                [&](const FillVertex& corner) { return shows(corner.position.y); })) {
            for (const FillVertex& corner : corners) {
                layer.fills.push_back({corner.position + shift, corner.colour});
            }
        }
    }
    const auto copy_lines = [&](std::size_t from, std::size_t to, bool all) {
        for (const Segment& line : std::span{page.art.segments}.subspan(from, to - from)) {
            if (all || (shows(line.a.y) && shows(line.b.y))) {
                layer.line(line.a + shift, line.b + shift, line.pen);
            }
        }
    };
    std::size_t done = 0;
    for (const Writing& writing : page.art.writings) {
        copy_lines(done, writing.first, false);
        done = writing.first + writing.count;
        if (shows(writing.box.min.y) && shows(writing.box.max.y + 2)) {
            const std::size_t first = layer.segments.size();
            copy_lines(writing.first, done, true);
            layer.note_writing(page.art.text_of(writing), writing.box.moved(shift), first);
        }
    }
    copy_lines(done, page.art.segments.size(), false);
}

void draw_scroll_bar(const Page& page, float scroll, Layer& layer) {
    const Vec2 top{page.view.max.x + 13, page.view.min.y + 12};
    const Vec2 length{0, page.view.size().y - 24};
    const float whole = page.view.size().y + page.overflow;
    layer.line(top, top + length, {page.palette[Ink::faint] * 0.4f, 0.8f, 0});
    layer.line(top + length * (scroll / whole), top + length * ((scroll + page.view.size().y) / whole),
               {page.palette[Ink::ship], 2.2f, 0.4f});
    for (const float direction : {-1.0f, 1.0f}) {
        const Vec2 tip = top + length / 2.0f + Vec2{0, direction * (length.y / 2 + 11)};
        const Pen pen{page.palette[Ink::ship] *
                          ((direction < 0 ? scroll > 0 : scroll < page.overflow) ? 1 : 0.25f),
                      1, 0};
        layer.line(tip + Vec2{-5, -5 * direction}, tip, pen);
        layer.line(tip + Vec2{5, -5 * direction}, tip, pen);
    }
}

void draw_help(const Page& page, std::string_view help, Layer& layer) {
    const TextStyle style = help_style(page.palette);
    Vec2 anchor{page.help_area.centre().x, page.help_area.min.y + help_line_height / 2};
    for (const std::string& line : wrap(help, page.help_area.size().x, style)) {
        if (page.panel.size() == Vec2{}) {
            draw_backed_text(layer, line, anchor, style);
        } else {
            draw_text(layer, line, anchor, style);
        }
        anchor.y += help_line_height;
    }
}

} // namespace

void draw_page(const Menu& menu, Layer& layer) {
    const Page& page = menu.page();
    layer.clear();
    layer.camera = {page.size};
    if (page.panel.size() != Vec2{}) {
        draw_panel(layer, page.panel, page.palette);
    }
    draw_art(page, menu.scroll(), layer);
    for (const Item& item : page.items) {
        if (item.is_in_art) {
            continue;
        }
        const bool focused = &item == &menu.focused() && !page.takes_any_press;
        if (const auto part = menu.visible_part(item)) {
            draw_box(layer, item, *part, focused, page.palette);
        }
        if (menu.is_legible(item)) {
            draw_words(layer, item, menu.scrolled(item).moved({0, item.drop}), focused, page.palette);
        }
    }
    if (page.overflow > 0) {
        draw_scroll_bar(page, menu.scroll(), layer);
    }
    if (!menu.focused().help.empty() && !menu.focused().help_is_written) {
        draw_help(page, menu.focused().help, layer);
    }
}

void draw_menu(const Menu& menu, Frame& frame) {
    const Page& page = menu.page();
    frame.field.brightness = page.field_brightness;
    if (frame.paper) {
        frame.sky.brightness = frame.floor.brightness = std::min(1.0f, 1.3f * page.field_brightness);
    }
    frame.hud.brightness = std::max(0.6f, page.field_brightness);

    // A HUD's words must not show through a panel.
    const auto is_covered = [&](const Writing& writing) {
        return page.panel.overlaps(writing.box.moved((page.size - frame.hud.camera.extent) / 2.0f));
    };
    if (!page.shows_hud || std::ranges::any_of(frame.hud.writings, is_covered)) {
        frame.hud.clear();
    }
    draw_page(menu, frame.menu);
}

} // namespace kw
