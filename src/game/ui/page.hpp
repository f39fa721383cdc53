#pragma once

#include "engine/draw/font.hpp"
#include "game/ui/screen.hpp"

#include <functional>

namespace kw {

struct Mode;

/// Something on a page that can have the focus.
struct Item {
    Rect rect{};
    std::string label{};
    std::string value{};          ///< Text at the item's right.
    std::optional<float> gauge{}; ///< A bar, from 0 to 1, beside the value.
    std::string help{};           ///< Text at the foot of the page, while the item has the focus.
    bool help_is_written = false; ///< The help is on the page already, so the foot does not repeat it.
    Align align = Align::left;
    float size = 14;
    float drop = 0; ///< Distance of its words below its middle, which leaves room for a picture.
    bool boxed = false;
    bool marked = false; ///< The item stands out even without the focus.
    bool pinned = false; ///< The item stays in sight, below a page that scrolls.

    bool is_in_art = false; ///< The page's art shows the item, so it is not drawn again.

    std::function<Transition()> press{};
    std::function<void(int)> adjust{};      ///< Steps the value by -1 or +1.
    std::function<bool(float)> set_gauge{}; ///< Sets the bar, from 0 to 1. False if that changes nothing.
    std::function<void()> erase{};
    std::function<void(Vec2)> drag{}; ///< Follows the pointer from a click until its release.
    std::function<void()> focus{};    ///< Called when the item gains the focus.
};

/// A window on a page, through which the autopilot is seen playing.
struct Preview {
    const Mode* mode = nullptr;
    Rect window{};
};

/// What a menu shows, as data. It is built afresh whenever anything changes, so it holds no state.
struct Page {
    std::string name{};
    Palette palette{};
    Vec2 size = page_size; ///< See Look::page.
    float finger = 0;      ///< See Look::finger.
    Rect panel{};          ///< The panel behind the items, which may be empty.
    Layer art{};           ///< All that is only to be looked at.
    std::vector<Item> items{};
    std::size_t first_focus = 0;
    Rect help_area{};
    std::optional<Preview> preview{};

    /// A page that is too tall has this much more than shows in `view`, and scrolls.
    float overflow = 0;
    Rect view{};

    float field_brightness = 0.3f;
    bool shows_hud = false;
    bool takes_any_press = false; ///< The page waits for any press, so it shows no focus and no prompts.
    bool names_lost_pads = false; ///< The page says whose pad has gone, so no notice needs to.
    bool offers_back = true;      ///< The prompts name the control that goes back.

    /// The key or pad button that opened the page may be pressed again at once, as the quick way through it.
    bool takes_second_press = false;

    /// Where the focus goes from an item, in place of the nearest item that way.
    std::function<std::size_t(std::size_t from, Vec2 direction)> neighbour{};
    std::function<Transition()> back{};   ///< What going back does, if it does not close the screen.
    std::function<void()> erase{};        ///< What Erase does, whichever item has the focus.
    std::function<void(char32_t)> type{}; ///< Makes this a page that takes text.

    /// Sees each input first, but for a click on an item. If it stays, the menu gets the input as usual.
    std::function<Transition(const Input&)> shortcut{};

    /// Called in each frame, for a page that is waiting for something. A dropped replay closes such a page.
    std::function<Transition()> poll{};
};

} // namespace kw
