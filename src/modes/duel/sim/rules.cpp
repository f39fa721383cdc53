// All text here stays English: it is for those who edit records.
#include "modes/duel/sim/rules.hpp"

#include "engine/core/error.hpp"
#include "engine/core/find.hpp"

#include <fmt/format.h>

namespace kw::duel {

Content::Content(const RecordReader& reader)
    : cards(reader.all<crossing::UpgradeType>("upgrade", 1, crossing::most_upgrade_types)),
      ships(reader.all<ShipTerms>("ship", 1)),
      chosen_ships(crossing::read_chosen_ships(reader, ships.size())),
      teams(reader.choice("teams", {0, 1, "switch", "1 for odd seats against even ones, as --teams gives"},
                          true) == 1) {
    for (std::size_t player = 0; player < max_players; ++player) {
        const int level = reader.choice(
            fmt::format("bot_{}", player + 1),
            {0, 3, "level",
             fmt::format("The bot in seat {}, as --bot gives: 0 for none, and 1 to 3 from easy to hard",
                         player + 1)},
            true);
        bots[player] = level > 0 ? std::optional{static_cast<Difficulty>(level - 1)} : std::nullopt;
    }
}

crossing::Content content_for_duel(crossing::Content field, const Content& own) {
    std::vector<crossing::ShipType> ships;
    for (const ShipTerms& terms : own.ships) {
        const crossing::ShipType* const type = find_row(field.ships, terms.name, &Record::name);
        if (type == nullptr) {
            throw Failure(
                fmt::format("Duel has the ship {}, but Crossing has no outline or rig for it", terms.name));
        }
        crossing::ShipType& ship = ships.emplace_back(*type);
        ship.upgrades.clear();
        ship.effects = terms.effects;
        // With this a ship has no shield that recharges. A round gives it those that it has.
        ship.effects.emplace_back(slot_of<crossing::effect_group, "glass">, 1);
    }
    field.ships = std::move(ships);
    field.chosen_ships = own.chosen_ships;
    field.upgrades = {own.cards};
    field.pairs.clear();
    return field;
}

} // namespace kw::duel
