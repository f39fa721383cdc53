#pragma once

#include "input/input_event.hpp"
#include "platform/sdl.hpp"

#include <span>
#include <vector>

namespace kw {

/// Turns SDL's events into the game's own.
class Devices {
public:
    Devices();

    /// Sleeps until `deadline`, looking for events every `interval`, and gives all that came.
    std::span<const InputEvent> wait_until(Time deadline, Time interval);

private:
    void poll();
    void translate(const SDL_Event& event);

    std::vector<InputEvent> events_;
    Time last_poll_ = wall_time();
};

} // namespace kw
