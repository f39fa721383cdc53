#pragma once

#include "game/ui/lettering.hpp"
#include "game/ui/page.hpp"

namespace kw {

/// Builds a page from the top down, in a panel that ends up centred and as tall as its contents. With
/// large text it is no wider than the page, and what is too tall for that scrolls.
class Layout {
public:
    /// The name is the heading, and so is already translated. With none, there is no heading.
    Layout(const Look& look, std::string name, float width = 620);

    /// The next strip of the panel.
    Rect take(float height);

    /// The next strip, for items, which on a touch screen need more room. They leave `gap` of it empty.
    Rect take_for_items(float height, float gap = 6) { return take(std::max(height, page.finger + gap)); }

    /// The text shrinks, if it must, to `most_width` and to keep inside the panel.
    void write(std::string_view text, Vec2 anchor, float size, Ink ink, Align align = Align::left,
               float most_width = page_size.x);

    /// Wrapped to the width of the panel.
    void paragraph(std::string_view text, Ink ink = Ink::text, Align align = Align::centre,
                   float size = 12.5f);

    /// A line of a list of rules: its title in a column on the left, and its words wrapped beside that.
    void entry(std::string_view title, Ink title_ink, std::string_view words, Ink ink = Ink::text);

    /// Adds an item, as the next row unless it has a place of its own.
    void add(Item item);

    /// A finger cannot hover, so on a touch screen the help, which is often a warning, is written under it.
    void button(std::string label, std::function<Transition()> press, std::string help = {});

    /// Boxed items, `across` to a row.
    void grid(std::vector<Item> items, std::size_t across);

    /// The items from here on stay in sight if the rest scrolls.
    void pin() { pinned_from_ = y_; }

    /// Makes the panel as tall as the page, so that its first rows stay put when its contents change.
    void fill_height() { fills_height_ = true; }

    /// Whether large text has made the panel much narrower than was asked.
    bool is_squeezed() const { return squeezed_; }

    Page finish();

    /// Adds a Back button that stays in sight, and finishes the page.
    Page finish_with_back();

    Page page;

private:
    /// The greatest width of text at `x` that keeps inside the panel.
    float room_at(float x, Align align) const;

    float left_;
    float right_;
    bool squeezed_;
    bool fills_height_ = false;
    float y_ = 0;
    std::optional<float> pinned_from_;
};

/// A page with no panel, for a screen that places things itself.
Page blank_page(const Look& look, std::string name);

/// Gives a page its preview, in a frame.
void add_preview(Page& page, const Mode& mode, const Rect& window);

/// The help of the focused item, and the height of each of its lines.
TextStyle help_style(const Palette& palette);
inline constexpr float help_line_height = 19;

/// The item as a button in a box at `rect`, with its label centred and of this size.
Item boxed(const Rect& rect, float size, Item item);

/// One of `count` equal columns.
Rect column(const Rect& strip, std::size_t index, std::size_t count, float gap = 6);

/// The part of a strip between two shares of its width.
Rect part(const Rect& strip, float from, float to);

} // namespace kw
