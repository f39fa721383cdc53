#pragma once

#include "engine/core/pool.hpp"
#include "engine/input/aim.hpp"
#include "engine/input/bindings.hpp"
#include "engine/input/input_event.hpp"
#include "engine/input/pad_seats.hpp"
#include "engine/input/seat_devices.hpp"
#include "engine/sim/card_place.hpp"
#include "engine/sim/command.hpp"

namespace kw {

/// A stick's position with the round dead zone cut out, and the rest stretched to start from nothing.
Vec2 without_dead_zone(Vec2 stick, float dead_zone);

/// The role whose controls do this action.
Role role_for(Action action);

/// A finger's stick turns the ship to face its way, and from this tilt thrusts too.
inline constexpr float finger_thrust_tilt = 0.88f;

/// The roles that one press holds, and the next lets go.
using Toggles = EnumArray<Role, bool>;

/// How the player likes the controls to answer.
struct Handling {
    float dead_zone = 0;
    float sensitivity = 1;
    bool point_to_steer = false;
    bool aim_assist = false;
    std::array<Toggles, max_players> toggles{}; ///< By player, since their ships may differ.
};

/// What the controls need to know of the game on the screen.
struct PlayView {
    struct Ship {
        float heading = 0;
        float turn = 0; ///< The most that the ship can turn in one tick, in radians.

        /// In a mode whose catches are timed, the buttons that hold nothing, and so would try one.
        std::optional<Actions> ready_to_catch{};
    };

    Vec2 ship_on_page{};   ///< The place on the page that a pointer aims from.
    bool choosing = false; ///< The controls pick a card, and do not fly.
    std::array<Ship, max_players> ships{};
    std::span<const Vec2> targets{};          ///< Targets for aim assist, as offsets from the ship.
    Pool<CardPlace, 4 * max_players> cards{}; ///< Each local player's cards, and a button.
};

/// Turns keys, buttons and sticks into commands. It follows events, since polling would miss a tap
/// that falls between two polls.
class Controls {
public:
    void handle(const ButtonEvent& event);
    void handle(const StickEvent& event);
    void handle(const PadEvent& event);
    void handle(const PointerEvent& event);

    /// Holds a button that was already down when the flight began. It is no press, so it works no toggle.
    void hold(Control button) { held_.add({button, true}); }

    /// A stick on a touch screen. It is `touch_player`'s.
    void tilt_by_finger(Vec2 tilt, bool right) { (right ? fingers_.right_stick : fingers_.stick) = tilt; }

    /// Points at a card, and leaves no pointer behind.
    void tap(Vec2 place) { cards_.tap = place; }

    /// Whether a button on a touch screen is held, or toggled on.
    bool is_on(Control button) const;

    /// Notes which device is in the player's hands, from a press that a menu took.
    void notice(const ButtonEvent& event);

    /// The latest press of a key or a button, in a menu or in flight.
    const std::optional<ButtonEvent>& last_press() const { return last_press_; }

    /// Begins a run, with no toggle on.
    void seat(const Seating& seating);

    /// The devices of players who are seated by device. They are kept from one run to the next.
    SeatDevices& devices() { return devices_; }
    const SeatDevices& devices() const { return devices_; }

    /// A spare pad that is pressed takes a seat that is waiting for one. Gives that seat's player.
    std::optional<std::size_t> seat_spare_pad(const ButtonEvent& press);

    /// Gives each of two players the other's pad.
    void trade_pads() { pad_seats_.trade(); }

    /// Lets go of every control, for when their releases will not be heard, as after Alt+Tab.
    void release_all();

    /// Forgets presses that no tick has taken, such as those made in a menu.
    void forget_presses();

    /// The commands for the next tick.
    Commands take(const Bindings& bindings, const Handling& handling, const PlayView& view = {});

    /// Whether the first player is holding a control for this role, or has toggled it on.
    bool holds(Role role, const Bindings& bindings) const;
    std::optional<Vec2> pointer() const { return aim_.pointer(); }

    /// What the button does for whichever player uses it.
    std::optional<Role> role_of(const ButtonEvent& event, const Bindings& bindings) const;

    /// The left or the right stick of whichever pad has it tilted most, for a cursor.
    Vec2 tilt(bool right) const;

    const Seating& seating() const { return seating_; }

    /// The pad that this player is flying with, if any.
    std::optional<PadId> pad_of(std::size_t player) const;
    std::optional<std::size_t> player_of(PadId pad) const;

    Scheme scheme_of(std::size_t player) const;

    /// The only kind of device that this player has, if they are seated by device.
    std::optional<Device> own_device(std::size_t player) const;

    /// The players whose ships the mouse and the touch screen fly.
    std::optional<std::size_t> mouse_player() const;
    std::optional<std::size_t> touch_player() const;

private:
    struct Pad {
        PadId id = 0;
        Vec2 stick{};
        Vec2 right_stick{};
    };

    /// A press that takes a card if it is let go soon, and asks for new cards if it is held.
    struct TapOrHold {
        ButtonEvent press;
        int ticks = 0;
    };

    /// What is pointing at the cards. Places are on the page.
    struct CardInput {
        std::optional<Vec2> pointer{};
        bool pointer_moved = false;     ///< The pointer has moved since the last tick.
        std::optional<Vec2> tap{};      ///< Where a finger has tapped since the last tick.
        std::optional<Vec2> last_tap{}; ///< The latest earlier tap that hit a card.
        std::array<std::optional<TapOrHold>, max_players> taps_or_holds{}; ///< By player.
    };

    // card_controls.cpp
    Commands choose_cards(const Bindings& bindings, const PlayView& view);
    bool choose_by_button(const ButtonEvent& press, const Bindings& bindings, const PlayView& view,
                          Commands& commands);
    bool choose_by_click(const ButtonEvent& click, const Bindings& bindings, const PlayView& view,
                         Commands& commands) const;
    void choose_by_finger(const PlayView& view, Commands& commands);
    void silence_card_press(std::size_t player, bool fire_toggles, bool choosing, Command& command);
    std::size_t chooser_of(const ButtonEvent& press, const Bindings& bindings, const PlayView& view) const;

    std::optional<Role> role_of(const ButtonEvent& event, std::size_t player, const Bindings& bindings) const;
    bool drives(PadId pad, std::size_t player) const {
        return seating_.players == 1 || pad_of(player) == pad;
    }
    bool owns(const ButtonEvent& button, std::size_t player) const;
    bool is_held(const ButtonEvent& press) const;
    void note_who_flies(const Bindings& bindings);
    void add_buttons(std::size_t player, const Bindings& bindings, const PlayView& view, Command& command);
    void press_toggle(std::size_t player, Role role, const PlayView& view, Command& command);
    void steer(std::size_t player, Vec2 stick, const PlayView& view, Command& command);
    void follow_fingers(std::size_t player, const PlayView& view, Command& command);
    std::int16_t twin_stick_aim(const Bindings& bindings, const Handling& handling, const PlayView& view);
    Vec2 stick_of(std::size_t player, Vec2 Pad::*stick, float dead_zone);

    Seating seating_;
    std::array<Toggles, max_players> toggles_{};
    std::array<EnumArray<Role, bool>, max_players> toggled_on_{};
    /// The ticks of flight for which the press of fire that took a card, and is still down, does not shoot.
    std::array<int, max_players> card_press_ticks_{};
    bool was_choosing_ = false;
    Aim aim_;
    CardInput cards_;
    Pool<Pad, 16> pads_;
    Pad fingers_;
    PadSeats pad_seats_;
    SeatDevices devices_;
    Pool<ButtonEvent, 32> held_;
    Pool<ButtonEvent, 32> pressed_;
    std::optional<PadId> pad_in_use_;
    std::optional<ButtonEvent> last_press_;
};

} // namespace kw
