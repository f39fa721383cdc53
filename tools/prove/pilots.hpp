#pragma once

#include "game/run/run.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace kw::prove {

/// How to fly for one feat.
struct Style {
    std::string_view feat{};

    /// One player's command. It is the autopilot's at its best, unless the feat forbids something that the
    /// autopilot does.
    Command (*pilot)(const Simulation& simulation, std::size_t player) = [](const Simulation& simulation,
                                                                            std::size_t player) {
        return simulation.autopilot(player, Difficulty::hard);
    };

    Actions extra{};            ///< The buttons that a random detour may press, besides steering.
    int tries = 1;              ///< Ways to fly each second that are compared even when the first goes well.
    bool keeps_count = false;   ///< An event that restarts the feat's count is a setback.
    std::vector<Sign> avoids{}; ///< Other events that are setbacks.

    // A match is between the pilot, in the first seat, and one bot.
    Difficulty foe = Difficulty::easy;
    std::string_view foe_ship{}; ///< With none, it is the first.
    std::string_view arena{};    ///< With none, it is the first.
    int rounds_given = 0;        ///< The pilot sits still until the bot has won this many.
};

/// The autopilot as it is, for a feat that needs nothing special.
Style style_for(const Feat& feat);

} // namespace kw::prove
