#include "engine/input/bindings.hpp"

#include "engine/core/translation.hpp"

#include <algorithm>
#include <utility>

namespace kw {
namespace {

/// Two players share the keyboard and the mouse, but each has a pad of their own.
bool can_clash(Scheme a, Scheme b, Device device) {
    const auto shares = [](Scheme scheme) { return scheme == Scheme::first || scheme == Scheme::second; };
    return a == b || (shares(a) && shares(b) && device != Device::pad);
}

bool can_clash(Role a, Role b) {
    return std::min(a, b) != Role::special || std::max(a, b) != Role::grab;
}

} // namespace

std::span<const Role> roles_of(Scheme scheme) {
    using enum Role;
    static constexpr std::array turning{left, right, thrust, fire, special, grab, pause, restart};
    static constexpr std::array twin_stick{up,   left, down,  right, aim_up, aim_left, aim_down, aim_right,
                                           fire, dash, parry, swap,  take,   map,      pause,    restart};
    return scheme == Scheme::twin_stick ? std::span<const Role>{twin_stick} : turning;
}

std::string_view title_of(Scheme scheme, Role role) {
    constexpr EnumArray<Role, std::string_view> titles{
        {marked("Turn left"), marked("Turn right"), marked("Thrust"), marked("Fire"), marked("Hyperspace"),
         marked("Pause"), marked("Move up"), marked("Move down"), marked("Shoot left"), marked("Shoot right"),
         marked("Shoot up"), marked("Shoot down"), marked("Dash"), marked("Parry"), marked("Swap guns"),
         marked("Take"), marked("Map"), marked("Tractor"), marked("Restart")}};
    if (scheme == Scheme::twin_stick && (role == Role::left || role == Role::right)) {
        return role == Role::left ? tr("Move left") : tr("Move right");
    }
    return translated(titles[role]);
}

EnumArray<Scheme, EnumArray<Role, Slots>> Bindings::defaults() {
    using Pad = PadButton;
    constexpr std::nullopt_t none = std::nullopt;
    EnumArray<Scheme, EnumArray<Role, Slots>> table;
    // No modifier and no Tab is here: retired_keys.hpp says why.
    // clang-format off
    table[Scheme::solo].values = {{
        {Key::left,  Key::a,             none,                Pad::left,         none},
        {Key::right, Key::d,             none,                Pad::right,        none},
        {Key::up,    Key::w,             MouseButton::right,  Pad::left_trigger, Pad::b},
        {Key::space, none,               MouseButton::left,   Pad::a,            Pad::right_trigger},
        {Key::h,     Key::enter,         none,                Pad::y,            Pad::left_shoulder},
        {Key::p,     none,               MouseButton::middle, Pad::back,         none}}};
    table[Scheme::first].values = {{
        {Key::a,     none,               none,                Pad::left,         none},
        {Key::d,     none,               none,                Pad::right,        none},
        {Key::w,     none,               none,                Pad::left_trigger, Pad::b},
        {Key::space, none,               none,                Pad::a,            Pad::right_trigger},
        {Key::s,     none,               none,                Pad::y,            Pad::left_shoulder},
        {Key::p,     none,               MouseButton::middle, Pad::back,         none}}};
    table[Scheme::second].values = {{
        {Key::left,  none,               none,                Pad::left,         none},
        {Key::right, none,               none,                Pad::right,        none},
        {Key::up,    none,               none,                Pad::left_trigger, Pad::b},
        {Key::enter, Key::k,             none,                Pad::a,            Pad::right_trigger},
        {Key::down,  none,               none,                Pad::y,            Pad::left_shoulder},
        {none,       none,               none,                Pad::back,         none}}};
    table[Scheme::solo][Role::grab]   = {Key::c, Key::enter, none, Pad::x, Pad::right_shoulder};
    table[Scheme::first][Role::grab]  = {Key::c, Key::s,     none, Pad::x, Pad::right_shoulder};
    table[Scheme::second][Role::grab] = {Key::l, Key::down,  none, Pad::x, Pad::right_shoulder};
    EnumArray<Role, Slots>& twin = table[Scheme::twin_stick];
    twin[Role::left]      = {Key::a,          none,             none,                Pad::left,           none};
    twin[Role::right]     = {Key::d,          none,             none,                Pad::right,          none};
    twin[Role::up]        = {Key::w,          none,             none,                Pad::up,             none};
    twin[Role::down]      = {Key::s,          none,             none,                Pad::down,           none};
    twin[Role::aim_left]  = {Key::left,       none,             none,                none,                none};
    twin[Role::aim_right] = {Key::right,      none,             none,                none,                none};
    twin[Role::aim_up]    = {Key::up,         none,             none,                none,                none};
    twin[Role::aim_down]  = {Key::down,       none,             none,                none,                none};
    twin[Role::fire]      = {none,            none,             MouseButton::left,   Pad::right_trigger,  none};
    twin[Role::dash]      = {Key::space,      none,             none,                Pad::left_trigger,   Pad::b};
    twin[Role::parry]     = {Key::f,          Key::c,           MouseButton::right,  Pad::right_shoulder, Pad::x};
    twin[Role::swap]      = {Key::q,          none,             MouseButton::middle, Pad::left_shoulder,  Pad::y};
    twin[Role::take]      = {Key::e,          Key::enter,       none,                Pad::a,              none};
    twin[Role::map]       = {Key::x,          Key::m,           none,                Pad::back,           none};
    twin[Role::pause]     = {Key::p,          none,             none,                none,                none};
    // clang-format on
    for (const Scheme scheme : every<Scheme>()) {
        table[scheme][Role::restart] = {scheme == Scheme::second ? none : std::optional<Control>{Key::r},
                                        none, none, Pad::right_stick, none};
    }
    return table;
}

std::optional<Slot> Bindings::bind(Slot slot, Control control) {
    const std::optional<Control> old = std::exchange(at(slot), control);
    const std::vector<Slot> rivals = rivals_of(slot);
    for (const Slot rival : rivals) {
        // Hyperspace's old control may still be the tractor's, and then a third role cannot have it.
        at(rival) = old;
        at(rival) = rivals_of(rival).empty() ? old : std::nullopt;
    }
    return rivals.empty() ? std::nullopt : std::optional{rivals.front()};
}

std::vector<Slot> Bindings::rivals_of(Slot slot) {
    const std::optional<Control> control = at(slot);
    std::vector<Slot> rivals;
    for (const Scheme scheme : every<Scheme>()) {
        for (const Role role : every<Role>()) {
            for (std::size_t column = 0; control && column < slot_devices.size(); ++column) {
                const Slot other{scheme, role, column};
                if (other != slot && at(other) == control &&
                    can_clash(scheme, slot.scheme, control->device) &&
                    (scheme != slot.scheme || can_clash(role, slot.role))) {
                    rivals.push_back(other);
                }
            }
        }
    }
    return rivals;
}

std::optional<Role> Bindings::role_of(Scheme scheme, Control control, bool tractor) const {
    for (const Role role : every<Role>()) {
        if (role != (tractor ? Role::special : Role::grab) &&
            std::ranges::count(table[scheme][role], std::optional{control}) > 0) {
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
