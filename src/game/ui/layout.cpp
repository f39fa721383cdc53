#include "game/ui/layout.hpp"

namespace kw {
namespace {

constexpr float padding = 26;
constexpr float rim = 16;
constexpr float row_height = 33;
constexpr float footer_height = 30; // Under the panel, for the prompts.

} // namespace

Layout::Layout(const Look& look, std::string name, float width)
    : page{.name = std::move(name), .palette = look.palette, .size = look.page(), .finger = look.finger},
      left_(std::max(padding + 8, (page.size.x - width) / 2)), right_(page.size.x - left_),
      squeezed_(right_ - left_ < 0.9f * width) {
    if (page.name.empty()) {
        return;
    }
    const Rect heading = take(46);
    write_within(page.art, capitals(page.name), {heading.centre().x, 11},
                 {20, {page.palette[Ink::ship], 1.15f}, Align::centre, 1.7f}, right_ - left_ + padding);
    page.art.line({left_, 35}, {right_, 35}, {page.palette[Ink::ship] * 0.3f, 0.6f, 0});
}

Rect Layout::take(float height) {
    y_ += height;
    return {{left_, y_ - height}, {right_, y_}};
}

float Layout::room_at(float x, Align align) const {
    constexpr float reach = padding - 4; // How far text may stray into the padding.
    const float before = x - left_ + reach;
    const float after = right_ + reach - x;
    if (align == Align::centre) {
        return 2 * std::min(before, after);
    }
    return align == Align::left ? after : before;
}

void Layout::write(std::string_view text, Vec2 anchor, float size, Ink ink, Align align, float most_width) {
    write_within(page.art, text, anchor, lettering(size, page.palette[ink], align),
                 std::min(most_width, room_at(anchor.x, align)));
}

void Layout::paragraph(std::string_view text, Ink ink, Align align, float size) {
    for (const std::string& line : wrap(text, right_ - left_, lettering(size, {}))) {
        const Rect strip = take(size * 1.75f);
        write(line, {align == Align::left ? left_ : strip.centre().x, strip.centre().y}, size, ink, align);
    }
}

void Layout::entry(std::string_view title, Ink title_ink, std::string_view words, Ink ink) {
    constexpr float pitch = 18;
    const Rect strip = take(title.empty() ? pitch : 20);
    const FittedText heading = fit_text(title, lettering(11, page.palette[title_ink], Align::right),
                                        {0.23f * strip.size().x, 2 * pitch});
    const std::vector<std::string> lines = wrap(words, 0.75f * strip.size().x, lettering(11, {}));
    const std::array title_lines{heading.first, heading.second};
    const std::size_t rows = std::max<std::size_t>(lines.size(), heading.second.empty() ? 1 : 2);
    for (std::size_t i = 0; i < rows; ++i) {
        const Rect row = i == 0 ? strip : take(pitch);
        if (i < title_lines.size()) {
            draw_text(page.art, title_lines[i], part(row, 0.23f, 0.23f).centre(), heading.style);
        }
        if (i < lines.size()) {
            write(lines[i], part(row, 0.25f, 0.25f).centre(), 11, ink);
        }
    }
}

void Layout::add(Item item) {
    if (item.rect.size() == Vec2{}) {
        item.rect = take_for_items(row_height, 3).grown({0, -1.5f});
    }
    item.pinned = pinned_from_.has_value();
    page.items.push_back(std::move(item));
}

void Layout::button(std::string label, std::function<Transition()> press, std::string help) {
    const bool writes_help = page.finger > 0 && !pinned_from_ && !help.empty();
    add({.label = std::move(label),
         .help = std::move(help),
         .help_is_written = writes_help,
         .align = Align::centre,
         .boxed = page.finger > 0 && !pinned_from_,
         .press = std::move(press)});
    if (writes_help) {
        paragraph(page.items.back().help, Ink::faint, Align::centre, 11.5f);
        take(6);
    }
}

void Layout::grid(std::vector<Item> items, std::size_t across) {
    Rect strip{};
    for (std::size_t i = 0; i < items.size(); ++i) {
        strip = i % across == 0 ? take_for_items(36) : strip;
        const std::size_t in_row = std::min(across, items.size() - i / across * across);
        add(boxed(column(strip, i % across, in_row), 13, std::move(items[i])));
    }
}

Page Layout::finish() {
    std::size_t help_lines = 0;
    for (const Item& item : page.items) {
        help_lines = std::max(help_lines, item.help.empty() || item.help_is_written
                                              ? 0
                                              : wrap(item.help, right_ - left_, help_style({})).size());
    }
    const float scrolling = pinned_from_.value_or(y_);
    const float help_height = help_lines == 0 ? 0 : 5 + help_line_height * static_cast<float>(help_lines);
    const float excess = y_ + help_height + 2 * rim + 8 - (page.size.y - footer_height);
    page.overflow = std::max(0.0f, excess);
    const float lift = fills_height_ ? excess : page.overflow; // How far the pinned items move up.
    const float height = y_ + help_height - lift;
    constexpr float gap = 6; // Between what scrolls and what is pinned.
    const Vec2 shift{0, std::round((page.size.y - footer_height - height) / 2)};
    for (Segment& segment : page.art.segments) {
        segment.a += shift;
        segment.b += shift;
    }
    for (FillVertex& corner : page.art.fills) {
        corner.position += shift;
    }
    for (Writing& writing : page.art.writings) {
        writing.box = writing.box.moved(shift);
    }
    for (Item& item : page.items) {
        item.rect = item.rect.moved(shift - Vec2{0, item.pinned ? lift : 0});
    }
    page.view = Rect{{left_, 0}, {right_, scrolling - lift - (page.overflow > 0 ? gap : 0)}}.moved(shift);
    page.help_area = Rect{{left_, height - help_height + 8}, {right_, height + 3}}.moved(shift);
    page.overflow += page.overflow > 0 ? gap : 0;
    page.panel = Rect{{left_, 0}, {right_, height}}.moved(shift).grown({padding, rim});
    return std::move(page);
}

Page Layout::finish_with_back() {
    pin();
    button(tr_in("a button that leaves a page", "Back"), close_screen);
    return finish();
}

Page blank_page(const Look& look, std::string name) {
    return {.name = std::move(name),
            .palette = look.palette,
            .size = look.page(),
            .finger = look.finger,
            .field_brightness = 1};
}

void add_preview(Page& page, const Mode& mode, const Rect& window) {
    page.preview = {&mode, window};
    page.art.box(window, {page.palette[Ink::ship] * 0.55f, 0.8f, 0.6f});
}

TextStyle help_style(const Palette& palette) {
    return lettering(11.5f, palette[Ink::faint] * 1.2f, Align::centre);
}

Item boxed(const Rect& rect, float size, Item item) {
    item.rect = rect;
    item.align = Align::centre;
    item.size = size;
    item.boxed = true;
    return item;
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

} // namespace kw
