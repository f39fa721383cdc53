#pragma once

#include "engine/platform/pads.hpp"

#include <span>

namespace kw {

/// Turns SDL's events into the game's own.
class Devices {
public:
    explicit Devices(std::string_view pad_mappings = {}, bool rumbles = true);

    /// Adds the events that have come to those that are waiting.
    void poll();
    void forget_events() { events_.clear(); }
    std::span<const InputEvent> events() const { return events_; }
    void add(const InputEvent::What& what);

    /// What one event means, for an event that did not come through SDL's queue.
    std::span<const InputEvent> meaning_of(const SDL_Event& event) {
        events_.clear();
        translate(event);
        return events_;
    }

    /// Text is off except while a name is typed, since an input method would swallow the flight keys.
    void set_typing(bool typing);

    Pads pads;

private:
    void translate(const SDL_Event& event);

    std::vector<InputEvent> events_;
    Time last_poll_ = wall_time();
    bool layout_known_ = false;
    bool typing_ = false;
};

} // namespace kw
