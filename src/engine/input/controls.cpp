#include "engine/input/controls.hpp"

#include "engine/core/find.hpp"
#include "engine/input/aids.hpp"

#include <utility>

namespace kw {
namespace {

// A key that aims also fires: the other hand is busy moving.
constexpr EnumArray<Role, std::optional<Action>> role_actions{
    {Action::left, Action::right, Action::thrust, Action::fire, Action::special, std::nullopt, Action::up,
     Action::down, Action::fire, Action::fire, Action::fire, Action::fire, Action::dash, Action::parry,
     Action::swap, Action::take, std::nullopt, Action::grab, std::nullopt}};

} // namespace

Role role_for(Action action) {
    const std::size_t index = index_in(role_actions.values, std::optional{action});
    return index < count_of<Role> ? static_cast<Role>(index)
                                  : Role::fire; // Auto-fire has no role of its own.
}

Vec2 without_dead_zone(Vec2 stick, float dead_zone) {
    const float tilt = std::min(glm::length(stick), 1.0f);
    return tilt <= dead_zone ? Vec2{} : unit(stick) * ((tilt - dead_zone) / (1 - dead_zone));
}

void Controls::handle(const ButtonEvent& event) {
    held_.remove_if(
        [&](const ButtonEvent& held) { return held.control == event.control && held.pad == event.pad; });
    if (event.down) {
        held_.add(event);
        pressed_.add(event);
        notice(event);
        if (event.control.device == Device::mouse) {
            aim_.click();
        }
    }
}

void Controls::handle(const PointerEvent& event) {
    aim_.point(event.position);
    cards_.pointer_moved |= std::exchange(cards_.pointer, event.position) != event.position;
}

void Controls::notice(const ButtonEvent& event) {
    last_press_ = event;
    pad_in_use_ = event.control.device == Device::pad ? std::optional{event.pad} : std::nullopt;
    if (pad_in_use_) {
        pad_seats_.notice(event.pad);
    }
}

void Controls::handle(const StickEvent& event) {
    if (Pad* const pad = find_row(pads_, event.pad, &Pad::id)) {
        (event.right ? pad->right_stick : pad->stick) = event.position;
    }
}

void Controls::handle(const PadEvent& event) {
    pads_.remove_if([&](const Pad& pad) { return pad.id == event.pad; });
    held_.remove_if(
        [&](const ButtonEvent& held) { return held.control.device == Device::pad && held.pad == event.pad; });
    pad_seats_.disconnect(event.pad);
    devices_.disconnect(event.pad);
    if (event.connected && pads_.add({.id = event.pad})) {
        pad_seats_.connect(event.pad, event.identity);
        devices_.connect(event.pad, event.identity);
    }
}

void Controls::forget_presses() {
    pressed_.clear();
    cards_.pointer_moved = false;
    cards_.tap.reset();
}

void Controls::release_all() {
    held_.clear();
    pressed_.clear();
    fingers_ = {};
    for (Pad& pad : pads_) {
        pad.stick = pad.right_stick = {};
    }
}

Vec2 Controls::tilt(bool right) const {
    Vec2 most{};
    for (const Pad& pad : pads_) {
        const Vec2 stick = right ? pad.right_stick : pad.stick;
        most = length_squared(stick) > length_squared(most) ? stick : most;
    }
    return most;
}

bool Controls::is_held(const ButtonEvent& press) const {
    return std::ranges::any_of(held_, [&](const ButtonEvent& held) {
        return held.control == press.control && held.pad == press.pad;
    });
}

void Controls::note_who_flies(const Bindings& bindings) {
    constexpr float least_tilt = 0.5f; // A spare pad's stick may drift by less than this.
    const auto note = [&](const ButtonEvent& button) {
        if (button.control.device == Device::pad) {
            pad_seats_.fly_by_pad(button.pad);
            return;
        }
        for (std::size_t player = 0; player < seating_.players; ++player) {
            if (const auto role = role_of(button, player, bindings); role && role_actions[*role]) {
                pad_seats_.fly_by_keys(player);
            }
        }
    };
    pad_seats_.begin_tick();
    std::ranges::for_each(held_, note);
    std::ranges::for_each(pressed_, note);
    if (fingers_.stick != Vec2{}) {
        pad_seats_.fly_by_keys(0);
    }
    for (const Pad& pad : pads_) {
        if (glm::length(pad.stick) > least_tilt) {
            pad_seats_.fly_by_pad(pad.id);
        }
    }
}

/// A timed catch is one press, even if the toggle was left on with nothing in hand. The press that throws
/// only lets go, as a held button does, or it would be a catch that misses.
void Controls::press_toggle(std::size_t player, Role role, const PlayView& view, Command& command) {
    const std::optional<Action> action = role_actions[role];
    const std::optional<Actions>& ready = view.ships[player].ready_to_catch;
    const bool is_timed = ready && !view.choosing;
    bool& on = toggled_on_[player][role];
    on = !on || (is_timed && action && ready->has(*action));
    if (action && (on || !is_timed)) {
        command.pressed.add(*action);
    }
}

void Controls::add_buttons(std::size_t player, const Bindings& bindings, const PlayView& view,
                           Command& command) {
    const bool choosing = view.choosing;
    // Fire takes a card, and that must not start or stop the gun.
    const auto is_toggle = [&](Role role) {
        return toggles_[player][role] && !(choosing && role == Role::fire);
    };
    const auto add = [](Role role, Actions& actions) {
        if (const std::optional<Action> action = role_actions[role]) {
            actions.add(*action);
        }
    };
    EnumArray<Role, bool>& on = toggled_on_[player];
    for (const ButtonEvent& button : pressed_) {
        if (const auto role = role_of(button, player, bindings); role && is_toggle(*role)) {
            press_toggle(player, *role, view, command);
        } else if (role) {
            add(*role, command.pressed);
        }
    }
    for (const ButtonEvent& button : held_) {
        if (const auto role = role_of(button, player, bindings); role && !is_toggle(*role)) {
            add(*role, command.held);
        }
    }
    for (const Role role : every<Role>()) {
        on[role] = on[role] && toggles_[player][role];
        if (on[role] && is_toggle(role)) {
            add(role, command.held);
        }
    }
    silence_card_press(player, is_toggle(Role::fire), choosing, command);
}

bool Controls::holds(Role role, const Bindings& bindings) const {
    if (toggles_[0][role]) {
        return toggled_on_[0][role];
    }
    const auto has_role = [&](const ButtonEvent& button) { return role_of(button, 0, bindings) == role; };
    return std::ranges::any_of(held_, has_role) || std::ranges::any_of(pressed_, has_role);
}

bool Controls::is_on(Control button) const {
    const auto role = static_cast<Role>(button.code);
    const std::size_t player = touch_player().value_or(0);
    return toggles_[player][role] ? toggled_on_[player][role]
                                  : std::ranges::count(held_, button, &ButtonEvent::control) > 0;
}

Vec2 Controls::stick_of(std::size_t player, Vec2 Pad::*stick, float dead_zone) {
    Vec2 farthest{};
    for (const Pad& pad : pads_) {
        const Vec2 tilt = without_dead_zone(pad.*stick, dead_zone);
        if (drives(pad.id, player) && length_squared(tilt) > length_squared(farthest)) {
            farthest = tilt;
            pad_in_use_ = pad.id;
        }
    }
    return farthest;
}

void Controls::steer(std::size_t player, Vec2 stick, const PlayView& view, Command& command) {
    constexpr float least_tilt = 0.25f;  // A stick that is springing back to its centre points anywhere.
    constexpr float least_distance = 14; // A pointer that is on the ship points anywhere.
    const bool tilted = glm::length(stick) > least_tilt;
    const bool has_mouse = player == mouse_player();
    if (has_mouse && (tilted || command.active(Action::left) || command.active(Action::right))) {
        aim_.drop_pointer();
    }
    const Vec2 to_pointer = aim_.pointer().value_or(view.ship_on_page) - view.ship_on_page;
    const PlayView::Ship& ship = view.ships[player];
    command.stick_x = command.stick_y = 0;
    if (tilted || (has_mouse && glm::length(to_pointer) > least_distance)) {
        command.stick_x = stick_toward(tilted ? stick : to_pointer, ship.heading, ship.turn);
    }
}

void Controls::follow_fingers(std::size_t player, const PlayView& view, Command& command) {
    constexpr float dead_zone = 0.15f;
    const Vec2 stick = without_dead_zone(fingers_.stick, dead_zone);
    if (seating_.twin_stick && glm::length(fingers_.right_stick) > 0.3f) {
        command.held.add(Action::fire);
    }
    if (stick == Vec2{} || view.choosing) {
        return;
    }
    if (seating_.twin_stick) {
        // A thumb has no rim to feel for, so full speed comes early.
        const Vec2 felt = unit(stick) * std::min(1.0f, 1.5f * glm::length(stick));
        command.stick_x = quantise_stick(felt.x);
        command.stick_y = quantise_stick(felt.y);
        return;
    }
    if (player == mouse_player()) {
        aim_.drop_pointer();
    }
    const PlayView::Ship& ship = view.ships[player];
    command.stick_x = stick_toward(stick, ship.heading, ship.turn);

    // Not while the ship still faces some other way, or a flick would send it there.
    if (glm::length(fingers_.stick) >= finger_thrust_tilt &&
        std::abs(turn_between(ship.heading, angle_of(stick))) < radians(50)) {
        command.held.add(Action::thrust);
    }
}

std::int16_t Controls::twin_stick_aim(const Bindings& bindings, const Handling& handling,
                                      const PlayView& view) {
    const auto key = [&](Role role) { return holds(role, bindings) ? 1 : 0; };
    Vec2 stick = fingers_.right_stick != Vec2{} ? fingers_.right_stick
                                                : stick_of(0, &Pad::right_stick, handling.dead_zone);
    if (handling.aim_assist && stick != Vec2{}) {
        stick = direction(assisted_aim(angle_of(stick), view.targets)) * glm::length(stick);
    }
    return aim_.take(view.ship_on_page, stick,
                     {key(Role::aim_right) - key(Role::aim_left), key(Role::aim_down) - key(Role::aim_up)});
}

Commands Controls::take(const Bindings& bindings, const Handling& handling, const PlayView& view) {
    toggles_ = handling.toggles;
    if (std::exchange(was_choosing_, view.choosing) != view.choosing) {
        // Among the cards the tractor's button asks for new ones, which is not what it was left on for.
        for (EnumArray<Role, bool>& on : toggled_on_) {
            on[Role::grab] = false;
        }
        cards_.last_tap.reset();
        cards_.taps_or_holds = {};
    }
    if (seating_.players > 1 && !seating_.by_device) {
        note_who_flies(bindings);
    }
    Commands commands = view.choosing ? choose_cards(bindings, view) : Commands{};
    for (std::size_t player = 0; player < seating_.players; ++player) {
        Command& command = commands[player];
        add_buttons(player, bindings, view, command);
        const Vec2 stick = stick_of(player, &Pad::stick, handling.dead_zone);
        if (handling.point_to_steer && !seating_.twin_stick && !view.choosing) {
            steer(player, stick, view, command);
        } else {
            const Vec2 felt = with_sensitivity(stick, handling.sensitivity);
            command.stick_x = quantise_stick(felt.x);
            command.stick_y = quantise_stick(felt.y);
        }
    }
    if (seating_.twin_stick) {
        commands[0].aim = twin_stick_aim(bindings, handling, view);
    }
    if (const std::optional<std::size_t> player = touch_player()) {
        follow_fingers(*player, view, commands[*player]);
    }
    forget_presses();
    return commands;
}

} // namespace kw
