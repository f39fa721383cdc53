#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kw::lab {

/// What a seeded game on a bad network came to.
struct RoughMatch {
    std::vector<std::string> faults{}; ///< What went wrong, in words. It should be empty.
    int mishaps = 0;                   ///< Stalls, cuts, freezes, restarts, outages and menus.
    int returns = 0;                   ///< Times that a machine caught up.
    int rollbacks = 0;
    int events = 0;    ///< Confirmed events, at all the machines, that should have been presented.
    int withdrawn = 0; ///< Events that were presented on a guess, and never happened.
};

/// Plays Duel or Crossing between two to four machines with delay, jitter and up to twenty mishaps. All
/// must end with one replay, which verifies, and have presented each of its events once.
RoughMatch play_rough_match(std::uint64_t seed);

} // namespace kw::lab
