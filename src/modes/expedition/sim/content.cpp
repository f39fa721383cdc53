// What it takes to read Expedition's records, beyond the fields that their types declare.
// All text here stays English, since it is for the command line and for those who edit records.
#include "engine/core/text.hpp"
#include "modes/expedition/sim/attack.hpp"

#include <fmt/format.h>

namespace kw::expedition {
namespace {

/// The names of all effects: the factors, and then the powers.
std::vector<std::string_view> effect_names() {
    std::vector<std::string_view> names;
    std::ranges::copy(names_in(factor_group.text()), std::back_inserter(names));
    std::ranges::copy(names_in(power_group.text()), std::back_inserter(names));
    return names;
}

/// The slot of the effect at this place in `effect_names`.
std::size_t effect_slot(std::size_t place) {
    const std::size_t factors = names_in(factor_group.text()).size();
    return place < factors ? place : place - factors + most_factors;
}

/// A fight that waits for a boss to die must have one, and no other fight may.
void check_bosses(const RecordReader& reader, const Content& content) {
    const auto has_boss = [&](const auto&... lists) {
        const auto is_boss = [&](EnemyKind kind) { return content.enemies[kind].boss; };
        return (std::ranges::any_of(lists, is_boss) || ...);
    };
    const auto listed = [](const std::optional<EnemyKind>& kind) {
        return kind ? std::vector{*kind} : std::vector<EnemyKind>{};
    };
    for (std::size_t i = 0; i < content.enemies.size(); ++i) {
        const EnemyType& type = content.enemies.at(i);
        reader.check(!has_boss(type.launches, listed(type.part)), "enemy", i, "no enemy brings a boss");
        reader.check(!type.part || content.enemies[*type.part].carried, "enemy", i,
                     "a boss's part must be an enemy with carried = true");
    }
    for (std::size_t i = 0; i < content.regions.size(); ++i) {
        const Region& region = content.regions[i];
        const bool last = i + 1 == last_sector;
        reader.check(region.boss ? has_boss(listed(region.boss)) : !last, "region", i,
                     "a region's boss must be an enemy with boss = true, and the last region needs one");
        reader.check(!has_boss(listed(region.swarm), listed(region.nest), region.gun_lesson,
                               region.dash_lesson, region.parry_lesson),
                     "region", i, "a boss cannot be a swarm, a nest or part of a lesson");
    }
}

/// Reads the tuning keys that choose the ship, and the gun and the upgrades that it starts with.
void choose_start(const RecordReader& reader, Content& content) {
    constexpr std::size_t upgrades_in_rules_1 = 12;
    const bool second_rules = reader.tuning().rules() >= 2;
    const auto choose = [&](std::string_view key, double least, std::size_t most, std::string_view unit,
                            std::string_view meaning) {
        return reader.choice(key, {least, static_cast<double>(most), unit, meaning}) - 1;
    };
    const auto give = [&](int place) {
        if (place >= 0) {
            content.first_upgrades.push_back(static_cast<UpgradeKind>(place));
        }
    };
    if (second_rules) {
        content.chosen_ship = static_cast<std::size_t>(choose(
            "ship", 1, content.ships.size(), "ship", "Ship that is flown, by its place in kirkwood list"));
    }
    const ShipType& ship = content.ships[content.chosen_ship];
    const int gun = choose("first_gun", 1, content.guns.size(), "gun",
                           "Gun at the start, by its place in kirkwood list; 1 leaves the ship its own");
    content.first_gun = gun > 0 ? static_cast<GunKind>(gun) : ship.gun;

    give(choose("first_upgrade", 0, std::min(upgrades_in_rules_1, content.upgrades.size()), "upgrade",
                "Upgrade at the start, of the first twelve in kirkwood list; 0 for none"));
    std::ranges::copy(ship.upgrades, std::back_inserter(content.first_upgrades));
    if (second_rules) {
        give(choose("extra_upgrade", 0, content.upgrades.size(), "upgrade",
                    "Any upgrade at the start, by its place in kirkwood list; 0 for none"));
    }
    for (const UpgradeType& type : content.upgrades) {
        const UpgradeKind kind = content.upgrades.index_of(type);
        for (int i = 0; i < type.at_start && std::ranges::count(content.first_upgrades, kind) < type.copies;
             ++i) {
            content.first_upgrades.push_back(kind);
        }
    }
}

} // namespace

GunType::GunType(const RecordSource& source) : Shooter(source) {
    volley.ammo.tracer = choice("tracer", tracer_names, Tracer::streak);
    volley.ammo.damage = real("damage", {1, 10000, "hull", "damage of each of its shots"});
    volley.ammo.speed = real("speed", {100, 20000, "u/s", "speed of its shots"});
    volley.ammo.pierces = flag("pierces");
}

EnemyType::EnemyType(const RecordSource& source) : Shooter(source) {
    Ammo& ammo = volley.ammo;
    ammo.damage = damage;
    ammo.lob = real("lob", {0.3, 5, "s", "time that its shells take to land"}, 0);
    ammo.speed = real("shot_speed", {50, 2000, "u/s", "speed of its shots"}, has("lob") ? 0 : 300);
    ammo.fragile = flag("fragile");
    check(!has("lob") || has("blast"), "lob", "a shell that is lobbed needs a 'blast'");

    attack = choice("attack", all_attacks());
    warning = attack->warning;
    for (const std::string_view field : split(attack->needs)) {
        require(field);
    }
    check(boss || !attack->boss_only, "attack", "only an enemy with boss = true can have this attack");
}

void Stats::apply(std::span<const StatChange> changes) {
    constexpr float deepest_cut = -90; // In percent, so that a factor stays above 0.
    for (const StatChange& change : changes) {
        float& value = values.at(change.slot);
        value += change.is_factor() ? value * std::max(deepest_cut, change.amount) / 100 : change.amount;
    }
}

std::vector<StatChange> EffectGiver::stat_changes(std::string_view field, float scale) const {
    std::vector<StatChange> found;
    for (const auto& [place, amount] :
         amounts(field, effect_names(), {-90, 1000, "as the effect has", "amount of the effect"})) {
        found.push_back({effect_slot(place), amount * scale});
    }
    return found;
}

std::vector<StatChange> EffectGiver::given_effects(float scale) const {
    std::vector<StatChange> found = stat_changes("gives", scale);
    const std::vector<std::string_view> names = effect_names();
    if (const auto own = std::ranges::find(names, name); found.empty() && own != names.end()) {
        found.push_back({effect_slot(static_cast<std::size_t>(own - names.begin())), scale});
    }
    check(!found.empty(), "gives",
          fmt::format("no code asks a ship for the effect {}; to give it stock effects, write gives = {{ "
                      "fire_rate = 20 }}",
                      quote(name)));
    return found;
}

ShipType::ShipType(const RecordSource& source) : EffectGiver(source) {
    // clang-format off
    stats.values[slot_of<factor_group, "hull">] =       real("hull",  {0.1, 5, "times", "factor on its hull"}, 1);
    stats.values[slot_of<factor_group, "speed">] =      real("speed", {0.3, 3, "times", "factor on its speed"}, 1);
    stats.values[slot_of<factor_group, "dash_wait">] =  real("dash",  {0.1, 5, "times", "factor on its wait between dashes"}, 1);
    stats.values[slot_of<factor_group, "parry_wait">] = real("parry", {0.1, 5, "times", "factor on its wait between parries"}, 1);
    // clang-format on
    stats.apply(stat_changes("gives", 1));
}

Content::Content(const RecordReader& reader)
    : guns{reader.all<GunType>("gun", 1)}, enemies{reader.all<EnemyType>("enemy", 1)},
      upgrades{reader.all<UpgradeType>("upgrade", 1)}, pairs(reader.all<PairType>("pair")),
      ships(reader.all<ShipType>("ship", 1)), regions(reader.all<Region>("region", last_sector)) {
    reader.check(names_in(factor_group.text()).size() <= most_factors &&
                     names_in(power_group.text()).size() <= most_powers,
                 "upgrade", 0, "the code has more effects than most_factors and most_powers allow");
    reader.check(regions.size() == last_sector, "region", last_sector,
                 "an expedition has six sectors; edit one of their regions in place of adding one");
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        reader.check(pairs[i].halves[0] != pairs[i].halves[1], "pair", i,
                     "a pair is of two different upgrades");
    }
    // A boss that names its sector takes the place of that region's own, so adding one takes one record.
    for (const EnemyType& type : enemies) {
        if (type.boss && type.first_sector >= 1 && type.first_sector <= last_sector) {
            regions[static_cast<std::size_t>(type.first_sector - 1)].boss = enemies.index_of(type);
        }
    }
    check_bosses(reader, *this);
    choose_start(reader, *this);
}

} // namespace kw::expedition
