#pragma once

#include "engine/audio/soundtrack.hpp"
#include "engine/core/pool.hpp"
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

    /// As `show`, but the page sets the focus as a first one does.
    void show_afresh(Page page) {
        page_.items.clear();
        show(std::move(page));
    }

    /// Gives what the chosen item returned.
    Transition handle(const Input& input);

    /// Once a frame. An item that a passing pointer has come to rest on gets the focus in full.
    void update(Time now);

    /// Whether an item has been used since the page was shown, so that it may be out of date.
    bool is_stale() const { return stale_; }

    void let_go() {
        dragging_.reset();
        gestures_.clear();
    }

    const Page& page() const { return page_; }
    const Item& focused() const { return page_.items[focus_]; }
    std::optional<std::size_t> item_at(Vec2 position) const;

    /// How far the page has been scrolled, and where that puts an item. It has no place unless all of it
    /// is in sight.
    float scroll() const { return scroll_; }
    std::optional<Rect> place_of(const Item& item) const;

    /// Where an item is, in sight or not; the part of it that shows; and whether that has its label.
    Rect scrolled(const Item& item) const { return item.rect.moved({0, item.pinned ? 0 : -scroll_}); }
    std::optional<Rect> visible_part(const Item& item) const;
    bool is_legible(const Item& item) const;

private:
    static constexpr float scroll_step = 84;

    /// A gauge or a timeline that follows a pointer or a finger. A gauge's ends are kept as they were at the
    /// start, in shares of the page's width, since the gauge for the size of text moves itself.
    struct Drag {
        std::size_t item;
        float empty;
        float full;
    };

    /// A finger on the page. It taps the item that it landed on, unless it scrolls or drags.
    struct Gesture {
        FingerId finger = 0;
        Vec2 start{};
        Vec2 place{};
        Time began{};
        bool only_shows = false; ///< The tap only gives the focus to an item that then shows something.
        bool shows_help = false; ///< The touch brought its item's help into sight.
        bool scrolls = false;
        std::optional<Drag> drag{};
    };

    /// A pointer that is crossing items on its way to what the item `from` shows.
    struct PassOver {
        std::size_t from;
        Time ends; ///< When the lit item gets the focus in full, unless the pointer moves again.
    };

    // menu_pointing.cpp
    void point(Vec2 position, Time now);
    Transition click(Vec2 position);
    Transition press_at(Vec2 position, Device device);
    void press_scroll_bar(Vec2 position);
    Drag drag_of(std::size_t item) const;
    void follow(const Drag& drag, Vec2 position);
    Transition touch(const TouchEvent& event, Vec2 position, Time now);
    Transition touch_down(FingerId finger, Vec2 position, Time now);
    void slide(Gesture& gesture, Vec2 position);
    Transition touch_up(Gesture gesture, Time now);

    Transition move(Move move);
    bool highlight(std::size_t index);
    void focus(std::size_t index);
    void step(Vec2 direction);
    std::size_t nearest(Vec2 direction) const;
    bool scroll_by(float distance);
    void reveal();
    void adjust(int by);
    void used(std::string_view cue);

    Soundtrack& sound_;
    Page page_;
    std::size_t focus_ = 0;
    float scroll_ = 0;
    Vec2 pointer_ = -page_size;
    Vec2 pointer_direction_{}; ///< The way that the pointer has lately been going.
    std::optional<PassOver> pass_over_;
    Pool<Gesture, 10> gestures_;
    std::optional<Drag> dragging_; ///< What the mouse is dragging.
    bool stale_ = false;
};

/// The part of an adjustable item that holds its value, between two arrows.
Rect value_area(const Rect& item);
Rect gauge_area(const Rect& item);

void draw_page(const Menu& menu, Layer& layer);

/// Draws the page on the frame's menu layer, and dims what is behind it as the page asks.
void draw_menu(const Menu& menu, Frame& frame);

} // namespace kw
