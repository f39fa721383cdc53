#include "game/ui/hints.hpp"

#include "engine/input/controls.hpp"
#include "game/ui/touch_layout.hpp"

namespace kw {

Pool<Hint, 16> hints_for(const ShipControls& ship) {
    Pool<Hint, 16> hints{
        {Action::left, Role::left,
         ship.twin_stick ? tr_in("what a control does", "Move") : tr_in("what a control does", "Turn")}};
    if (ship.twin_stick) {
        hints.add({Action::fire, Role::aim_left, tr_in("what a control does", "Aim")});
    }
    for (const ActionLabel& label : ship.actions) {
        hints.add({label.action, role_for(label.action), translated(label.words)});
    }
    return hints;
}

Label controls_for(const ShipControls& ship, Role role, Scheme scheme, const Bindings& bindings,
                   const Prompts& prompts, Device device, std::optional<PadId> own_pad) {
    if (device == Device::touch) {
        return Label{"{}", touch_control_for(ship, role, prompts.handedness())};
    }
    const bool pad = device == Device::pad;
    // With twin sticks and no pad, one hand is on the mouse.
    const bool by_mouse = !pad && scheme == Scheme::twin_stick && (role == Role::fire || role == Role::parry);
    const auto label = [&](Role of) {
        return prompts.label(bindings.table[scheme][of], by_mouse ? Device::mouse : device, own_pad);
    };
    if (role == Role::pause) {
        return Label{"{}", prompts.label(Slots{Key::escape, PadButton::start}, device, own_pad)};
    }
    if (role == Role::aim_left) {
        return Label{"{}",
                     pad ? tr_in("a key or a button", "Right stick") : tr_in("a key or a button", "Mouse")};
    }
    if (role != Role::left) {
        return Label{"{}", label(role)};
    }
    if (pad) {
        return Label{"{}", tr_in("a key or a button", "Left stick")};
    }
    return scheme == Scheme::twin_stick ? Label{"{} {} {} {}", label(Role::up), label(Role::left),
                                                label(Role::down), label(Role::right)}
                                        : Label{"{}  {}", label(Role::left), label(Role::right)};
}

} // namespace kw
