// A stage as the simulation needs it: groups spread out, names looked up, and times in ticks.
#pragma once

#include "modes/crossing/sim/world.hpp"
#include "modes/stage/stage.hpp"

namespace kw::staging {

/// A trigger's place among a layout's.
using Trigger = std::optional<std::size_t>;

struct Timing {
    int at = 0; ///< Ticks from the start, or from the trigger, until it is there.
    Trigger after{};
    Trigger until{};
    Trigger name{};
};

/// One rock, enemy or piece of ore.
struct Placement {
    Sort sort = Sort::rock;
    Body body{};
    crossing::RockKind rock{};
    int size = 0;
    crossing::EnemyKind enemy{};
    ThingRole role = ThingRole::plain;
    Timing timing{};
};

struct PlacedFixture {
    crossing::FixtureType type{};
    Timing timing{};
};

struct Layout {
    Layout(const Stage& stage, const crossing::Rules& rules);

    std::vector<Placement> placements;
    std::vector<PlacedFixture> fixtures; ///< In the order of the world's.
    std::vector<int> trigger_sizes; ///< For each trigger, the count of placements and fixtures of its name.
    std::vector<std::size_t> waves; ///< The triggers that an empty field sets off, one after another.
};

/// The members of a rock, an enemy or ore, with no triggers.
std::vector<Placement> placements_of(const Thing& thing, const crossing::Rules& rules);

/// `thing` must be a fixture. Its `number` is left at 0.
crossing::FixtureType fixture_type_of(const Thing& thing);

} // namespace kw::staging
