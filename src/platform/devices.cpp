#include "platform/devices.hpp"

#include <algorithm>
#include <optional>

namespace kw {
namespace {

std::optional<WindowEvent> window_event(Uint8 kind) {
    switch (kind) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        return WindowEvent::focus_lost;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        return WindowEvent::hidden;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        return WindowEvent::shown;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        return WindowEvent::changed;
    default:
        return std::nullopt;
    }
}

} // namespace

Devices::Devices() {
    events_.reserve(256);
    SDL_StopTextInput(); // It starts enabled, and an input method would swallow the flight keys.
}

std::span<const InputEvent> Devices::wait_until(Time deadline, Time interval) {
    events_.clear();
    for (poll(); last_poll_ < deadline; poll()) {
        const auto nap =
            std::chrono::floor<std::chrono::milliseconds>(std::min(interval, deadline - last_poll_));
        SDL_Delay(std::max(Uint32{1}, static_cast<Uint32>(nap.count())));
    }
    return events_;
}

void Devices::poll() {
    // SDL does not know when a key really went down. Dating it from the last poll, the earliest that
    // it can have been, lets it act on this frame's ticks instead of waiting for the next frame's.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        translate(event);
    }
    last_poll_ = wall_time();
}

void Devices::translate(const SDL_Event& event) {
    if ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.repeat == 0) {
        events_.push_back(
            {last_poll_, KeyEvent{static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN,
                                  (event.key.keysym.mod & KMOD_ALT) != 0}});
    } else if (event.type == SDL_QUIT) {
        events_.push_back({last_poll_, WindowEvent::closed});
    } else if (event.type == SDL_WINDOWEVENT) {
        if (const auto what = window_event(event.window.event)) {
            events_.push_back({last_poll_, *what});
        }
    }
}

} // namespace kw
