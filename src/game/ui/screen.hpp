// The screens form a stack. Only the top one takes input, and it answers with what should happen to the
// stack:
//
//     return stay();
//     return close_screen();                                // back to the one below
//     return open_screen(name_screen(services, session));   // over this one
//     return close_all().then_open(title_screen(services)); // in place of them all
#pragma once

#include "engine/draw/frame.hpp"
#include "engine/input/navigator.hpp"

#include <memory>
#include <vector>

namespace kw {

class Menu;
class Scene;
class Screen;

struct Transition {
    Transition then_open(std::unique_ptr<Screen> screen) &&;
    Transition then(Transition next) &&;

    bool stays() const { return closes == 0 && opens.empty() && !quits; }

    std::size_t closes = 0; ///< How many screens to close from the top, before any is opened.
    std::vector<std::unique_ptr<Screen>> opens{};
    bool quits = false;
};

Transition stay();
Transition open_screen(std::unique_ptr<Screen> screen);
Transition close_screen();
Transition close_all();
Transition quit();

/// One input, as a screen gets it.
struct Input {
    /// Empty when a held direction repeats.
    std::variant<std::monostate, ButtonEvent, PointerEvent, WheelEvent, TextEvent, TouchEvent> event{};
    std::optional<Move> move{}; ///< What the input means in a menu.
    Vec2 pointer{};
    Time time{};
    bool held_over = false; ///< The input is a finger that was already down when this screen came to the top.
    bool bound = false;     ///< The input is a button that one of the players uses.
    ButtonEvent mover{};    ///< With a `move`, the press that made it: see Navigator::mover.

    /// Null unless it is a button going down.
    const ButtonEvent* press() const {
        const auto* button = std::get_if<ButtonEvent>(&event);
        return button != nullptr && button->down ? button : nullptr;
    }

    bool is_click() const { return press() != nullptr && press()->control == MouseButton::left; }

    bool is_press_or_touch() const {
        const auto* touch = std::get_if<TouchEvent>(&event);
        return press() != nullptr || (touch != nullptr && touch->phase == TouchEvent::Phase::down);
    }
};

/// What a screen is like, where that matters to the front end.
struct ScreenTraits {
    bool controls_ships = false;
    bool holds_run = false;      ///< The screen has a scored run in progress, which closing it would leave.
    bool closes_on_drop = false; ///< The screen closes for a replay that is dropped on the window.
    bool keeps_awake = false;    ///< Something is moving, so there should be no screensaver.
    bool confines_pointer = false;
    bool inspectable = false;
    bool hands_out_seats = false; ///< The screen says who has which device, in place of any run below it.
    bool is_busy =
        false; ///< The screen is working a share of each frame, so its picture may change with no input.
    bool holds_room = false; ///< The screen is an online room's first, so closing it leaves the room.
};

/// One state of the front end. It owns its data, and knows nothing of the screens above or below it.
class Screen {
public:
    enum class Interruption : std::uint8_t { player_away, about_to_be_covered };

    virtual ~Screen() = default;

    // These are for the top screen only.
    virtual Transition handle(const Input& input) = 0;
    virtual Transition update() { return stay(); } ///< Called once a frame, after the input.
    virtual Transition interrupt(Interruption /*why*/) { return stay(); }
    virtual void draw(Frame& frame) const = 0; ///< Draws over the scene.

    /// Called when the screen comes to the top, or something that it shows may have changed.
    virtual void refresh() {}

    /// Settings, scores or progress have changed. This is for every screen in the stack.
    virtual void profile_changed() {}

    /// The player has asked to paste. True if the screen had something of its own to put down.
    virtual bool paste() { return false; }

    virtual ScreenTraits traits() const { return {}; }
    virtual const Menu* menu() const { return nullptr; }

    /// The run that shows behind this screen and those above it, if it has one of its own.
    virtual Scene* scene() { return nullptr; }
};

} // namespace kw
