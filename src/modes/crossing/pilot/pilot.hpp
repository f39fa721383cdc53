#pragma once

#include "engine/sim/difficulty.hpp"
#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

/// How well the autopilot flies. The defaults are those of a practised player.
struct Skill {
    /// In seconds. A shot, a piece, a throw or a warning is unseen until it is this old, and a rock that it
    /// has caught is not thrown sooner.
    float reaction = 0.25f;
    float aim_error = radians(3); ///< Either way. It wanders a few times a second.
    bool thrusts = true;
    bool grabs = true;
    std::string_view keystone{}; ///< The name of a keystone to take whenever it is offered.
};

Command fly(const World& world, std::size_t player, const Skill& skill);

/// What it does while the field waits for a choice.
Command choose_card(const World& world, const Ship& ship, const Skill& skill);

/// A normal bot is the autopilot.
inline constexpr EnumArray<Difficulty, Skill> bot_skills{{{{0.5f, radians(9)}, {}, {0.08f, radians(1)}}}};

inline Command bot_of(const World& world, std::size_t player, Difficulty level) {
    return fly(world, player, bot_skills[level]);
}

inline Command autopilot(const World& world, std::size_t player) {
    return fly(world, player, {});
}

} // namespace kw::crossing
