// The composed waves: three for each place in a region, of which the seed draws one.
#pragma once

#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

enum class Formation : std::uint8_t {
    scatter, ///< Here and there.
    cluster, ///< A tight pack, which one throw can set off.
    stream,  ///< A line that crosses the field.
    ring,    ///< Round the ship, and closing.
    lesson,  ///< One small rock ahead of the ship, and a pack beyond it.
};

/// Some rocks or some enemies, which come together.
struct Group {
    int second = 0;
    int count = 0;
    Formation formation = Formation::scatter;
    std::optional<EnemyKind> enemy{};
    RockKind rock = RockKind::stone;
    int size = large_rock;
};

struct Encounter {
    std::string_view name;
    Pool<Group, 8> groups;
};

struct Region {
    std::string_view name;
    RockKind rock; ///< The kind that it brings in.
    EnemyKind boss;
};

inline constexpr std::array<Region, regions> region_rows{{
    {"Hungaria", RockKind::ice, EnemyKind::miner},
    {"Vesta", RockKind::explosive, EnemyKind::serpent},
    {"Psyche", RockKind::iron, EnemyKind::fortress},
    {"Themis", RockKind::comet, EnemyKind::twin},
    {"Trojans", RockKind::magnetic, EnemyKind::machine},
}};

inline constexpr int encounters_for_a_place = 3;

inline const Region& region_of(const Wave& wave) {
    return region_rows[static_cast<std::size_t>(wave.region())];
}

/// Not for a boss's wave.
const Encounter& encounter_of(const Wave& wave);

} // namespace kw::crossing
