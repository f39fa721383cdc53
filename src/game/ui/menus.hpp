#pragma once

#include "engine/audio/soundtrack.hpp"
#include "engine/input/navigator.hpp"
#include "game/ui/page.hpp"

namespace kw {

/// The stack of open pages, and the focus on the top one. It knows nothing of what the pages are about.
class Menus {
public:
    using Builder = std::function<Page()>;

    void open(Builder builder);

    /// Changes the top page for another with the same items, keeping the focus.
    void replace(Builder builder);

    void close();
    void close_all();

    /// Builds the top page again, after something that it shows has changed.
    void refresh();

    void move(Move move);
    void point(Vec2 position);
    void click();
    void let_go() { dragging_ = false; }
    void turn_wheel(int steps);
    void type(char32_t character);

    /// Offers a press to a page that is waiting for one. True if it was taken.
    bool capture(Control control);

    bool is_open() const { return !stack_.empty(); }
    std::size_t depth() const { return stack_.size(); }
    bool typing() const { return is_open() && page_.type; }
    const Page& page() const { return page_; }
    const Item& focused() const { return page_.items[stack_.back().focus]; }

    Soundtrack sound;

private:
    struct Level {
        Builder builder;
        std::size_t focus = 0;
    };

    void focus(std::size_t index);
    void step(Vec2 way);
    void adjust(int by);
    void act(const std::function<void()>& action, std::string_view cue);
    std::optional<std::size_t> item_at(Vec2 position) const;

    std::vector<Level> stack_;
    Page page_;
    Vec2 pointer_{-1, -1};
    bool dragging_ = false;
};

/// The part of an adjustable item that holds its value, between two arrows.
Rect value_area(const Item& item);

void draw_menus(const Menus& menus, Frame& frame);

} // namespace kw
