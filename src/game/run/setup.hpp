#pragma once

#include "engine/sim/difficulty.hpp"
#include "game/run/loadout.hpp"
#include "game/run/seats.hpp"
#include "modes/catalogue.hpp"
#include "modes/stage/stage.hpp"

namespace kw {

/// With the commands, this decides the whole of a run.
///
/// Its difficulty, danger, ship and twist are the constants MODE.difficulty, MODE.danger, MODE.ship and
/// MODE.twist, so a replay carries them like any other. In rules that lack one, choosing it does nothing.
struct Setup {
    const Mode* mode = &catalogue().front();
    std::uint64_t seed = 1;
    std::size_t players = 1;
    Tuning tuning = catalogue_tuning(); ///< The overrides and the records. Read values from `rules_tuning`.
    int rules = 1;                      ///< The version of the mode's rules.

    /// Records that no released version has yet join the latest rules. A stored run never takes them.
    bool takes_additions = false;

    SharedStage stage{}; ///< The stage that was chosen, if any. Read `played_stage`.

    /// Plays this stage. A trial sets the players.
    void choose(SharedStage chosen);

    /// Null in a mode that has no stages.
    SharedStage played_stage() const;

    /// The mode whose constants and records it is played by. On a stage that is Crossing.
    const Mode& content_mode() const;

    /// The version of that mode's rules.
    int content_version() const { return mode->has_stages() ? played_stage()->rules : rules; }

    /// The version by which constants and records are chosen.
    int content_rules() const {
        const bool takes_them = takes_additions && !mode->has_stages() && rules == mode->latest_rules();
        return takes_them ? next_rules : content_version();
    }

    Tuning rules_tuning() const;

    /// The constants of the content's mode, and of its own. With the commands, these are what a replay
    /// stores.
    std::vector<Constant> constants() const;

    /// `rules_tuning`, with the changes that the twist or the stage makes. This is what the game is played
    /// by.
    Tuning played_tuning() const;

    /// A hash of the constants, which is the same with every difficulty, danger, ship, twist, team and bot.
    std::uint64_t fingerprint() const;

    std::optional<Difficulty> difficulty() const;
    void choose(Difficulty chosen);

    /// The ships that these rules have.
    std::vector<ShipChoice> ships() const;

    /// A player's ship, as a place in `ships`. A twist may have changed it.
    std::optional<std::size_t> ship(std::size_t player = 0) const;
    void choose_ship(std::size_t index, std::size_t player = 0);

    /// How a player's ship is flown.
    ShipControls controls(std::size_t player) const;

    /// The levels of danger that these rules have, from 1 up.
    std::vector<DangerLevel> dangers() const { return mode->dangers(rules_tuning()); }
    std::optional<int> danger() const;
    int highest_danger() const; ///< It is 0 in rules that have no danger.
    void choose_danger(int level);

    /// It lists each player's ship, unless these rules have only one.
    Loadout loadout() const;

    /// The first ship stands in for one that these rules lack.
    void choose(const Loadout& chosen);

    /// Whether a match has odd seats against even ones. In the game of Goals it always has.
    bool has_teams() const;
    void choose_teams(bool chosen);

    /// A match stores which seats are bots', as MODE.bot_1 and so on. Any other seat is given as a device.
    Seats seats() const;
    void choose(const Seats& chosen);

    std::optional<Twist> twist() const;

    /// The seed must be a day's. Each day of the week has its own twist.
    void choose_daily_twist();
    bool has_daily_twist() const;

    std::string key(std::string_view name) const { return std::string{mode->name} + '.' + std::string{name}; }
};

/// Whether a record that affects play has been added or changed, in a way that a replay cannot carry. Such a
/// run is practice: it keeps no score and no replay.
bool has_edited_records(const Setup& setup);

/// The constants and records that a stored run of these rules starts from. They are the built-in ones, unless
/// those have been edited so that they would play another game.
const Tuning& tuning_for_stored_run(const Mode& mode, int rules);
const Tuning& tuning_for_stored_run(const Setup& setup);

/// Whether the mode's constants or records differ from that version's stock ones, by --set or by an edit.
/// A twist is stock only with the seed of its own day.
bool is_tuned(const Setup& setup);

/// The mode's constants whose values differ from this build's.
std::vector<Constant> changed_constants(const Setup& setup);

/// Whether a run with this setup could earn the feat. It says nothing of tuning, practice or the autopilot.
bool allows(const Setup& setup, const Feat& feat);

} // namespace kw
