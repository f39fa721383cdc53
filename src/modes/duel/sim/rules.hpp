#pragma once

#include "engine/sim/difficulty.hpp"
#include "modes/crossing/sim/rules.hpp"

namespace kw::duel {

using crossing::space;

/// A [ship.NAME] record. Crossing's ship of that name gives the outline and the rig, and this the effects.
struct ShipTerms : crossing::EffectGiver {
    using EffectGiver::EffectGiver;
};

/// The records of assets/duel, as far as they affect play, and what has been chosen among them.
struct Content {
    explicit Content(const RecordReader& reader);

    std::vector<crossing::UpgradeType> cards;
    std::vector<ShipTerms> ships;
    std::array<std::size_t, max_players> chosen_ships{}; ///< For each player, a place in `ships`.
    std::array<std::optional<Difficulty>, max_players>
        bots{}; ///< For the HUD and the feats, and never the rules.
    bool teams = false;
};

/// Duel's own constants. Those of the field are in the world's rules.
using Rules = ModeConstants<"duel", space.ticks_per_second>;

/// Crossing's content, with Duel's ships and with its cards for upgrades. Throws Failure for an unknown ship.
crossing::Content content_for_duel(crossing::Content field, const Content& own);

} // namespace kw::duel
