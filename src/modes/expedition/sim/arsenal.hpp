// Guns, as rows of data. Enemies fire the same volleys of the same kind of ammunition.
#pragma once

#include "engine/core/enum_array.hpp"
#include "modes/common/sim/keys.hpp"

namespace kw::expedition {

enum class GunKind : std::uint8_t {
    pulse,
    rapid,
    burst,
    scatter,
    rail,
    ricochet,
    seeker,
    mortar,
    last = mortar
};

/// How a shot is drawn.
enum class Tracer : std::uint8_t {
    streak,
    dot,
    twin,
    pellet,
    lance,
    diamond,
    dart,
    shell,
    orb,
    grenade,
    rocket,
    mine
};

/// Which of the ship's upgrades a shot sets off: none, those that only change what is hit, or all.
enum class Load : std::uint8_t { plain, shard, full };

/// Lengths are in units of the field, and times in seconds.
struct Ammo {
    Tracer tracer = Tracer::orb;
    float damage = 0;
    float speed = 0;
    float range = 900;
    float radius = 4;
    bool pierces = false;
    int bounces = 0;
    float homing = 0; ///< Radians a second.
    float blast = 0;  ///< The reach of its explosion, which then does all its damage.
    float lob = 0;    ///< If not 0, it flies over everything, and lands where it was aimed after this long.
    bool fragile = false; ///< It can be shot down.
    Load load = Load::plain;

    bool operator==(const Ammo&) const = default;
};

/// One pull of a trigger: `rounds`, a `gap` apart, each of `pellets` spread evenly over a `fan`.
struct Volley {
    int rounds = 1;
    float gap = 0;
    int pellets = 1;
    float fan = 0;
    float wobble = 0; ///< Random error, either way.
    Ammo ammo{};
};

struct GunRow {
    std::string_view name{};
    std::string_view title{};
    std::string_view blurb{};
    Volley volley{};
    float interval = 0;
    float energy = 0;
};

using Arsenal = EnumArray<GunKind, GunRow>;

Arsenal read_arsenal(const Keys& keys);

/// The figures that guns and enemies have in common, from the constants of one of them.
void read_volley(const Keys& in, Volley& volley);

} // namespace kw::expedition
