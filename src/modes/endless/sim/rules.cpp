#include "modes/endless/sim/world.hpp"

#include <fmt/format.h>

namespace kw::endless {
namespace {

constexpr Outline ship_outline{{1, 0}, {-0.71f, 0.57f}, {-0.43f, 0.29f}, {-0.43f, -0.29f}, {-0.71f, -0.57f}};

RockKind read_kind(const Tuning& tuning, std::string_view size) {
    const auto key = [&](std::string_view name) { return fmt::format("endless.{}_{}", size, name); };
    return {tuning.whole(key("corners")), tuning.real(key("radius_min")), tuning.real(key("radius_max")),
            tuning.whole(key("points"))};
}

} // namespace

Rules read_rules(const Tuning& tuning) {
    return {
        .ship_size = tuning.real("endless.ship_size"),
        .ship = Shape{scaled(ship_outline, tuning.real("endless.ship_size"))},
        .flight = {.turn_rate = tuning.real("endless.turn_rate") * tau,
                   .thrust = tuning.real("endless.thrust"),
                   .kept_per_tick = root(tuning.real("endless.speed_kept"), space.ticks_per_second / 60),
                   .top_speed = tuning.real("endless.top_speed")},
        .gun = {.interval = space.exact_ticks(tuning.real("endless.fire_interval")),
                .shot_speed = tuning.real("endless.shot_speed"),
                .shot_life = space.exact_ticks(tuning.real("endless.shot_life")),
                .max_shots = tuning.whole("endless.max_shots")},
        .kinds = {read_kind(tuning, "small"), read_kind(tuning, "medium"), read_kind(tuning, "large")},
        .rock_speed = tuning.real("endless.rock_speed"),
        .rock_spin = tuning.real("endless.rock_spin") * tau,
        .twin_chance = tuning.real("endless.twin_chance"),
        .first_rocks = tuning.whole("endless.first_rocks"),
        .more_rocks = tuning.whole("endless.more_rocks"),
        .clearance_squared = tuning.real("endless.clearance_squared"),
        .bonus = tuning.whole("endless.bonus"),
        .level_pause = space.ticks(tuning.real("endless.level_pause")),
        .death_pause = space.ticks(tuning.real("endless.death_pause")),
        .score_kept = tuning.real("endless.score_kept"),
    };
}

} // namespace kw::endless
