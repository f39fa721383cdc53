// A run in words: the ship's build, and how the run ended.
#include "engine/core/number_text.hpp"
#include "modes/expedition/reports.hpp"
#include "modes/expedition/view/looks.hpp"
#include "modes/words.hpp"

namespace kw::expedition {
namespace {

std::string lost_to_hazard(HazardKind hazard, int sector) {
    switch (hazard) {
    case HazardKind::boulder:
        return tr("Lost to a boulder in sector {sector}.", sector);
    case HazardKind::vein:
        // Translators: an explosive vein in the rock.
        return tr("Lost to a vein in sector {sector}.", sector);
    case HazardKind::gate:
        // Translators: a laser gate.
        return tr("Lost to a gate in sector {sector}.", sector);
    case HazardKind::vent:
        // Translators: a vent that spouts fire.
        return tr("Lost to a vent in sector {sector}.", sector);
    case HazardKind::well:
        break;
    }
    // Translators: a gravity well.
    return tr("Lost to a well in sector {sector}.", sector);
}

std::string lost_to_enemy(const EnemyType& enemy, int sector) {
    if (enemy.boss) {
        // Translators: {boss} is a bare name, and takes no ending. "Sector 3. Killed by: {boss}." will do.
        return tr("Lost to the {boss} in sector {sector}.", translated(enemy.name), sector);
    }
    // Translators: {enemy} is a bare name, and takes no ending. "Sector 3. Killed by: {enemy}." will do.
    return tr("Lost to a {enemy} in sector {sector}.", translated(enemy.name), sector);
}

} // namespace

std::string words_for(const Rules& rules, UpgradeKind kind, int copies) {
    const UpgradeType& type = rules.content->upgrades[kind];
    const UpgradeLook& look = rules.looks->upgrades[kind];
    Stats alone;
    for (int copy = 0; copy < copies; ++copy) {
        type.add_to(alone);
    }
    const auto words = [&](std::string_view text, const StatChange& change) {
        const float total = alone.values.at(change.slot);
        const float figure = change.is_factor() ? std::round(100 * std::abs(total - 1)) : std::abs(total);
        return std::string{std::string_view{filled_label(text, rules.tuning(), figure)}};
    };
    if (type.costs.empty() || look.price_text.empty()) {
        return words(look.text, type.gives[0]);
    }
    // Translators: what an upgrade gives, and what it costs: "20% more speed, and 5% less hull".
    return tr("{gain}, and {price}", words(look.text, type.gives[0]), words(look.price_text, type.costs[0]));
}

std::vector<BuildPart> build_of(const World& world) {
    const Looks& looks = *world.rules.looks;
    std::vector<BuildPart> parts;
    for (const UpgradeLook& look : looks.upgrades) {
        const UpgradeKind kind = looks.upgrades.index_of(look);
        if (const int copies = world.ship.copies(kind); copies > 0) {
            parts.push_back({0, look.name, copies, fmt::to_string(title_in_capitals(look)),
                             words_for(world.rules, kind, copies)});
        }
    }
    for (std::size_t i = 0; i < looks.pairs.size(); ++i) {
        const std::vector<UpgradeKind>& halves = world.content().pairs[i].halves;
        if (world.ship.copies(halves[0]) > 0 && world.ship.copies(halves[1]) > 0) {
            parts.push_back({0, "", 1, std::string{translated(looks.pairs[i].title)},
                             filled_in(looks.pairs[i].text, world.rules.tuning())});
        }
    }
    return parts;
}

Results results_of(const World& world, const Status& ending) {
    Results results{.figures = {{tr("SECTOR"), fmt::format("{}", world.level)},
                                {tr("KILLS"), fmt::format("{}", world.kills)},
                                {tr("UPGRADES"), fmt::format("{}", world.ship.upgrades.size())},
                                {tr("TIME"), clock_words(ending.tick / space.ticks_per_second)}}};
    if (world.won) {
        results.story =
            tr_n("You destroyed the core, with {n} hull to spare.",
                 "You destroyed the core, with {n} hull to spare.", std::lround(std::ceil(world.ship.hull)));
    } else if (!world.ship.alive()) {
        results.story = world.last_hazard ? lost_to_hazard(*world.last_hazard, world.level)
                                          : lost_to_enemy(world.type(world.last_hurt_by), world.level);
    }
    return results;
}

} // namespace kw::expedition
