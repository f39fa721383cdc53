#pragma once

#include "core/time.hpp"
#include "input/key.hpp"

#include <variant>

namespace kw {

struct KeyEvent {
    Key key{};
    bool down = false;
    bool alt = false;
};

enum class WindowEvent : std::uint8_t { focus_lost, hidden, shown, changed, closed };

/// Everything that the player or the system does arrives as one of these, so tests can do it too.
struct InputEvent {
    Time time{};
    std::variant<KeyEvent, WindowEvent> what{};
};

} // namespace kw
