// Which ships and levels of danger the menus offer. The command line, links and the daily game never ask.
#pragma once

#include "game/run/setup.hpp"
#include "game/store/profile.hpp"

namespace kw {

/// What a player has opened in one mode.
class Unlocks {
public:
    /// `setup` gives the mode and the version of its rules.
    Unlocks(const Setup& setup, ModeProgress progress, bool everything = false);
    Unlocks(const Setup& setup, const Profile& profile);

    /// The feat that would open the ship. Null if it is open.
    const Feat* feat_needed_for(const ShipChoice& ship) const;
    bool is_open(const ShipChoice& ship) const { return feat_needed_for(ship) == nullptr; }

    /// The next ship that is open, going round `ships` forward or back. With none, it is this one.
    std::size_t open_ship_beside(std::size_t ship, int by) const;

    /// The highest level of danger that is open for a ship.
    int danger_for(std::string_view ship) const;

    /// The nearest to `wanted` that is open. The first player's ship sets the limit on danger.
    Loadout nearest_open(Loadout wanted) const;

    std::span<const ShipChoice> ships() const { return ships_; }
    int highest_danger() const { return highest_danger_; }
    const ModeProgress& progress() const { return progress_; }

private:
    const Mode* mode_;
    std::vector<ShipChoice> ships_;
    int highest_danger_; ///< It is 0 in rules that have no danger.
    ModeProgress progress_;
    bool everything_;
};

} // namespace kw
