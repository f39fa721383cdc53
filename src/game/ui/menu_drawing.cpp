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

/// The room for an item's words: this width, and its height less a margin. An item whose words are moved to
/// make way for a picture has room for only one line.
Vec2 room_in(const Item& item, float width) {
    return {width, item.drop == 0 ? item.rect.size().y - 7 : 0};
}

/// The width that a value with no arrows may take. It gives way only once the label has shrunk all it should,
/// and from then on the two shrink alike.
float plain_value_width(const Item& item) {
    const float value = text_width(item.value, {13});
    const float label = least_shrink * text_width(item.label, {item.size});
    const float room = item.rect.size().x - 2.5f * inset;
    return value + label <= room || item.value.empty() ? value : room * value / (value + label);
}

void draw_value(Layer& layer, const Item& item, const Rect& rect, Colour colour, Colour arrows) {
    const float y = rect.centre().y;
    if (!item.adjust || item.drag) {
        write_within(layer, item.value, {rect.max.x - inset, y}, lettering(13, colour, Align::right),
                     plain_value_width(item));
        return;
    }
    const Rect area = value_area(rect);
    draw_arrow(layer, {area.min.x + inset, y}, -1, {arrows, 0.9f, 0});
    draw_arrow(layer, {area.max.x - inset, y}, 1, {arrows, 0.9f, 0});
    if (item.gauge) {
        draw_gauge(layer, gauge_area(rect), *item.gauge, colour);
        const float right = area.max.x - 34;
        draw_fitted_text(layer, item.value, {right, y}, lettering(13, colour, Align::right),
                         room_in(item, right - gauge_area(rect).max.x));
    } else {
        draw_fitted_text(layer, item.value, {area.centre().x, y}, lettering(13, colour, Align::centre),
                         room_in(item, area.size().x - 56));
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
    const float value_width = item.adjust ? value_area(rect).size().x
                                          : plain_value_width(item) + (item.value.empty() ? 0 : 1.5f * inset);
    const float margins = item.align == Align::left && item.value.empty() ? 1.6f * inset : inset;
    draw_fitted_text(layer, item.label,
                     {item.align == Align::centre ? rect.centre().x : rect.min.x + inset, rect.centre().y},
                     lettering(item.size, colour, item.align),
                     room_in(item, rect.size().x - margins - value_width));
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

/// How far down the help may reach: to the panel's edge, or with no panel to the prompts or the page's edge.
float help_floor(const Page& page) {
    constexpr float prompts_height = 24;
    if (page.panel.size() != Vec2{}) {
        return std::max(page.help_area.max.y, page.panel.max.y);
    }
    return std::max(page.help_area.max.y, page.size.y - (page.finger > 0 ? 0 : prompts_height));
}

/// Help that is too long for its place shrinks. If that is not enough, it starts higher up.
void draw_help(const Page& page, std::string_view help, Layer& layer) {
    constexpr float least_size = 8;
    const float width = page.help_area.size().x;
    TextStyle style = help_style(page.palette);
    float pitch = help_line_height;
    const auto excess = [&] {
        const auto lines = static_cast<float>(count_wrapped_lines(help, width, style));
        return page.help_area.min.y + (lines - 0.5f) * pitch + style.size / 2 - help_floor(page);
    };
    while (excess() > 0 && style.size > least_size) {
        style.size -= 0.5f;
        pitch = 1.45f * style.size;
    }
    Vec2 anchor{page.help_area.centre().x, page.help_area.min.y + pitch / 2 - std::max(0.0f, excess())};
    while (!help.empty()) {
        const std::string_view line = take_wrapped_line(help, width, style);
        if (page.panel.size() == Vec2{}) {
            draw_backed_text(layer, line, anchor, style);
        } else {
            draw_text(layer, line, anchor, style);
        }
        anchor.y += pitch;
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
