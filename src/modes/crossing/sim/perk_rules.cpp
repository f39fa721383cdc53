#include "modes/crossing/sim/perk_rules.hpp"

namespace kw::crossing {

GunPerks read_gun_perks(const Keys& in) {
    return {.spread_angle = in.real("spread_angle"),
            .fork_angle = in.real("fork_angle"),
            .ricochet_reach = in.real("ricochet_reach"),
            .ricochet_life = in.ticks("ricochet_life"),
            .homing_reach = in.real("homing_reach"),
            .arc_damage = in.real("arc_damage"),
            .lance_girth = in.real("lance_girth"),
            .lance_speed = in.real("lance_speed")};
}

TractorPerks read_tractor_perks(const Keys& in) {
    return {.orbit_radius = in.real("orbit_radius"),
            .orbit_turn = in.ticks("orbit_turn"),
            .boomerang_turn = in.real("boomerang_turn"),
            .guidance_reach = in.real("guidance_reach"),
            .falcon_turn = in.real("falcon_turn"),
            .backhand_reach = in.real("backhand_reach"),
            .backhand_homing = in.real("backhand_homing"),
            .temper_wear = in.whole("temper_wear"),
            .thunderstone_arcs = in.whole("thunderstone_arcs")};
}

HullPerks read_hull_perks(const Keys& in) {
    return {.wake_interval = in.ticks("wake_interval"),
            .wake_girth = in.real("wake_girth"),
            .wake_speed = in.real("wake_speed"),
            .prow_cone = in.real("prow_cone"),
            .prow_safety = in.ticks("prow_safety"),
            .drone_orbit = in.real("drone_orbit"),
            .drone_turn = in.ticks("drone_turn"),
            .drone_reach = in.real("drone_reach"),
            .mines_girth = in.real("mines_girth"),
            .mines_speed = in.real("mines_speed"),
            .mines_alive = in.whole("mines_alive"),
            .bloodhound_speed = in.real("bloodhound_speed"),
            .bloodhound_turn = in.real("bloodhound_turn")};
}

} // namespace kw::crossing
