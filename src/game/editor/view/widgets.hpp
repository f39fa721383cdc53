// The editor's buttons, bar, rail, panel and timeline are a Page, as a menu is: its art is all that shows,
// and its items are what can be pressed. It is built afresh whenever something has changed.
#pragma once

#include "game/editor/desk.hpp"
#include "game/editor/view/icons.hpp"
#include "game/ui/layout.hpp"

namespace kw::editor {

struct Button {
    std::string label;
    std::variant<std::monostate, Icon, Thing> picture{};
    std::function<Transition()> press{}; ///< Without this it is dim.
    std::string help{};
    bool is_on = false;
    Ink ink = Ink::text;
};

/// A button's help, and then a sentence on its keys, unless the player has a finger or a pad.
std::string with_keys(const Desk& desk, std::string_view help, std::string_view keys);

/// The same for one key with a letter or a digit on it.
std::string with_key(const Desk& desk, std::string_view help, char key);

/// For a button: does this, and stays.
inline std::function<Transition()> staying(std::function<void()> action) {
    return [action = std::move(action)] {
        action();
        return stay();
    };
}

void add_button(Page& page, const Desk& desk, const Rect& rect, Button button);

/// The thing as the game draws it, made to fit an area.
void draw_thumbnail(Layer& layer, const StageView& view, Thing thing, const Rect& area, float light = 1);

/// The dark ground of the bar, the panel and the like.
void draw_ground(Layer& layer, const Rect& area);

/// Such as "Rock", in the language in use.
std::string_view title_of(Sort sort);

// Each of these has a file of its own.
void add_bar(Page& page, Desk& desk);
void add_rail(Page& page, Desk& desk);
void add_panel(Page& page, Desk& desk);
void add_timeline(Page& page, Desk& desk);
void add_keys(Page& page, Desk& desk, Typing& typing);

/// The timeline's moment at a place on the page, and the reverse.
float seconds_at(const Desk& desk, float x);
float x_of_moment(const Desk& desk, float seconds);
void draw_playhead(const Desk& desk, Layer& layer);

Page editor_page(Desk& desk);

} // namespace kw::editor
