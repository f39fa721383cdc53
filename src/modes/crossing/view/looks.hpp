// The fields of Crossing's records that only draw, sound or explain. Each list is in the order of Content's.
#pragma once

#include "engine/core/translation.hpp"
#include "modes/crossing/sim/world.hpp"
#include "modes/crossing/view/enemy_look.hpp"
#include "modes/crossing/view/region_look.hpp"

namespace kw::crossing {

/// The card of an upgrade, or the words of a pair or a level of danger.
struct CardLook : Record {
    using Record::Record;

    std::string_view title = words("title");
    std::string_view text = words("words");
};

/// What a card writes after its figure, where that stands alone.
enum class FigureUnit : std::uint8_t { none, percent, seconds };

struct UpgradeLook : CardLook {
    using CardLook::CardLook;

    /// What it bolts to each side of the ship. A record gives it for a ship whose nose is at 17.
    Outline part = scaled(points("part"), nose / 17);
    std::string_view cost = words("cost", ""); ///< What a keystone takes away.
    FigureUnit unit = FigureUnit::none;        ///< `read_upgrade_looks` sets it.

    /// The effect whose amount is the figure in its words, as `UpgradeType::figure` is.
    std::string_view effect_of_figure = [this] {
        const std::span<const std::string_view> effects = names_in(effect_group.text());
        const auto given = amounts("gives", effects, effect_amount);
        return has("strength") || given.empty() ? name : effects[given[0].first];
    }();
};

/// A figure has the unit of the constant that is its effect's strength.
inline std::vector<UpgradeLook> read_upgrade_looks(const RecordReader& reader) {
    std::vector<UpgradeLook> looks = reader.looks<UpgradeLook>("upgrade");
    for (UpgradeLook& look : looks) {
        const std::optional<Constant> strength =
            reader.tuning().find(Label{"{}.{}", reader.mode(), look.effect_of_figure});
        if (strength && strength->unit == "percent") {
            look.unit = FigureUnit::percent;
        } else if (strength && strength->unit == "s") {
            look.unit = FigureUnit::seconds;
        }
    }
    return looks;
}

/// One of the plates that a ship grows on each side, as it gathers upgrades of a style.
struct Growth : Record {
    using Record::Record;

    int from = count("from", {1, most_upgrades, "upgrades", "upgrades of the style that it takes"});
    Outline plate = points("plate");
};

struct StyleLook : Record {
    using Record::Record;

    std::string_view title = words("title");
    Ink ink = choice("colour", ink_names, Ink::ship);
    std::vector<Growth> growths = parts<Growth>("growths", 0, 8);
};

struct ShipLook : Record {
    using Record::Record;

    std::string_view tool = words("tool", marked("Tractor")); ///< What its cards call the tractor's family.
    Outline marking = points("marking"); ///< A line within its outline, drawn on both sides.
};

struct Looks {
    explicit Looks(const RecordReader& reader)
        : enemies{reader.looks<EnemyLook>("enemy")}, upgrades{read_upgrade_looks(reader)},
          pairs(reader.looks<CardLook>("pair")),
          regions(reader.looks<RegionLook>("region")), styles{reader.looks<StyleLook>("style")},
          ships(reader.looks<ShipLook>("ship")), dangers(reader.looks<CardLook>("danger")) {}

    RecordList<EnemyKind, EnemyLook> enemies;
    RecordList<Upgrade, UpgradeLook> upgrades;
    std::vector<CardLook> pairs;
    std::vector<RegionLook> regions;
    RecordList<Style, StyleLook> styles;
    std::vector<ShipLook> ships;
    std::vector<CardLook> dangers;
};

inline const Looks& looks_of(const World& world) {
    return *world.rules.looks;
}

/// The rules of the version that `tuning` is under.
inline Rules read_rules(const Tuning& tuning) {
    return {tuning, std::make_shared<const Looks>(RecordReader{tuning, "crossing"})};
}

} // namespace kw::crossing
