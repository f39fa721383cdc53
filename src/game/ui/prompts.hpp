#pragma once

#include "engine/input/bindings.hpp"
#include "engine/input/input_event.hpp"

#include <map>

namespace kw {

/// What to call each control on screen, in the language in use, and which device the player is holding.
class Prompts {
public:
    Prompts();

    void learn(const LayoutEvent& layout);
    void learn(const PadEvent& pad);

    /// Notes that a device was used. True if prompts look different now.
    bool use(Device device, PadId pad = 0);

    void use(Handedness hand) { handedness_ = hand; }
    Handedness handedness() const { return handedness_; }

    Device device() const { return device_; }

    /// A pad's buttons have the names that are on `pad`, or else on the pad that was used last.
    std::string_view label(Control control, std::optional<PadId> pad = {}) const;

    /// The first control bound to the role on this device; failing that, on any.
    std::string_view label(const Slots& slots, Device device, std::optional<PadId> pad = {}) const;

    /// The fixed controls of the menus, on the device in use.
    std::string_view confirm() const;
    std::string_view back() const { return label({Key::escape, MouseButton::right, PadButton::b}, device_); }
    std::string_view erase() const { return label({Key::backspace, PadButton::x}, device_); }

private:
    Device device_ = Device::keyboard;
    Handedness handedness_ = Handedness::right;
    PadFamily family_ = PadFamily::xbox;
    std::map<PadId, PadFamily> families_;
    /// English labels by device and code, made once so that a frame need not allocate.
    std::array<std::vector<std::string>, 3> labels_;
};

} // namespace kw
