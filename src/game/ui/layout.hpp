#pragma once

#include "game/ui/page.hpp"

namespace kw {

/// Builds a page from the top down, in a panel that ends up centred and as tall as its contents.
class Layout {
public:
    Layout(const Palette& palette, std::string name, float width = 620);

    /// The next strip of the panel.
    Rect take(float height);

    void write(std::string_view text, Vec2 anchor, float size, Ink ink, Align align = Align::left);

    /// Wrapped to the width of the panel.
    void paragraph(std::string_view text, Ink ink = Ink::text, Align align = Align::centre,
                   float size = 12.5f);

    /// Adds an item, as the next row unless it has a place of its own. Gives its index.
    std::size_t add(Item item);
    std::size_t button(std::string label, std::function<Transition()> press, std::string help = {});

    Page finish();

    Page page;

private:
    float left_;
    float right_;
    float y_ = 0;
};

/// One of `count` equal columns.
Rect column(const Rect& strip, std::size_t index, std::size_t count, float gap = 6);

/// From one share of the strip's width to another.
Rect part(const Rect& strip, float from, float to);

/// Splits text at spaces into lines that fit. A word that is too long by itself is broken.
std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style);

/// Small text needs a finer line and less glow than large.
TextStyle lettering(float size, Colour colour, Align align = Align::left);

/// Text on a dark patch, so that nothing drifting behind it makes it hard to read.
void draw_caption(Layer& layer, std::string_view text, Vec2 centre, Colour colour);

/// A box with two of its corners cut, the shape of every panel and highlight.
Outline cut_box(const Rect& rect, float cut);
void draw_panel(Layer& layer, const Rect& rect, const Palette& palette);

} // namespace kw
