// Which local player each key, button and stick belongs to.
#include "engine/input/controls.hpp"

namespace kw {

void Controls::seat(const Seating& seating) {
    assert(seating.players <= (seating.by_device ? devices_.size() : 2));
    seating_ = seating;
    toggled_on_ = {};
    if (seating.players > 1 && !seating.by_device) {
        pad_seats_.begin_run();
    }
}

std::optional<std::size_t> Controls::seat_spare_pad(const ButtonEvent& press) {
    const SeatDevice pad{SeatDevice::Kind::pad, press.pad};
    if (!seating_.by_device || press.control.device != Device::pad || devices_.player_of(pad)) {
        return std::nullopt;
    }
    const std::optional<std::size_t> player = devices_.seat_waiting_for(pad);
    if (player) {
        devices_.give(*player, pad);
    }
    return player;
}

std::optional<PadId> Controls::pad_of(std::size_t player) const {
    if (seating_.by_device) {
        const SeatDevice device = devices_.of(player);
        return device.kind == SeatDevice::Kind::pad ? std::optional{device.pad} : std::nullopt;
    }
    return seating_.players == 1 ? pad_in_use_ : pad_seats_.pad_of(player);
}

std::optional<std::size_t> Controls::player_of(PadId pad) const {
    for (std::size_t player = 0; player < seating_.players; ++player) {
        if (pad_of(player) == pad) {
            return player;
        }
    }
    return std::nullopt;
}

Scheme Controls::scheme_of(std::size_t player) const {
    return seating_.by_device ? devices_.scheme_of(player) : seating_.scheme_of(player);
}

std::optional<Device> Controls::own_device(std::size_t player) const {
    if (!seating_.by_device) {
        return std::nullopt;
    }
    if (devices_.of(player).is_keys()) {
        return Device::keyboard;
    }
    return player == touch_player() ? Device::touch : Device::pad;
}

std::optional<std::size_t> Controls::mouse_player() const {
    if (!seating_.by_device) {
        return 0;
    }
    const std::optional<std::size_t> left = devices_.player_of({SeatDevice::Kind::left_keys});
    return left ? left : devices_.player_of({SeatDevice::Kind::right_keys});
}

std::optional<std::size_t> Controls::touch_player() const {
    return seating_.by_device ? devices_.player_of({SeatDevice::Kind::touch}) : std::optional<std::size_t>{0};
}

/// The halves of the keyboard are told apart by their bindings, and not here.
bool Controls::owns(const ButtonEvent& button, std::size_t player) const {
    if (button.control.device == Device::pad) {
        return drives(button.pad, player);
    }
    if (button.control.device == Device::touch) {
        return player == touch_player();
    }
    return !seating_.by_device || devices_.of(player).is_keys();
}

std::optional<Role> Controls::role_of(const ButtonEvent& event, std::size_t player,
                                      const Bindings& bindings) const {
    if (player >= seating_.players || !owns(event, player)) {
        return std::nullopt;
    }
    if (event.control.device == Device::touch) {
        return static_cast<Role>(event.control.code);
    }
    return bindings.role_of(scheme_of(player), event.control, seating_.tractor);
}

std::optional<Role> Controls::role_of(const ButtonEvent& event, const Bindings& bindings) const {
    std::optional<Role> role;
    for (std::size_t player = 0; player < seating_.players && !role; ++player) {
        role = role_of(event, player, bindings);
    }
    return role;
}

} // namespace kw
