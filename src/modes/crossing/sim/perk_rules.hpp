// The constants of what upgrades do, beyond each one's own figure. config.hpp explains each. Here whole times
// are in ticks.
#pragma once

#include "modes/common/sim/keys.hpp"

namespace kw::crossing {

struct GunPerks {
    float spread_angle = 0;
    float fork_angle = 0;
    float ricochet_reach = 0;
    int ricochet_life = 0;
    float homing_reach = 0;
    float arc_damage = 0;
    float lance_girth = 0;
    float lance_speed = 0;
};

struct TractorPerks {
    float orbit_radius = 0;
    int orbit_turn = 0;
    float boomerang_turn = 0;
    float guidance_reach = 0;
    float falcon_turn = 0;
    float backhand_reach = 0;
    float backhand_homing = 0;
    int temper_wear = 0;
    int thunderstone_arcs = 0;
};

struct HullPerks {
    int wake_interval = 0;
    float wake_girth = 0;
    float wake_speed = 0;
    float prow_cone = 0;
    int prow_safety = 0;
    float drone_orbit = 0;
    int drone_turn = 0;
    float drone_reach = 0;
    float mines_girth = 0;
    float mines_speed = 0;
    int mines_alive = 0;
    float bloodhound_speed = 0;
    float bloodhound_turn = 0;
};

GunPerks read_gun_perks(const Keys& in);
TractorPerks read_tractor_perks(const Keys& in);
HullPerks read_hull_perks(const Keys& in);

} // namespace kw::crossing
