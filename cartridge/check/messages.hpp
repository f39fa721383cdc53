// What the referee sends the host, and what comes back. Both processors are little-endian.
#pragma once

#include "modes/pocket/chip/game.hpp"

namespace check {

/// First comes this, then the cartridge's payload, and then an Input for each frame.
struct Job {
    std::uint32_t address;
    std::uint32_t abi_minor;
    std::uint32_t payload_size;
    std::uint32_t init;
    std::uint32_t update;
    std::uint32_t draw;
};

struct Input {
    std::uint32_t milliseconds;
    std::uint32_t buttons;
};

/// The answer to each Input. The counts are from the start.
struct Output {
    kw::pocket::Array<std::uint16_t, kw::pocket::canvas_width * kw::pocket::canvas_height> pixels;
    std::uint32_t notes;
    std::uint32_t scores_submitted;
    std::uint32_t best_score;
    std::uint32_t deepest_stack;
};

} // namespace check
