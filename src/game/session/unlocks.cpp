#include "game/session/unlocks.hpp"

#include "engine/core/find.hpp"
#include "game/session/achievements.hpp"

namespace kw {

Unlocks::Unlocks(const Setup& setup, ModeProgress progress, bool everything)
    : mode_(setup.mode), ships_(setup.ships()), highest_danger_(setup.highest_danger()),
      progress_(std::move(progress)), everything_(everything) {}

Unlocks::Unlocks(const Setup& setup, const Profile& profile)
    : Unlocks(setup, profile.progress().of(setup.mode->name), profile.settings().open_everything) {}

const Feat* Unlocks::feat_needed_for(const ShipChoice& ship) const {
    const Feat* const feat = find_row(mode_->feats, ship.feat, &Feat::name);
    return everything_ || feat == nullptr || has_earned(progress_, *feat) ? nullptr : feat;
}

std::size_t Unlocks::open_ship_beside(std::size_t ship, int by) const {
    for (std::size_t steps = 1; steps < ships_.size(); ++steps) {
        const std::size_t next = (ship + (by < 0 ? ships_.size() - steps : steps)) % ships_.size();
        if (is_open(ships_[next])) {
            return next;
        }
    }
    return ship;
}

int Unlocks::danger_for(std::string_view ship) const {
    return everything_ ? highest_danger_ : std::min(highest_danger_, progress_.danger_of(ship));
}

Loadout Unlocks::nearest_open(Loadout wanted) const {
    if (ships_.empty()) {
        return {};
    }
    wanted.ships.resize(std::clamp<std::size_t>(wanted.ships.size(), 1, mode_->most_players));
    for (std::string& name : wanted.ships) {
        const ShipChoice* const ship = find_row(ships_, name, &ShipChoice::name);
        name = ship != nullptr && is_open(*ship) ? ship->name : ships_.front().name;
    }
    wanted.danger = std::min(wanted.danger, danger_for(wanted.ships.front()));
    return wanted;
}

} // namespace kw
