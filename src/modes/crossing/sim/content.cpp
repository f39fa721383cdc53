// What it takes to read Crossing's records, beyond the fields that their types declare.
// All text here stays English: it is for those who edit records.
#include "engine/core/text.hpp"
#include "modes/common/sim/outlines.hpp"
#include "modes/crossing/sim/rules.hpp"

#include <fmt/format.h>

namespace kw::crossing {

void EffectGiver::add_to(Powers& powers, int copies) const {
    for (const auto& [slot, amount] : effects) {
        powers.amounts.at(slot) += amount * static_cast<float>(copies);
        powers.given.set(slot);
    }
}

void EffectGiver::give_own_effect(float amount, bool needed) {
    const std::span<const std::string_view> names = names_in(effect_group.text());
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        effects.emplace_back(found - names.begin(), amount);
    } else {
        check(!needed && !effects.empty(), "strength",
              fmt::format("no code asks a ship for the effect {}; to give it stock effects, write gives = {{ "
                          "rapid = 20 }}",
                          quote(name)));
    }
}

UpgradeType::UpgradeType(const RecordSource& source) : EffectGiver(source) {
    give_own_effect(strength, has("strength"));
}

PairType::PairType(const RecordSource& source) : EffectGiver(source) {
    give_own_effect(1, false);
    check(halves[0] != halves[1], "of", "a pair is of two different upgrades");
}

ShipType::ShipType(const RecordSource& source) : EffectGiver(source) {
    for (const OutlineRecord& given : parts<OutlineRecord>("shapes", 1, max_players)) {
        check(shapes.emplace_back(given.outline).reach <= 40, "shapes",
              "a ship's corners are within 40 u of its centre");
    }
}

Content::Content(const RecordReader& reader)
    : enemies{reader.all<EnemyType>("enemy", 1)}, upgrades{reader.all<UpgradeType>("upgrade", 1,
                                                                                   most_upgrade_types)},
      pairs(reader.all<PairType>("pair")), ships(reader.all<ShipType>("ship", 1)),
      regions(read_regions(reader, enemies)), styles{reader.all<StyleType>("style", 0, most_styles)},
      dangers(reader.all<Danger>("danger", 0, 10)) {
    reader.all<Record>("rock"); // These have only constants of their own.
    chosen_ships = read_chosen_ships(reader, ships.size());
}

std::array<std::size_t, max_players> read_chosen_ships(const RecordReader& reader, std::size_t ships) {
    std::array<std::size_t, max_players> chosen{};
    const auto count = static_cast<double>(ships);
    const int first =
        reader.choice("ship", {1, count, "ship", "Ship that is flown, by its place in kirkwood list"}, true);
    for (std::size_t player = 0; player < max_players; ++player) {
        const int own =
            player == 0
                ? 0
                : reader.choice(fmt::format("ship_{}", player + 1),
                                {0, count, "ship",
                                 fmt::format("Ship of player {}; 0 for that of player 1", player + 1)},
                                true);
        chosen[player] = static_cast<std::size_t>((own > 0 ? own : first) - 1);
    }
    return chosen;
}

} // namespace kw::crossing
