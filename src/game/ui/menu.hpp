#pragma once

#include "engine/audio/soundtrack.hpp"
#include "game/ui/page.hpp"
#include "game/ui/screen.hpp"

namespace kw {

/// A page, and the focus on it, worked by keyboard, pad, mouse or finger. It knows nothing of what the page
/// is about.
class Menu {
public:
    explicit Menu(Soundtrack& sound) : sound_(sound) {}

    /// The first page sets the focus, and later ones keep it.
    void show(Page page);

    /// Gives what the chosen item returned.
    Transition handle(const Input& input);

    /// Whether an item has been used since the page was shown, so that it may be out of date.
    bool is_stale() const { return stale_; }

    void let_go() {
        dragging_ = false;
        stroke_.reset();
    }

    const Page& page() const { return page_; }
    const Item& focused() const { return page_.items[focus_]; }
    std::optional<std::size_t> item_at(Vec2 position) const;

    /// How far the page has been scrolled, and where that puts an item. It has no place while it is out of
    /// sight.
    float scroll() const { return scroll_; }
    std::optional<Rect> place_of(const Item& item) const;

private:
    /// A finger on its way. It taps, unless it has scrolled the page.
    struct Stroke {
        FingerId finger;
        Vec2 start;
        float first_scroll;
        bool scrolls = false;
    };

    Transition move(Move move);
    Transition touch(const TouchEvent& event, Vec2 position);
    Transition click(Vec2 position);
    void point(Vec2 position);
    void focus(std::size_t index);
    void step(Vec2 way);
    std::size_t nearest(Vec2 way) const;
    bool scroll_by(float distance);
    void reveal();
    void adjust(int by);
    void used(std::string_view cue);

    Soundtrack& sound_;
    Page page_;
    std::size_t focus_ = 0;
    float scroll_ = 0;
    Vec2 pointer_ = -page_size;
    Vec2 course_{}; ///< The way that the pointer has lately been going.
    std::optional<Stroke> stroke_;
    bool dragging_ = false;
    bool stale_ = false;
};

/// The part of an adjustable item that holds its value, between two arrows.
Rect value_area(const Rect& item);
Rect gauge_area(const Rect& item);

void draw_page(const Menu& menu, Layer& layer);

/// The same on the frame's menu layer, with what is behind it dimmed as the page asks.
void draw_menu(const Menu& menu, Frame& frame);

} // namespace kw
