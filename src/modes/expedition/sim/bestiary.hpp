// Enemies, as rows of data: each is a way of moving and one of a few attacks.
#pragma once

#include "modes/expedition/sim/arsenal.hpp"

namespace kw::expedition {

// clang-format off
enum class EnemyKind : std::uint8_t {
    gunner, skirmisher, mine, sniper, mender, booster, lobber, launcher, turret, bulwark, core,
    gnat, nest, drill, forge, node, last = node
};
// clang-format on

enum class Attack : std::uint8_t { volley, laser, detonate, mend, boost, lunge, hatch, own, none };

/// What sets an elite apart.
enum class Trait : std::uint8_t { none, armoured, swift, mending, brooding, last = brooding };
inline constexpr EnumArray<Trait, std::string_view> trait_names{
    {"", "armoured", "swift", "mending", "brooding"}};

constexpr bool is_boss(EnemyKind kind) {
    return kind == EnemyKind::core || kind == EnemyKind::drill || kind == EnemyKind::forge;
}

/// Lengths are in units of the field, and times in seconds.
struct EnemyRow {
    std::string_view name{};
    int cost = 1;         ///< Against a fight's budget. Its points and scrap follow from it.
    int first_sector = 1; ///< 0 for one that no wave recruits.
    float radius = 16;
    float keeps = 0;  ///< The distance that it likes from the ship.
    float strafe = 0; ///< The share of its speed that it spends circling there.
    Attack attack = Attack::volley;
    float warning = 0.5f;
    float reach = 0; ///< Of a detonation, a lunge, or a pulse that mends or boosts.
    float burn = 0;  ///< How long a laser or a lunge lasts,
    float sweep = 0; ///< and how far it turns in that time.
    float lead = 0;  ///< How much of the ship's motion its aim allows for.
    Volley volley{};
    bool fixed = false;
    bool toughens = true; ///< It has more hull in each sector.

    float hull = 0;
    float power = 0; ///< Damage done, hull mended, percent of speed added, or gnats hatched.
    float speed = 0;
    float rest = 0;

    bool supports() const { return attack == Attack::mend || attack == Attack::boost; }
};

using Bestiary = EnumArray<EnemyKind, EnemyRow>;

Bestiary read_bestiary(const Keys& keys);

} // namespace kw::expedition
