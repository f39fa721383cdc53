// Upgrades, pairs and ships. Each changes some of a ship's effects. An effect is a name that the code asks a
// ship for, so a new one needs only its record and the line that asks:
//
//     ship.factor<"speed">()    starts at 1, and a record changes it by percent
//     ship.power<"homing">()    starts at 0, and a record adds to it
//
// All text here stays English, since it is for those who edit records.
#pragma once

#include "engine/sim/names.hpp"
#include "modes/expedition/sim/gun_type.hpp"

namespace kw::expedition {

// The groups are not `inline`, which MinGW can fail to link.
constexpr Name factor_group{"expedition factors"};
constexpr Name power_group{"expedition powers"};
inline constexpr std::size_t most_factors = 32;
inline constexpr std::size_t most_powers = 96;

/// A ship is offered no more upgrades after this many.
inline constexpr std::size_t most_upgrades = 24;

/// The place of an upgrade's record in the rules of its run.
enum class UpgradeKind : std::uint8_t {};

/// One record's change to one effect.
struct StatChange {
    std::size_t slot; ///< The effect's place in `Stats::values`.
    float amount;     ///< Percent for a factor, and for a power what is added.

    bool is_factor() const { return slot < most_factors; }
};

/// The value of each of a ship's effects: the factors by their slots, and then the powers.
struct Stats {
    Stats() { std::fill_n(values.begin(), most_factors, 1.0f); }

    void apply(std::span<const StatChange> changes);
    bool operator==(const Stats&) const = default;

    std::array<float, most_factors + most_powers> values{};
};

/// What upgrades, pairs and ships have in common.
struct EffectGiver : Record {
    using Record::Record;

protected:
    /// The effects in a table, each multiplied by `scale`.
    std::vector<StatChange> stat_changes(std::string_view field, float scale) const;

    /// Those of `gives`. A record without that field gives the effect that has its own name.
    std::vector<StatChange> given_effects(float scale) const;
};

/// An [upgrade.NAME] record.
struct UpgradeType : EffectGiver {
    using EffectGiver::EffectGiver;

    bool rare = flag("rare"); ///< Only a trial, a boss or a shop has it.
    std::vector<StatChange> gives = given_effects(real(
        "gain",
        {.least = 0, .most = 90, .unit = "percent", .meaning = "factor on what it gives", .may_widen = true},
        1));
    std::vector<StatChange> costs =
        stat_changes("costs", real("price", {0, 90, "percent", "factor on what it costs"}, 1));
    int copies = whole("copies", {0, 5, "copies", "copies that a ship can have"}, 1);
    int at_start = copies_at_start();

    void add_to(Stats& stats) const {
        stats.apply(gives);
        stats.apply(costs);
    }
};

/// A [pair.NAME] record: what two upgrades do together, beside what each does alone.
struct PairType : EffectGiver {
    using EffectGiver::EffectGiver;

    std::vector<UpgradeKind> halves = links<UpgradeKind>("of", "upgrade", 2, 2);
    std::vector<StatChange> gives = given_effects(1);

    bool has_half(UpgradeKind upgrade) const { return upgrade == halves[0] || upgrade == halves[1]; }
    UpgradeKind other_half(UpgradeKind upgrade) const { return halves[upgrade == halves[0] ? 1 : 0]; }
};

/// A [ship.NAME] record.
struct ShipType : EffectGiver {
    explicit ShipType(const RecordSource& source);

    Stats stats; ///< The ship's effects before any upgrade.
    GunKind gun = link<GunKind>("gun", "gun").value_or(basic_gun);
    std::vector<UpgradeKind> upgrades = links<UpgradeKind>("upgrades", "upgrade", 0, 8);
};

} // namespace kw::expedition
