#include "modes/belt/sim/rules.hpp"

#include "modes/common/sim/keys.hpp"

namespace kw::belt {

Rules read_rules(const Tuning& tuning, int version) {
    // With few rocks the field stays wider than the widest view, so that nothing is seen twice.
    constexpr float least_side = 3000;
    const Space space{{Vec2{std::max(least_side, std::sqrt(tuning.real("belt.rocks") * area_per_rock))}},
                      Swarm::ticks_per_second};
    const Keys in{tuning, "belt.", space};
    return {
        .space = space,
        .rocks = in.whole("rocks"),
        .rock_speed = {in.real("rock_speed_min"), in.real("rock_speed_max")},
        .patchiness = in.real("patchiness"),
        .duration = in.ticks("time"),
        .ship = Shape{{{14, 0}, {-3, 5}, {-10, 10}, {-7, 0}, {-10, -10}, {-3, -5}}},
        .flight = {in.real("turn_rate"), in.real("thrust"),
                   root(in.real("speed_kept"), space.ticks_per_second), in.real("top_speed")},
        .gun = {space.exact_ticks(in.real("fire_interval")), in.real("shot_speed"),
                space.exact_ticks(in.real("shot_life")), 64},
        .shield_recharge = in.ticks("shield_recharge"),
        .crash_time = in.ticks("crash_time"),
        .safety = in.ticks("safety"),
        .shield_safety = in.ticks("shield_safety"),
        .clearing = in.real("clearing"),
        .blow = in.real("blow"),
        .hot_speed = in.real("hot_speed"),
        .heat = space.exact_ticks(in.real("heat")),
        .heat_kept = in.real("heat_kept"),
        .least_radius = in.real("least_radius"),
        .most_pieces = in.whole("most_pieces"),
        .link_points = in.whole("link_points"),
        .top_link = in.whole("top_link"),
        .piece_spin = in.real("piece_spin"),
        .cold_speed_kept = in.real("cold_speed_kept"),
        .ore_life = in.ticks("ore_life"),
        .magnet_reach = in.real("magnet_reach"),
        .ore_per_multiplier = in.whole("ore_per_multiplier"),
        .ore_per_bomb = in.whole("ore_per_bomb"),
        .bomb_reach = in.real("bomb_reach"),
        .ore_speed = in.real("ore_speed"),
        .ore_drag = in.real("ore_drag"),
        .magnet_speed = in.real("magnet_speed"),
        .magnet_grip = in.real("magnet_grip"),
        .scoop_reach = in.real("scoop_reach"),
        .bomb_heat = in.real("bomb_heat"),
        .bomb_safety = in.ticks("bomb_safety"),
        .charged_cut = version >= 2,
        .arc = version >= 2,
        .charge_time = in.ticks("charge_time"),
        .cut_reach = in.real("cut_reach"),
        .rough_heat = in.real("rough_heat"),
        .heat_gain = in.real("heat_gain"),
        .finale = in.ticks("finale"),
        .finale_points = in.whole("finale_points"),
        .veins = in.whole("veins"),
        .vein_time = in.ticks("vein_time"),
        .vein_distance = in.real("vein_distance"),
        .vein_length = in.real("vein_length"),
        .vein_width = in.real("vein_width"),
        .vein_gold = in.whole("vein_gold"),
        .vein_points = in.whole("vein_points"),
    };
}

} // namespace kw::belt
