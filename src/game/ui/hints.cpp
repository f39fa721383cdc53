#include "game/ui/hints.hpp"

namespace kw {

Pool<Hint, 8> hints_for(const Mode& mode) {
    if (mode.twin_stick) {
        return {{Action::left, Role::left, "Move"},
                {Action::fire, Role::aim_left, "Aim"},
                {Action::fire, Role::fire, "Fire"},
                {Action::dash, Role::dash, "Dash"},
                {Action::parry, Role::parry, "Parry"}};
    }
    Pool<Hint, 8> hints{{Action::left, Role::left, "Turn"},
                        {Action::thrust, Role::thrust, "Thrust"},
                        {Action::fire, Role::fire, mode.fire_title}};
    if (!mode.hyperspace_title.empty()) {
        hints.add({Action::special, Role::special, mode.hyperspace_title});
    }
    return hints;
}

Label controls_for(Role role, Seat seat, const Bindings& bindings, const Prompts& prompts, Device device) {
    const bool pad = device == Device::pad;
    // With twin sticks and no pad, one hand is on the mouse.
    const bool by_mouse = !pad && seat == Seat::twin_stick && (role == Role::fire || role == Role::parry);
    const auto label = [&](Role of) {
        return prompts.label(bindings.table[seat][of], by_mouse ? Device::mouse : device);
    };
    if (role == Role::pause) {
        return Label{"{}", prompts.label(Slots{Key::escape, PadButton::start}, device)};
    }
    if (role == Role::aim_left) {
        return Label{"{}", pad ? "Right stick" : "Mouse"};
    }
    if (role != Role::left) {
        return Label{"{}", label(role)};
    }
    if (pad) {
        return Label{"Left stick"};
    }
    return seat == Seat::twin_stick ? Label{"{} {} {} {}", label(Role::up), label(Role::left),
                                            label(Role::down), label(Role::right)}
                                    : Label{"{}  {}", label(Role::left), label(Role::right)};
}

} // namespace kw
