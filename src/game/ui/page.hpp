#pragma once

#include "engine/draw/font.hpp"
#include "game/ui/transition.hpp"

#include <functional>

namespace kw {

/// Something on a page that can have the focus.
struct Item {
    Rect rect{};
    std::string label{};
    std::string detail{};         ///< A second, smaller line.
    std::string value{};          ///< At the right.
    std::optional<float> gauge{}; ///< A bar, from 0 to 1, beside the value.
    std::string help{};           ///< At the foot of the page, while it has the focus.
    Align align = Align::left;
    float size = 14;
    bool boxed = false;

    std::function<Transition()> press{};
    std::function<void(int)> adjust{}; ///< By -1 or +1.
    std::function<void()> erase{};
    std::function<void(Vec2)> drag{}; ///< Follows the pointer from a click until its release.
};

/// What a menu shows, as data. It is built afresh whenever anything changes, so it holds no state.
struct Page {
    std::string name{};
    Palette palette{};
    Rect panel{}; ///< Empty for none.
    Layer art{};  ///< All that is only to be looked at.
    std::vector<Item> items{};
    std::size_t first_focus = 0;
    float field_brightness = 0.3f;
    bool dims_backdrop = true; ///< Along with the field.
    bool shows_hud = false;

    std::function<Transition()> back{};   ///< In place of closing the screen.
    std::function<void()> erase{};        ///< Wherever the focus is.
    std::function<void(char32_t)> type{}; ///< Makes this a page that takes text.
};

} // namespace kw
