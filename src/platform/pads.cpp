#include "platform/pads.hpp"

namespace kw {

static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadButton::left_trigger) >= SDL_CONTROLLER_BUTTON_MAX);

Pads::Pads(const std::string& mappings) {
    if (!subsystem_.running() || SDL_GameControllerAddMappingsFromFile(mappings.c_str()) <= 0) {
        return;
    }
    // SDL announced the pads that it knew as it started, but not those that the file has just explained.
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        SDL_Event event{};
        event.cdevice.type = SDL_CONTROLLERDEVICEADDED;
        event.cdevice.which = index;
        SDL_PushEvent(&event);
    }
}

std::optional<InputEvent::What> Pads::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        return connect(event.cdevice.which); // Here it is an index; in every other event, an id.
    case SDL_CONTROLLERDEVICEREMOVED:
        pads_.erase(event.cdevice.which);
        return PadEvent{event.cdevice.which, false};
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return ButtonEvent{
            {Device::pad, event.cbutton.button}, event.cbutton.state == SDL_PRESSED, event.cbutton.which};
    case SDL_CONTROLLERAXISMOTION:
        return move_axis(event.caxis);
    default:
        return std::nullopt;
    }
}

std::optional<InputEvent::What> Pads::connect(int device_index) {
    const PadId id = SDL_JoystickGetDeviceInstanceID(device_index);
    SDL_GameController* const controller =
        pads_.contains(id) ? nullptr : SDL_GameControllerOpen(device_index);
    if (controller == nullptr) {
        return std::nullopt;
    }
    pads_[id].controller.reset(controller);
    const SDL_GameControllerType type = SDL_GameControllerGetType(controller);
    return PadEvent{id, true,
                    type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                        type == SDL_CONTROLLER_TYPE_PS5};
}

std::optional<InputEvent::What> Pads::move_axis(const SDL_ControllerAxisEvent& event) {
    const auto found = pads_.find(event.which);
    if (found == pads_.end()) {
        return std::nullopt;
    }
    Pad& pad = found->second;
    const float value = std::max(-1.0f, static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX);
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX || event.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        pad.stick[event.axis == SDL_CONTROLLER_AXIS_LEFTX ? 0 : 1] = value;
        return StickEvent{event.which, pad.stick};
    }
    if (event.axis == SDL_CONTROLLER_AXIS_RIGHTX || event.axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        pad.right_stick[event.axis == SDL_CONTROLLER_AXIS_RIGHTX ? 0 : 1] = value;
        return StickEvent{event.which, pad.right_stick, true};
    }
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        // It lets go lower than it takes hold, so that a resting finger does not chatter.
        const bool left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        bool& down = pad.triggers[left ? 0 : 1];
        if (down != (value > (down ? 0.2f : 0.35f))) {
            down = !down;
            return ButtonEvent{left ? PadButton::left_trigger : PadButton::right_trigger, down, event.which};
        }
    }
    return std::nullopt;
}

void Pads::rumble(const Rumble& rumble) {
    // A pad does one rumble at a time, and a small one must not cut a large one short.
    const auto found = pads_.find(rumble.pad);
    if (found == pads_.end() ||
        (wall_time() < found->second.rumble_ends && rumble.strength < found->second.rumble)) {
        return;
    }
    Pad& pad = found->second;
    const auto milliseconds = static_cast<Uint32>(50 + 400 * rumble.strength * rumble.strength);
    const auto motors = static_cast<Uint16>(rumble.strength * UINT16_MAX);
    pad.rumble = rumble.strength;
    pad.rumble_ends = wall_time() + std::chrono::milliseconds{milliseconds};
    SDL_GameControllerRumble(pad.controller.get(), motors, motors, milliseconds);
}

} // namespace kw
