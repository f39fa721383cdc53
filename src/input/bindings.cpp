#include "input/bindings.hpp"

#include <algorithm>

namespace kw {
namespace {

/// Two players share the keyboard and the mouse, but each has a pad of their own.
bool can_clash(Seat a, Seat b, Device device) {
    return a == b || (a != Seat::solo && b != Seat::solo && device != Device::pad);
}

} // namespace

EnumArray<Seat, EnumArray<Role, Slots>> Bindings::defaults() {
    using Pad = PadButton;
    constexpr std::nullopt_t none = std::nullopt;
    EnumArray<Seat, EnumArray<Role, Slots>> table;
    // clang-format off
    table[Seat::solo].values = {{
        {Key::left,  Key::a,             none,                Pad::left,         none},
        {Key::right, Key::d,             none,                Pad::right,        none},
        {Key::up,    Key::w,             MouseButton::right,  Pad::left_trigger, Pad::b},
        {Key::space, none,               MouseButton::left,   Pad::a,            Pad::right_trigger},
        {Key::h,     Key::enter,         none,                Pad::y,            Pad::left_shoulder},
        {Key::p,     none,               MouseButton::middle, Pad::back,         none}}};
    table[Seat::first].values = {{
        {Key::a,     none,               none,                Pad::left,         none},
        {Key::d,     none,               none,                Pad::right,        none},
        {Key::w,     none,               none,                Pad::left_trigger, Pad::b},
        {Key::space, none,               none,                Pad::a,            Pad::right_trigger},
        {Key::s,     none,               none,                Pad::y,            Pad::left_shoulder},
        {Key::p,     none,               MouseButton::middle, Pad::back,         none}}};
    table[Seat::second].values = {{
        {Key::left,  none,               none,                Pad::left,         none},
        {Key::right, none,               none,                Pad::right,        none},
        {Key::up,    none,               none,                Pad::left_trigger, Pad::b},
        {Key::enter, Key::right_control, none,                Pad::a,            Pad::right_trigger},
        {Key::down,  none,               none,                Pad::y,            Pad::left_shoulder},
        {none,       none,               none,                Pad::back,         none}}};
    // clang-format on
    return table;
}

std::optional<Slot> Bindings::bind(Slot slot, Control control) {
    std::optional<Slot> traded;
    for (const Seat seat : every<Seat>()) {
        for (const Role role : every<Role>()) {
            for (std::size_t column = 0; column < slot_devices.size(); ++column) {
                const Slot other{seat, role, column};
                if (other != slot && at(other) == control && can_clash(seat, slot.seat, control.device)) {
                    at(other) = at(slot);
                    traded = other;
                }
            }
        }
    }
    at(slot) = control;
    return traded;
}

std::optional<Role> Bindings::role_of(Seat seat, Control control) const {
    for (const Role role : every<Role>()) {
        if (std::ranges::count(table[seat][role], std::optional{control}) > 0) {
            return role;
        }
    }
    return std::nullopt;
}

bool is_reserved(Control control) {
    return control == Key::escape || control == Key::f11 || control == Key::f12 ||
           control == PadButton::start || control == PadButton::guide;
}

} // namespace kw
