#pragma once

#include "modes/common/sim/handling.hpp"
#include "modes/crossing/sim/upgrade_types.hpp"
#include "modes/crossing/sim/wave_types.hpp"

namespace kw::crossing {

inline constexpr Space space{{{1152, 648}}, 120};
inline constexpr float nose = 20; ///< Distance from a ship's centre to its nose, in field units.

/// The records of assets/crossing, as far as they affect play.
struct Content {
    explicit Content(const RecordReader& reader);

    RecordList<EnemyKind, EnemyType> enemies;
    RecordList<Upgrade, UpgradeType> upgrades;
    std::vector<PairType> pairs;
    std::vector<ShipType> ships;
    std::vector<Region> regions;
    RecordList<Style, StyleType> styles;
    std::vector<Danger> dangers;                         ///< From level 1 up.
    std::array<std::size_t, max_players> chosen_ships{}; ///< For each player, a place in `ships`.
};

/// For each player, the place of their ship among this many. MODE.ship, MODE.ship_2 and so on choose them.
std::array<std::size_t, max_players> read_chosen_ships(const RecordReader& reader, std::size_t ships);

/// The rest of the records. The simulation only carries this for the view.
struct Looks;

/// Crossing's constants and records, and what follows from them. Copies share nearly all of it.
struct Rules : ModeConstants<"crossing", space.ticks_per_second> {
    Rules(const Tuning& tuning, std::shared_ptr<const Looks> own_looks)
        : ModeConstants(tuning), content(std::make_shared<const Content>(RecordReader{tuning, "crossing"})),
          looks(std::move(own_looks)) {}

    std::shared_ptr<const Content> content;
    std::shared_ptr<const Looks> looks;

    // What rules 2 changes in the code. Its records bring the rest.
    bool hashes_newer_fields = tuning().rules() >= 2;
    bool routes = tuning().rules() >= 2; ///< Regions have steps, a map offers two, and a win has an ending.
    bool sweeps = tuning().rules() >= 2; ///< When a fight is over, what is left is swept up.
    bool styled_deals =
        tuning().rules() >= 2; ///< Cards lean to a style and can be banished, and bosses offer keystones.
    bool boss_pay = tuning().rules() >= 2; ///< A boss pays as it is taken apart.

    Flight flight = flight_from(*this);
    Gun gun = gun_from(*this, 1);
    std::array<float, 3> rock_radii{real<"small_radius">(), real<"medium_radius">(), real<"large_radius">()};
    std::array<int, 3> rock_points{whole<"small_points">(), whole<"medium_points">(),
                                   whole<"large_points">()};

    /// The difficulty's factor on the speed of enemies and their rate of attack.
    float pace = by_difficulty(real<"easy_pace">(), real<"hard_pace">());
    /// The difficulty's factor on the count of enemies and the hull of a boss.
    float numbers = by_difficulty(real<"easy_numbers">(), real<"hard_numbers">());

private:
    float by_difficulty(float easy, float hard) const {
        return std::array{easy, 1.0f, hard}.at(static_cast<std::size_t>(whole<"difficulty">() - 1));
    }
};

} // namespace kw::crossing
