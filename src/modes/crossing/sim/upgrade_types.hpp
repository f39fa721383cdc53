// Upgrades, pairs and ships. Each gives a ship amounts of some effects. An effect is a name that the code
// asks a ship for, as in `ship.power<"homing">()`, so a new one needs only its record and the line that asks.
// All text here stays English: it is identifiers, and help for those who edit records.
#pragma once

#include "engine/physics/hits.hpp"
#include "engine/sim/names.hpp"
#include "engine/sim/record.hpp"

#include <bitset>

namespace kw::crossing {

// The group is not `inline`, which MinGW fails to link.
constexpr Name effect_group{"crossing effects"};
inline constexpr Quantity effect_amount{-90, 1000, "as the effect has", "amount of the effect"};
inline constexpr std::size_t most_effects = 160;
inline constexpr std::size_t most_upgrade_types = 128;
inline constexpr std::size_t most_styles = 12;

/// A ship is offered no more upgrades after this many.
inline constexpr int most_upgrades = 24;

/// The place of an upgrade's record in the rules of its run.
enum class Upgrade : std::uint8_t {};

/// How many copies of each upgrade a ship has.
struct Build : Pool<std::uint8_t, most_upgrade_types> {
    std::uint8_t& operator[](Upgrade upgrade) { return Pool::operator[](static_cast<std::size_t>(upgrade)); }
    std::uint8_t operator[](Upgrade upgrade) const {
        return Pool::operator[](static_cast<std::size_t>(upgrade));
    }
};

/// The sum of the effects that a ship has, by their slots.
struct Powers {
    std::array<float, most_effects> amounts{};
    std::bitset<most_effects> given{}; ///< An effect can be given with an amount of 0.

    bool operator==(const Powers&) const = default;
};

/// What upgrades, pairs and ships have in common.
struct EffectGiver : Record {
    using Record::Record;

    /// Each effect's slot, and its amount for one copy.
    std::vector<std::pair<std::size_t, float>> effects =
        amounts("gives", names_in(effect_group.text()), effect_amount);

    void add_to(Powers& powers, int copies) const;

protected:
    /// Adds the effect that has this record's own name. A record that gives no other must have one.
    void give_own_effect(float amount, bool needed);
};

enum class Family : std::uint8_t { gun, tractor, hull, last = hull };
inline constexpr EnumArray<Family, std::string_view> family_names{{"gun", "tractor", "hull"}};

/// The place of a style's record in the rules of its run.
enum class Style : std::uint8_t {};

/// A [style.NAME] record: a way to play, which some upgrades belong to. All that it has is its look.
struct StyleType : Record {
    using Record::Record;
};

/// What a ship must have for an upgrade to do anything.
enum class Need : std::uint8_t {
    nothing,
    gun,      ///< A gun that fires.
    bolts,    ///< A gun that fires plain shots, which can fork, leap on and so on.
    reach,    ///< A way to reach for the rocks of the field.
    hold,     ///< A way to hold a rock.
    catching, ///< Both of those.
    tractor,  ///< A plain tractor, with its rock at the nose.
    throws,   ///< Throws that hit whole, or what stands for them, such as a ram's charge.
    carrying, ///< Such throws, of rocks that it has held.
    flight,   ///< Thrown rocks that fly whole.
    shield,
    recharge, ///< A shield that recharges by itself.
    last = recharge
};
inline constexpr EnumArray<Need, std::string_view> need_names{{"nothing", "gun", "bolts", "reach", "hold",
                                                               "catching", "tractor", "throws", "carrying",
                                                               "flight", "shield", "recharge"}};

/// An [upgrade.NAME] record.
struct UpgradeType : EffectGiver {
    explicit UpgradeType(const RecordSource& source);

    Family family = static_cast<Family>(choice("family", family_names.values));
    float strength = real("strength", {0, 1000, "as its effect has", "amount of its own effect", true}, 0);
    int copies = whole("copies", {1, 4, "copies", "copies that a ship can have"}, 1);
    int at_start = copies_at_start();
    std::optional<Style> style = link<Style>("style", "style");
    Need needs = choice("needs", need_names, Need::nothing);
    /// For a keystone, the boss that offers it, from 1. Those of one boss rule each other out. Otherwise 0.
    int keystone = count("keystone", {1, 4, "boss", "which boss of a run offers this keystone"}, 0);
    std::optional<std::size_t> ship = link<std::size_t>("ship", "ship"); ///< The only ship that is dealt it.
    /// The figure for `{}` in its words: its strength, or else the first amount that it gives.
    float figure = has("strength") || effects.empty() ? strength : std::abs(effects[0].second);
};

/// A [pair.NAME] record: what two upgrades do together, beside what each does alone.
struct PairType : EffectGiver {
    explicit PairType(const RecordSource& source);

    std::vector<Upgrade> halves = links<Upgrade>("of", "upgrade", 2, 2);

    bool is_in(const Build& build) const { return build[halves[0]] > 0 && build[halves[1]] > 0; }
    bool has_half(Upgrade upgrade) const { return upgrade == halves[0] || upgrade == halves[1]; }
    Upgrade other_half(Upgrade upgrade) const { return halves[upgrade == halves[0] ? 1 : 0]; }

    /// Whether this upgrade is the one half that the build lacks.
    bool is_completed_by(const Build& build, Upgrade upgrade) const {
        return has_half(upgrade) && build[upgrade] == 0 && build[other_half(upgrade)] > 0;
    }
};

/// What a ship does with rocks, or with its gun, in place of the plain tractor. rigs/ has a file for each.
enum class Rig : std::uint8_t { tractor, claws, tether, bat, turret, ram, last = ram };
inline constexpr EnumArray<Rig, std::string_view> rig_names{
    {"tractor", "claws", "tether", "bat", "turret", "ram"}};

/// A [ship.NAME] record.
struct ShipType : EffectGiver {
    explicit ShipType(const RecordSource& source);

    std::vector<Shape> shapes; ///< The outline for each seat. They repeat if there are too few.
    std::vector<Upgrade> upgrades =
        links<Upgrade>("upgrades", "upgrade", 0, 8); ///< Those that it starts with.
    Rig rig = choice("rig", rig_names, Rig::tractor);
    float focus =
        real("focus", {0, 600, "u", "how far ahead of the nose its throws meet; 0 for straight on"}, 0);
};

} // namespace kw::crossing
