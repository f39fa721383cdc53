// The fields of Expedition's records that only draw, sound or explain. Each list is in the order of
// Content's. Their text is English, which is translated where it is shown.
#pragma once

#include "engine/core/language.hpp"
#include "engine/core/translation.hpp"
#include "modes/common/theme_record.hpp"
#include "modes/expedition/sim/world.hpp"
#include "modes/expedition/view/sprite.hpp"

namespace kw::expedition {

/// An outline that is only drawn. It may be a dot or an open line, and may be turned and moved.
struct DrawingRecord : OutlineRecord {
    explicit DrawingRecord(const RecordSource& source) : OutlineRecord(source, 1) {
        // An open line is an outline that comes back the way it went.
        for (std::size_t i = flag("open") ? outline.size() : 0; i > 2; --i) {
            check(outline.add(outline[i - 2]), "open", "an open line has at most 9 points");
        }
        const std::vector<float> at = numbers("at", 2, {-2, 2, "radii", "x or y of its centre"});
        outline = placed(outline, {at[0], at[1]},
                         radians(number("angle", {-180, 180, "degrees", "clockwise turn"}, 0)));
    }
};

struct SpriteLook : Record {
    using Record::Record;

    Sprite sprite{drawing("shape", 1), drawing("marking", 0)};

private:
    Outline drawing(std::string_view field, std::size_t least) const {
        const std::vector<DrawingRecord> given = parts<DrawingRecord>(field, least, 1);
        return given.empty() ? Outline{} : given[0].outline;
    }
};

/// A boss's moving parts, which view/bosses.cpp and view/core.cpp draw.
enum class Decoration : std::uint8_t { none, drill, forge, core, last = core };
inline constexpr EnumArray<Decoration, std::string_view> decoration_names{{"none", "drill", "forge", "core"}};

struct EnemyLook : SpriteLook {
    using SpriteLook::SpriteLook;

    std::string_view title = words("title", name); ///< A boss's name on its banner.
    std::string_view tip = words("tip", "");       ///< The line under a boss's banner.
    std::string_view does = words("does", ""); ///< A sentence for the help page. With none, it is left out.
    int help_order = count("help_order", {1, 100, "place", "its place on the help page"}, 100);
    Ink ink = choice("colour", ink_names, Ink::enemy);
    Decoration decoration = choice("decoration", decoration_names, Decoration::none);
    std::string_view call = sound("call", ""); ///< Sounds as it warns.
    std::string_view fire_sound = sound("fire_sound", "gunner");
};

struct GunLook : SpriteLook {
    using SpriteLook::SpriteLook;

    std::string_view title = words("title");
    std::string_view text = words("words");
    std::string_view fire_sound = sound("fire_sound", "pulse");
};

struct UpgradeLook : SpriteLook {
    using SpriteLook::SpriteLook;

    std::string_view title = words("title");
    std::string_view text = words("words");                 ///< Says what it gives.
    std::string_view price_text = words("price_words", ""); ///< Says what it costs.
};

struct PairLook : Record {
    using Record::Record;

    std::string_view title = words("title");
    std::string_view text = words("words");
};

/// The lines that are drawn in a region's rock. view/rock_patterns.cpp has each.
// clang-format off
enum class Pattern : std::uint8_t { strata, crystals, pipes, armour, veins, nerves, craters, props, circles, last = circles };
inline constexpr EnumArray<Pattern, std::string_view> pattern_names{
    {"strata", "crystals", "pipes", "armour", "veins", "nerves", "craters", "props", "circles"}};
// clang-format on

struct RegionLook : Record {
    using Record::Record;

    std::string_view title = words("title");
    std::string_view tip = words("tip", ""); ///< The line under its banner.
    int variation = count("variation", {1, 6, "variation", "which variation of the music it has"}, 1);
    Pattern pattern = choice("pattern", pattern_names, Pattern::strata);
    std::vector<float> pattern_colour = numbers("pattern_colour", 3, {0, 1, "share", "red, green or blue"});
    Theme theme = theme_of(parts<ThemeRecord>("theme", 1, 1));
};

struct Looks {
    explicit Looks(const RecordReader& reader)
        : guns{reader.looks<GunLook>("gun")}, enemies{reader.looks<EnemyLook>("enemy")},
          upgrades{reader.looks<UpgradeLook>("upgrade")}, pairs(reader.looks<PairLook>("pair")),
          ships(reader.looks<SpriteLook>("ship")), regions(reader.looks<RegionLook>("region")) {}

    RecordList<GunKind, GunLook> guns;
    RecordList<EnemyKind, EnemyLook> enemies;
    RecordList<UpgradeKind, UpgradeLook> upgrades;
    std::vector<PairLook> pairs;
    std::vector<SpriteLook> ships;
    std::vector<RegionLook> regions;
};

// clang-format off
inline const GunLook& look_of(const World& world, GunKind kind) { return world.rules.looks->guns[kind]; }
inline const EnemyLook& look_of(const World& world, EnemyKind kind) { return world.rules.looks->enemies[kind]; }
inline const UpgradeLook& look_of(const World& world, UpgradeKind kind) { return world.rules.looks->upgrades[kind]; }
// clang-format on

/// A record's title as cards, banners and the HUD show it.
inline Label title_in_capitals(const auto& look) {
    return capitals(translated(look.title));
}

/// What `name_in_sentence` gives for a gun's title, but in English it is the record's name, and it allocates
/// nothing.
inline std::string_view gun_word(const GunLook& look) {
    return language_in_use().find(look.title) != nullptr ? translated(look.title) : look.name;
}

inline const RegionLook& region_look(const World& world) {
    return world.rules.looks->regions[static_cast<std::size_t>(world.level - 1)];
}

inline const Sprite& ship_sprite(const World& world) {
    return world.rules.looks->ships[world.content().chosen_ship].sprite;
}

/// The rules of the version that `tuning` is under.
inline Rules read_rules(const Tuning& tuning) {
    return {tuning, std::make_shared<const Looks>(RecordReader{tuning, "expedition"})};
}

} // namespace kw::expedition
