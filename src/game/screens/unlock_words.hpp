// What the menus and the results say about feats, and the ships and levels of danger that they open.
#pragma once

#include "game/session/play_session.hpp"
#include "game/session/unlocks.hpp"

namespace kw {

/// Such as "Clear 5 waves in one run. Your best: 3 of 5."
std::string how_to_earn(const Feat& feat, const ModeProgress& progress);

/// Such as "For a new ship, the crab: " and then `task`, which is translated already.
std::string how_to_open_ship(const ShipChoice& ship, std::string_view task);

/// Such as "To open danger 3, win at danger 2 with the bat, on normal or hard."
std::string how_to_open_danger(const ShipChoice& ship, int level);

/// Such as "Feat earned: Under way." With more than `most_named`, it only counts them. Empty if there are
/// none.
std::string new_feats_words(const PlaySession& session, std::size_t most_named);

/// Such as "Now open: the crab, and danger 1 for the skiff." Empty if the run has opened nothing.
std::string opened_words(const PlaySession& session, const Profile& profile);

/// The thing still locked that the run came nearest to opening, and how near. Empty if all is open.
std::string nearest_words(const PlaySession& session, const RouteMap& route, const Profile& profile);

} // namespace kw
