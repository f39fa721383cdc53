#pragma once

#include "engine/core/translation.hpp"
#include "modes/expedition/sim/gun_type.hpp"

namespace kw::expedition {

/// The place of an enemy's record in the rules of its run.
enum class EnemyKind : std::uint8_t {};

/// What sets an elite apart.
enum class Trait : std::uint8_t { none, armoured, swift, mending, brooding, last = brooding };
inline constexpr EnumArray<Trait, std::string_view> trait_names{
    {"",
     // Translators: this word and the next three are written under elite enemies, of any kind.
     marked("armoured"), marked("swift"),
     // Translators: an elite enemy that repairs itself.
     marked("mending"),
     // Translators: an elite enemy that lets out a swarm as it dies.
     marked("brooding")}};

/// How an enemy readies its attack: when it begins to, how it moves meanwhile, and what it shows.
enum class Warning : std::uint8_t { shot, beam, fuse, lunge, mend, boost, hatch, none };

struct Attack;

/// An [enemy.NAME] record: all of an enemy or a boss that affects play. view/looks.hpp has the rest.
struct EnemyType : Shooter {
    explicit EnemyType(const RecordSource& source);

    const Attack* attack = nullptr;
    Warning warning = Warning::none; ///< A copy of its attack's, which every tick reads.

    bool boss = flag("boss");
    bool minor = flag("minor"); ///< It costs nothing, drops nothing, and has the same hull in every sector.
    bool carried = flag("carried"); ///< A boss moves it, and it does not fly by itself.
    bool recruited = flag("recruited", true) && !boss && !minor; ///< Waves may draw it.

    // clang-format off
    int first_sector =   whole("sector",  {1,   7,    "sector",  "first sector that has it"}, boss ? 0 : 1);
    int cost =           whole("cost",    {1,   recruited ? 20.0 : 1000, "cost", "cost to a fight's budget, and worth in points and scrap"}, minor ? 0 : 1);
    float hull =         real("hull",     {1,   boss || carried ? 1e5 : 1e4, "hull", "hull"});
    float scale =        real("scale",    {1,   2,    "times",   "factor on its radius"}, 1);
    float radius =       real("radius",   {boss ? 30.0 : 6, boss ? 60.0 : 30, "u", "radius"}) * scale;
    float speed =        real("speed",    {10,  600,  "u/s",     "speed"}, 0);
    float distance =     real("distance", {0,   550,  "u",       "distance that it keeps from the ship"}, 0);
    float strafe =       real("strafe",   {0,   1,    "share",   "share of its speed that it spends circling the ship"}, 0);
    float damage =       real("damage",   {0,   1000, "hull",    "damage of its attack"}, 0);
    float rest =         real("rest",     {0.1, 30,   "s",       "rest between attacks"}, 0);
    float warning_time = real("warning",  {0.1, 5,    "s",       "how long it warns of an attack"}, 0.5);
    float reach =        real("reach",    {20,  1200, "u",       "reach of its blast, lunge or pulse"}, 0);
    float attack_time =  real("time",     {0.1, 10,   "s",       "how long its beam or lunge lasts"}, 0);
    float sweep = radians(real("sweep",   {0,   180,  "degrees", "how far its beam turns"}, 0));
    float lead =         real("lead",     {0,   2,    "share",   "how much of the ship's motion its aim allows for"}, 0);
    float mends =        real("mends",    {0,   100,  "hull",    "hull that each of its pulses gives back to allies"}, 0);
    float hatches =      real("hatches",  {0,   8,    "enemies", "enemies that it hatches at a time"}, 0);
    // clang-format on

    /// The enemies that it hatches, builds or summons.
    std::vector<EnemyKind> launches = links<EnemyKind>("launches", "enemy", has("launches") ? 1 : 0, 24);
    /// The enemy that this boss carries round itself.
    std::optional<EnemyKind> part = link<EnemyKind>("part", "enemy");

    bool supports() const { return warning == Warning::mend || warning == Warning::boost; }
};

} // namespace kw::expedition
