#include "engine/input/controls.hpp"

namespace kw {
namespace {

// A key that aims also fires: the other hand is busy moving.
constexpr EnumArray<Role, std::optional<Action>> role_actions{
    {Action::left, Action::right, Action::thrust, Action::fire, Action::special, std::nullopt, Action::up,
     Action::down, Action::fire, Action::fire, Action::fire, Action::fire, Action::dash, Action::parry,
     Action::swap, Action::take, std::nullopt, Action::grab}};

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
    return bindings.role_of(seating_.seat_of(player), event.control, seating_.tractor);
}

Actions Controls::actions_of(const Pool<ButtonEvent, 32>& buttons, std::size_t player,
                             const Bindings& bindings) const {
    Actions actions;
    for (const ButtonEvent& button : buttons) {
        if (const auto role = role_of(button, player, bindings); role && role_actions[*role]) {
            actions.add(*role_actions[*role]);
        }
    }
    return actions;
}

bool Controls::holds(Role role, const Bindings& bindings) const {
    const auto has_role = [&](const ButtonEvent& button) { return role_of(button, 0, bindings) == role; };
    return std::ranges::any_of(held_, has_role) || std::ranges::any_of(pressed_, has_role);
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

Commands Controls::take(const Bindings& bindings, float dead_zone, Vec2 ship, bool wanted) {
    Commands commands{};
    for (std::size_t player = 0; player < seating_.players; ++player) {
        const Vec2 stick = stick_of(player, &Pad::stick, dead_zone);
        commands[player] = {.held = actions_of(held_, player, bindings),
                            .pressed = actions_of(pressed_, player, bindings),
                            .stick_x = quantise_stick(stick.x),
                            .stick_y = quantise_stick(stick.y)};
    }
    if (seating_.twin_stick) {
        const auto key = [&](Role role) { return holds(role, bindings) ? 1 : 0; };
        commands[0].aim =
            aim_.take(ship, stick_of(0, &Pad::right_stick, dead_zone),
                      {key(Role::aim_right) - key(Role::aim_left), key(Role::aim_down) - key(Role::aim_up)});
    } else if (wanted && pointer_used_) {
        commands[0].aim = aim_.take(ship, {}, {});
    }
    pointer_used_ = false;
    pressed_.clear();
    return commands;
}

} // namespace kw
