#pragma once

#include "game/run/assists.hpp"
#include "game/run/run.hpp"

#include <chrono>

namespace kw {

/// A run as its setup and its commands, with the evidence that playing it again gives the same game.
struct Replay {
    Setup setup{};
    std::chrono::sys_seconds started{};
    bool daily = false;
    Assists assists{};
    std::string tape{};
    std::vector<std::uint32_t> hashes{}; ///< The low half of the world's hash after each whole second.
    Summary ending{};
    Standing standing{}; ///< How a match stood at its last tick, so that a list need not play it.

    int ticks() const { return ending.status.tick; }
};

/// Whether `part` is `whole`, or the first so many ticks of it.
bool contains(const Replay& whole, const Replay& part);

} // namespace kw
