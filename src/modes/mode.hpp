// What a mode tells the front end of itself. Its text for players is marked English, which is translated
// where it is shown.
#pragma once

#include "engine/core/executor.hpp"
#include "engine/core/translation.hpp"
#include "engine/draw/look.hpp"
#include "modes/choices.hpp"
#include "modes/feat.hpp"
#include "modes/simulation.hpp"

namespace kw {

struct Stage;

/// Something to shoot, for the help page. The outline is in units of the page.
struct Exhibit {
    Outline outline;
    Ink ink;
    int points;
    std::string_view name{};      ///< Shown in place of the points.
    Outline mark{};               ///< A second part, drawn with the first.
    std::string_view does{};      ///< A whole sentence that names it, and says what it does.
    bool boss = false;            ///< Bosses come last in a list of exhibits.
    std::vector<Outline> limbs{}; ///< The parts of a boss, in their places round it.
};

/// What a mode calls one of its buttons. Steering and aiming need none.
struct ActionLabel {
    Action action;
    std::string_view words;
    std::string_view button{}; ///< One short word, for a touch screen.

    /// The action whose toggle aid it follows. With none it is only ever tapped, and is never a toggle.
    std::optional<Action> toggles_like = action;

    std::string_view button_name() const { return button.empty() ? words : button; }
};

/// One step in teaching a mode. Of those not yet taken, the first whose action is ready is shown.
struct Lesson {
    std::string_view name; ///< In settings.toml, after the mode's name and a dot.
    Action action;         ///< `left` stands for all of turning or moving.
    std::string_view words;
    std::vector<Sign> taken_at{};     ///< With none, it is taken when the action is used.
    std::string_view toggled_words{}; ///< For a player whose control is a toggle, if that differs.
    std::string_view waiting_words{}; ///< How to make the action ready. With none, the lesson waits unseen.
    bool optional = false; ///< A player who has read it, and ends the run without it, has learned it.
};

/// How one ship is flown: what its buttons are called, and how they are taught.
struct ShipControls {
    std::vector<ActionLabel> actions{};
    std::vector<Lesson> lessons{};
    bool twin_stick = false;
};

/// One line of `kirkwood list`.
struct Listed {
    std::string_view kind; ///< The list that it is in, such as "enemies".
    std::string_view name;
    std::string words;
};

/// The scores for bronze, silver and gold. `kirkwood-bench medals` measures them.
using MedalScores = std::array<std::int64_t, 3>;

/// All that a new game is made from.
struct StartOptions {
    const Tuning& tuning; ///< The constants and records, as these rules have them.
    int rules; ///< The version of the rules. Turn it into named switches once; a step never tests it.
    std::uint64_t seed;
    std::size_t players;
    Executor& executor;
    std::shared_ptr<const Stage> stage{}; ///< Null in a mode that has no stages. `tuning` has its terms.
};

/// A mode's entry in the catalogue.
struct Mode {
    std::string_view name; ///< For --mode, and the start of its tuning keys.
    std::string_view title;
    std::string_view blurb;       ///< One line for the menu. Its figures are written as words.hpp says.
    std::string_view help;        ///< A few short paragraphs, one to a line, with figures as in words.hpp.
    std::string_view level_title; ///< What it calls a level.
    std::vector<Exhibit> (*exhibits)(const Tuning& tuning) = [](const Tuning& /*tuning*/) {
        return std::vector<Exhibit>{};
    };
    Look (*look)(const Tuning& tuning) = read_look;

    /// Roughly, so that a replay's viewer can bound its memory.
    std::size_t (*snapshot_bytes)(const Tuning& tuning) = [](const Tuning& /*tuning*/) {
        return std::size_t{200'000};
    };

    int ticks_per_second;
    std::size_t least_players = 1;
    std::size_t most_players = 1;
    std::vector<std::size_t> most_players_were{}; ///< For its first versions of the rules, which took fewer.
    bool versus =
        false; ///< A run is a match between its players, in an arena. It has a winner, and no score.
    std::vector<ActionLabel> actions;

    /// The heading for a game that is over.
    std::string_view (*ending)(const Status& status) = [](const Status& status) {
        return std::string_view{status.won.value_or(false) ? marked("Victory") : marked("Game over")};
    };

    float loudness = 1;      ///< Times the volume of its effects, so that every mode is about as loud.
    bool twin_stick = false; ///< It moves one way and aims another, and has controls of its own.
    bool scrolls = false;    ///< Its camera follows the ship over a large field.

    /// One for each version of its rules, from 1: that of its stock tuning, whatever config.hpp now says.
    std::vector<std::uint64_t> stock_fingerprints;

    int menu_order = 0; ///< A lead mode's place on the mode page, from 1. It is 0 for a classic.
    Changes showcase{}; ///< Constants for the autopilot's game in the menus.
    std::vector<MedalScores> medals{}; ///< One set for each version of its rules.
    std::vector<Feat> feats{};

    /// Reads every kind of record in assets/NAME, but for twists, so that loading can check them all.
    void (*read_records)(const RecordReader& reader) = [](const RecordReader& /*reader*/) {};
    /// What those records describe, but for ships.
    std::vector<Listed> (*list)(const Tuning& tuning) = [](const Tuning& /*tuning*/) {
        return std::vector<Listed>{};
    };

    std::vector<Lesson> lessons{}; ///< Shown one at a time, in place of hints at all of its controls at once.

    /// Changes `controls`, which are the mode's own, for the ship at this place among the records.
    void (*fit_controls)(const Tuning& tuning, std::size_t ship, ShipControls& controls) = nullptr;

    /// From level 1 up. The constant MODE.danger chooses one.
    std::vector<DangerLevel> (*dangers)(const Tuning& tuning) = [](const Tuning& /*tuning*/) {
        return std::vector<DangerLevel>{};
    };

    /// In a mode that is played on stages, the one to play if none is named. Such a mode has Crossing's
    /// constants and records, in the version that the stage names, beside any of its own.
    std::shared_ptr<const Stage> (*first_stage)(std::size_t players) = nullptr;

    std::unique_ptr<Simulation> (*start)(const StartOptions& options, Events& events);

    bool has(Action action) const { return std::ranges::count(actions, action, &ActionLabel::action) > 0; }
    bool has_stages() const { return first_stage != nullptr; }
    bool has_trials() const { return has_stages() && !versus; }
    bool has_scores() const { return !has_stages(); }
    std::size_t most_players_in(int rules) const {
        const auto version = static_cast<std::size_t>(rules - 1);
        return version < most_players_were.size() ? most_players_were[version] : most_players;
    }
    ShipControls controls() const { return {actions, lessons, twin_stick}; }
    int latest_rules() const { return static_cast<int>(stock_fingerprints.size()); }
};

} // namespace kw
