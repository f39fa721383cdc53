#pragma once

#include "input/input_event.hpp"
#include "platform/sdl.hpp"

#include <array>
#include <map>

namespace kw {

/// The game controllers that are plugged in.
class Pads {
public:
    /// `mappings` is a gamecontrollerdb.txt, for pads that SDL does not know; it need not exist.
    explicit Pads(const std::string& mappings);

    /// The game's event for one of SDL's, if it is about a pad and means anything.
    std::optional<InputEvent::What> translate(const SDL_Event& event);

    void rumble(const Rumble& rumble);

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> controller;
        Vec2 stick{};
        Vec2 right_stick{};
        std::array<bool, 2> triggers{};
        float rumble = 0;
        Time rumble_ends{};
    };

    std::optional<InputEvent::What> connect(int device_index);
    std::optional<InputEvent::What> move_axis(const SDL_ControllerAxisEvent& event);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::map<PadId, Pad> pads_;
};

} // namespace kw
