// Whole tries at a stage: by pilots with a plan, and by blind loops of presses.
#pragma once

#include "pilot.hpp"

#include <functional>

namespace kw::prover {

struct Try {
    Outcome outcome{};
    int remaining = 0; ///< What was left of the goal.
    std::string_view mishap{};
};

struct Flying {
    Hand hand{};
    std::uint64_t seed = 0;
    float seconds = 90; ///< The try is given up after this long.
    /// Called before each tick, with its commands.
    std::function<void(const Game&, std::span<const Pilot>, const Commands&)> watch{};
};

// tries.cpp
/// `start` is the stage before its first tick.
Try fly_plan(const Game& start, const Plan& plan, const Flying& flying);

/// Tries by one hand, from the best to the worst. None has a seed that the search uses.
std::vector<Outcome> sample(const Game& start, const Plan& plan, const Hand& hand, int count);

// search.cpp
/// Changes the plan's figures at random for this many rounds, and keeps each change that does better over an
/// exact hand, some practised ones and some sloppy ones. So it favours a way that can be repeated.
Plan improved(const Game& start, Plan plan, int rounds);

// loops.cpp
struct LoopCheck {
    int tried = 0;
    std::vector<std::string> winners{}; ///< Each loop that earned a medal, in words.
};

bool idling_earns_a_medal(const Game& start);
LoopCheck check_loops(const Game& start);

} // namespace kw::prover
