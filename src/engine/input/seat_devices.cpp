#include "engine/input/seat_devices.hpp"

#include "engine/core/find.hpp"

#include <algorithm>
#include <array>

namespace kw {

SeatDevice device_of(const ButtonEvent& button, const Bindings& bindings) {
    using Kind = SeatDevice::Kind;
    constexpr std::array<Control, 5> left_menu_keys{Key::w, Key::a, Key::s, Key::d, Key::space};
    const Control control = button.control;
    if (control.device == Device::pad) {
        return {Kind::pad, button.pad};
    }
    if (control.device == Device::touch) {
        return {Kind::touch};
    }
    const auto binds = [&](Scheme scheme) { return bindings.role_of(scheme, control, true).has_value(); };
    const bool is_left = control.device == Device::keyboard && !binds(Scheme::second) &&
                         (binds(Scheme::first) || std::ranges::count(left_menu_keys, control) > 0);
    return {is_left ? Kind::left_keys : Kind::right_keys};
}

void SeatDevices::connect(PadId pad, PadIdentity identity) {
    pads_.push_back({pad, identity});
    const std::optional awaited{identity};
    if (std::ranges::count(seats_, awaited, &Place::awaited) == 1) {
        give(index_in(seats_, awaited, &Place::awaited), {SeatDevice::Kind::pad, pad});
    }
}

void SeatDevices::disconnect(PadId pad) {
    const Pad* const known = find_row(pads_, pad, &Pad::id);
    if (const auto player = player_of({SeatDevice::Kind::pad, pad}); player && known != nullptr) {
        seats_[*player] = {.awaited = known->identity};
    }
    std::erase_if(pads_, [pad](const Pad& each) { return each.id == pad; });
}

bool SeatDevices::follow_pads(const SeatDevices& other) {
    if (pads_ == other.pads_) {
        return false;
    }
    for (const Pad& pad : std::vector<Pad>{pads_}) {
        if (std::ranges::count(other.pads_, pad) == 0) {
            disconnect(pad.id);
        }
    }
    for (const Pad& pad : other.pads_) {
        if (!is_connected(pad.id)) {
            connect(pad.id, pad.identity);
        }
    }
    pads_ = other.pads_; // Their order may differ.
    return true;
}

bool SeatDevices::is_connected(PadId pad) const {
    return std::ranges::count(pads_, pad, &Pad::id) > 0;
}

std::optional<std::size_t> SeatDevices::player_of(SeatDevice device) const {
    const std::size_t player = index_in(seats_, device, &Place::device);
    return player < size() ? std::optional{player} : std::nullopt;
}

std::optional<std::size_t> SeatDevices::seat_waiting_for(SeatDevice device) const {
    const Pad* const pad =
        device.kind == SeatDevice::Kind::pad ? find_row(pads_, device.pad, &Pad::id) : nullptr;
    const std::size_t own =
        pad != nullptr ? index_in(seats_, std::optional{pad->identity}, &Place::awaited) : size();
    return own < size() ? std::optional{own} : player_of({});
}

std::optional<SeatDevice> SeatDevices::free_keys() const {
    for (const SeatDevice::Kind half : {SeatDevice::Kind::right_keys, SeatDevice::Kind::left_keys}) {
        if (!player_of({half})) {
            return SeatDevice{half};
        }
    }
    return std::nullopt;
}

Scheme SeatDevices::scheme_of(std::size_t player) const {
    if (const SeatDevice device = of(player); device.is_keys()) {
        return player_of(device.other_half()) ? device.half_scheme() : Scheme::solo;
    }
    return player < 2 ? std::array{Scheme::first, Scheme::second}[player] : Scheme::solo;
}

void SeatDevices::insert(std::size_t player, SeatDevice device) {
    seats_.insert(seats_.begin() + static_cast<std::ptrdiff_t>(player), Place{device});
}

void SeatDevices::erase(std::size_t player) {
    seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(player));
}

void SeatDevices::hand_out(std::size_t players, bool by_touch) {
    using Kind = SeatDevice::Kind;
    seats_.clear();
    for (const Kind kind :
         by_touch ? std::vector{Kind::touch} : std::vector{Kind::left_keys, Kind::right_keys}) {
        if (size() + pads_.size() < players) {
            insert(size(), {kind});
        }
    }
    for (const Pad& pad : pads_) {
        insert(size(), {Kind::pad, pad.id});
    }
    seats_.resize(players);
}

void SeatDevices::take_pads_back() {
    for (Place& seat : seats_) {
        seat = {seat.device.kind == SeatDevice::Kind::pad ? SeatDevice{} : seat.device};
    }
}

} // namespace kw
