#pragma once

#include "engine/physics/flight.hpp"
#include "engine/physics/rocks.hpp"
#include "engine/physics/shots.hpp"
#include "engine/sim/tuning.hpp"

namespace kw::endless {

inline constexpr Space space{{{1, 1}}, 120};

struct RockKind {
    int corners = 0;
    float nearest = 0;
    float farthest = 0;
    int points = 0;
};

/// Endless's part of config.hpp, which explains each value. Here times are in ticks.
struct Rules {
    float ship_size = 0;
    Shape ship{};
    Flight flight{};
    Gun gun{};
    std::array<RockKind, 3> kinds{};
    float rock_speed = 0;
    float rock_spin = 0;
    float twin_chance = 0;
    int first_rocks = 0;
    int more_rocks = 0;
    float clearance_squared = 0;
    int bonus = 0;
    int level_pause = 0;
    int death_pause = 0;
    float score_kept = 0;

    const RockKind& kind(int size) const { return kinds[static_cast<std::size_t>(size - small_rock)]; }
};

Rules read_rules(const Tuning& tuning);

struct World {
    Rules rules{};
    Rng rng{};
    int tick = 0;
    std::int64_t score = 0;
    std::int64_t best = 0;
    int level = 1;
    int waited = 0; ///< Ticks since the ship was lost or, if it lives, since the field was cleared.
    EntityId last_id = 0;
    Body ship{.angle = pointing_up};
    Trigger trigger{};
    bool alive = true;
    bool thrusting = false;
    Pool<Shot, 64> shots{};
    Pool<Rock, 1024> rocks{};

    Solid ship_solid() const { return {ship, rules.ship}; }

    std::int64_t score_after_death() const;

    /// The large rocks that this level begins with, and the bonus for clearing them.
    int level_rocks() const;
    int level_bonus() const { return rules.bonus * level_rocks(); }
};

World start(const Rules& rules, std::uint64_t seed, Events& events);
void step(World& world, const Commands& commands, Events& events);
std::uint64_t hash_of(const World& world);

} // namespace kw::endless
