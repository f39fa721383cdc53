#pragma once

#include "input/input_event.hpp"
#include "sim/command.hpp"

#include <bitset>

namespace kw {

/// Turns keys into commands. It follows events, since polling would miss a tap between two polls.
class Controls {
public:
    void handle(const KeyEvent& event);
    void release_all();

    /// The commands for the next tick.
    Commands take();

private:
    std::bitset<512> down_;
    Actions pressed_;
};

} // namespace kw
