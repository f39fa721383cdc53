#include "engine/input/controls.hpp"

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
    const auto roles = every<Role>();
    const auto index =
        std::ranges::find(role_actions.values, std::optional{action}) - role_actions.values.begin();
    return index < std::ssize(roles) ? roles[static_cast<std::size_t>(index)]
                                     : Role::fire; // Auto-fire has none.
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
            pointer_used_ = true;
        }
    }
}

void Controls::notice(const ButtonEvent& event) {
    pad_in_use_ = event.control.device == Device::pad ? std::optional{event.pad} : std::nullopt;
}

void Controls::handle(const StickEvent& event) {
    if (Pad* pad = std::ranges::find(pads_, event.pad, &Pad::id); pad != pads_.end()) {
        (event.right ? pad->right_stick : pad->stick) = event.position;
    }
}

void Controls::handle(const PadEvent& event) {
    pads_.remove_if([&](const Pad& pad) { return pad.id == event.pad; });
    held_.remove_if(
        [&](const ButtonEvent& held) { return held.control.device == Device::pad && held.pad == event.pad; });
    if (!event.connected) {
        return;
    }
    // It takes a free seat, so a pad that was unplugged in a run goes back to its player.
    Pad pad{.id = event.pad};
    for (std::size_t player = 0; player < max_players; ++player) {
        if (std::ranges::count(pads_, std::optional{player}, &Pad::player) == 0) {
            pad.player = player;
        }
    }
    pads_.add(pad);
}

void Controls::seat(Seating seating) {
    seating_ = seating;
    toggled_on_ = {};
    for (std::size_t i = 0; i < pads_.size(); ++i) {
        pads_[i].player = pads_.size() == 1 ? 1 : i;
        if (i >= max_players) {
            pads_[i].player.reset();
        }
    }
}

void Controls::release_all() {
    held_.clear();
    pressed_.clear();
    fingers_ = {};
    for (Pad& pad : pads_) {
        pad.stick = pad.right_stick = {};
    }
}

bool Controls::drives(PadId pad, std::size_t player) const {
    return seating_.players == 1 || pad_of(player) == pad;
}

std::optional<PadId> Controls::pad_of(std::size_t player) const {
    if (seating_.players == 1) {
        return pad_in_use_;
    }
    const Pad* pad = std::ranges::find(pads_, std::optional{player}, &Pad::player);
    return pad == pads_.end() ? std::nullopt : std::optional{pad->id};
}

std::optional<Role> Controls::role_of(const ButtonEvent& event, std::size_t player,
                                      const Bindings& bindings) const {
    if (player >= seating_.players || (event.control.device == Device::pad && !drives(event.pad, player))) {
        return std::nullopt;
    }
    if (event.control.device == Device::touch) {
        return player == 0 ? std::optional{static_cast<Role>(event.control.code)} : std::nullopt;
    }
    return bindings.role_of(seating_.seat_of(player), event.control, seating_.tractor);
}

Command Controls::buttons_of(std::size_t player, const Bindings& bindings, bool choosing) {
    // Fire takes a card, and that must not start or stop the gun.
    const auto is_toggle = [&](Role role) { return toggles_[role] && !(choosing && role == Role::fire); };
    const auto add = [](Role role, Actions& actions) {
        if (const std::optional<Action> action = role_actions[role]) {
            actions.add(*action);
        }
    };
    Command command;
    EnumArray<Role, bool>& on = toggled_on_[player];
    for (const ButtonEvent& button : pressed_) {
        if (const auto role = role_of(button, player, bindings)) {
            add(*role, command.pressed);
            // Enter looks as if it would take a card, and must not ask for new ones by a tap.
            on[*role] = on[*role] != (is_toggle(*role) && !(choosing && button.control == Key::enter));
        }
    }
    for (const ButtonEvent& button : held_) {
        if (const auto role = role_of(button, player, bindings); role && !is_toggle(*role)) {
            add(*role, command.held);
        }
    }
    for (const Role role : every<Role>()) {
        on[role] = on[role] && toggles_[role];
        if (on[role] && is_toggle(role)) {
            add(role, command.held);
        }
    }
    took_card_[player] = (choosing || (took_card_[player] && !command.pressed.has(Action::fire))) &&
                         command.held.has(Action::fire) && !is_toggle(Role::fire);
    if (took_card_[player] && !choosing) {
        Actions fire;
        fire.add(Action::fire);
        command.held = command.held.without(fire);
    }
    return command;
}

bool Controls::holds(Role role, const Bindings& bindings) const {
    if (toggles_[role]) {
        return toggled_on_[0][role];
    }
    const auto has_role = [&](const ButtonEvent& button) { return role_of(button, 0, bindings) == role; };
    return std::ranges::any_of(held_, has_role) || std::ranges::any_of(pressed_, has_role);
}

bool Controls::is_on(Control button) const {
    const auto role = static_cast<Role>(button.code);
    return toggles_[role] ? toggled_on_[0][role]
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

void Controls::steer(std::size_t player, Vec2 stick, const Helm& helm, Command& command) {
    constexpr float least_tilt = 0.25f;  // A stick that is springing back to its centre points anywhere,
    constexpr float least_distance = 14; // and so does a pointer that is on the ship.
    const bool tilted = glm::length(stick) > least_tilt;
    if (player == 0 && (tilted || command.active(Action::left) || command.active(Action::right))) {
        aim_.drop_pointer();
    }
    const Vec2 to_pointer = aim_.pointer().value_or(helm.ship_on_page) - helm.ship_on_page;
    const Helm::Ship& ship = helm.ships[player];
    command.stick_x = command.stick_y = 0;
    if (tilted || (player == 0 && glm::length(to_pointer) > least_distance)) {
        command.stick_x = stick_toward(tilted ? stick : to_pointer, ship.heading, ship.turn);
    }
}

void Controls::follow_fingers(const Helm& helm, Command& command) {
    constexpr float dead_zone = 0.15f;
    const Vec2 stick = without_dead_zone(fingers_.stick, dead_zone);
    if (const auto place = std::exchange(tapped_, std::nullopt); place && helm.choosing) {
        command.aim = quantise_aim(angle_of(*place - helm.ship_on_page));
    }
    if (seating_.twin_stick && glm::length(fingers_.right_stick) > 0.3f) {
        command.held.add(Action::fire);
    }
    if (stick == Vec2{} || helm.choosing) {
        return;
    }
    if (seating_.twin_stick) {
        // A thumb has no rim to feel for, so full speed comes early.
        const Vec2 felt = unit(stick) * std::min(1.0f, 1.5f * glm::length(stick));
        command.stick_x = quantise_stick(felt.x);
        command.stick_y = quantise_stick(felt.y);
        return;
    }
    aim_.drop_pointer();
    const Helm::Ship& ship = helm.ships[0];
    command.stick_x = stick_toward(stick, ship.heading, ship.turn);

    // Not while the ship still faces some other way, or a flick would send it there.
    if (glm::length(fingers_.stick) >= finger_thrust_tilt &&
        std::abs(turn_between(ship.heading, angle_of(stick))) < radians(50)) {
        command.held.add(Action::thrust);
    }
}

std::int16_t Controls::twin_stick_aim(const Bindings& bindings, const Handling& handling, const Helm& helm) {
    const auto key = [&](Role role) { return holds(role, bindings) ? 1 : 0; };
    Vec2 stick = fingers_.right_stick != Vec2{} ? fingers_.right_stick
                                                : stick_of(0, &Pad::right_stick, handling.dead_zone);
    if (handling.aim_assist && stick != Vec2{}) {
        stick = direction(assisted_aim(angle_of(stick), helm.targets)) * glm::length(stick);
    }
    return aim_.take(helm.ship_on_page, stick,
                     {key(Role::aim_right) - key(Role::aim_left), key(Role::aim_down) - key(Role::aim_up)});
}

Commands Controls::take(const Bindings& bindings, const Handling& handling, const Helm& helm) {
    toggles_ = handling.toggles;
    if (std::exchange(was_choosing_, helm.choosing) != helm.choosing) {
        // Among the cards the tractor's button asks for new ones, which is not what it was left on for.
        for (EnumArray<Role, bool>& on : toggled_on_) {
            on[Role::grab] = false;
        }
    }
    Commands commands{};
    for (std::size_t player = 0; player < seating_.players; ++player) {
        Command& command = commands[player] = buttons_of(player, bindings, helm.choosing);
        const Vec2 stick = stick_of(player, &Pad::stick, handling.dead_zone);
        if (handling.point_to_steer && !seating_.twin_stick && !helm.choosing) {
            steer(player, stick, helm, command);
        } else {
            const Vec2 felt = with_sensitivity(stick, handling.sensitivity);
            command.stick_x = quantise_stick(felt.x);
            command.stick_y = quantise_stick(felt.y);
        }
    }
    if (seating_.twin_stick) {
        commands[0].aim = twin_stick_aim(bindings, handling, helm);
    } else if (helm.choosing && pointer_used_) {
        commands[0].aim = aim_.take(helm.ship_on_page, {}, {});
    }
    follow_fingers(helm, commands[0]);
    pointer_used_ = false;
    pressed_.clear();
    return commands;
}

} // namespace kw
