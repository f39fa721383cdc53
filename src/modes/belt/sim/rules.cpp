#include "modes/belt/sim/rules.hpp"

namespace kw::belt {

Rules read_rules(const Tuning& tuning, int version) {
    // With few rocks the field stays wider than the widest view, so that nothing is seen twice.
    constexpr float least_side = 3000;
    const auto real = [&](std::string_view key) { return tuning.real("belt." + std::string{key}); };
    const auto whole = [&](std::string_view key) { return tuning.whole("belt." + std::string{key}); };
    const Space space{{Vec2{std::max(least_side, std::sqrt(real("rocks") * area_per_rock))}},
                      Swarm::ticks_per_second};
    return {
        .space = space,
        .rocks = whole("rocks"),
        .rock_speed = {real("rock_speed_min"), real("rock_speed_max")},
        .patchiness = real("patchiness"),
        .duration = space.ticks(real("time")),
        .ship = Shape{{{14, 0}, {-3, 5}, {-10, 10}, {-7, 0}, {-10, -10}, {-3, -5}}},
        .flight = {real("turn_rate"), real("thrust"), root(real("speed_kept"), space.ticks_per_second),
                   real("top_speed")},
        .gun = {space.exact_ticks(real("fire_interval")), real("shot_speed"),
                space.exact_ticks(real("shot_life")), 64},
        .shield_recharge = space.ticks(real("shield_recharge")),
        .crash_time = space.ticks(real("crash_time")),
        .safety = space.ticks(real("safety")),
        .blow = real("blow"),
        .hot_speed = real("hot_speed"),
        .heat = space.exact_ticks(real("heat")),
        .heat_kept = real("heat_kept"),
        .least_radius = real("least_radius"),
        .most_pieces = whole("most_pieces"),
        .link_points = whole("link_points"),
        .ore_life = space.ticks(real("ore_life")),
        .magnet_reach = real("magnet_reach"),
        .ore_per_multiplier = whole("ore_per_multiplier"),
        .ore_per_bomb = whole("ore_per_bomb"),
        .bomb_reach = real("bomb_reach"),
        .charged_cut = version >= 2,
        .arc = version >= 2,
        .charge_time = space.ticks(real("charge_time")),
        .cut_reach = real("cut_reach"),
        .rough_heat = real("rough_heat"),
        .heat_gain = real("heat_gain"),
        .finale = space.ticks(real("finale")),
        .veins = whole("veins"),
        .vein_time = space.ticks(real("vein_time")),
        .vein_distance = real("vein_distance"),
        .vein_length = real("vein_length"),
        .vein_width = real("vein_width"),
        .vein_gold = whole("vein_gold"),
        .vein_points = whole("vein_points"),
    };
}

} // namespace kw::belt
