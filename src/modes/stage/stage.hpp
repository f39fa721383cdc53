// A stage, as its file describes it. docs/stage-format.md has the format. Lengths are in field units, times
// in seconds and angles in degrees, as in the file.
#pragma once

#include "engine/core/error.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/vec.hpp"
#include "engine/sim/script.hpp"
#include "engine/sim/tuning.hpp"
#include "modes/medal.hpp"

#include <algorithm>

namespace kw {

inline constexpr int stage_format = 1;
inline constexpr Vec2 stage_size{1152, 648};
inline constexpr int stage_ticks_per_second = 120;

inline constexpr std::size_t largest_stage_bytes = std::size_t{256} << 10U;
/// As UTF-16 with CRLF, the largest stage may take this much on a disk.
inline constexpr std::size_t largest_stage_file_bytes = 4 * largest_stage_bytes;
inline constexpr int most_things = 2000;  ///< Each member of a group counts.
inline constexpr int most_fixtures = 200; ///< They count among the things too.
inline constexpr int longest_proof_seconds = 600;
inline constexpr int longest_proof_ticks = longest_proof_seconds * stage_ticks_per_second;

// Translators: the title of a stage whose maker has given it none.
inline constexpr std::string_view default_stage_title = marked("Untitled");

/// The sorts of thing that a stage places. Those from `wall` on are fixtures.
// clang-format off
enum class Sort : std::uint8_t {
    start, rock, enemy, ore, wall, bumper, gate, zone, well, portal, door_switch, last = door_switch
};
// clang-format on

/// What a rock or an enemy means to the goal.
enum class ThingRole : std::uint8_t {
    plain,
    spare,   ///< No goal waits for it. A spare rock comes back when it is gone.
    target,  ///< The goal `destroy` is to destroy all of these.
    guarded, ///< The try fails if it is destroyed.
    last = guarded
};

/// How the members of a group stand round its place.
enum class Spread : std::uint8_t { cluster, stream, ring, scatter, last = scatter };

/// One table of a stage's file. Each sort uses only the members that `fields_of` lists for it.
struct Thing {
    Sort sort = Sort::rock;
    Vec2 place{}; ///< Its centre, or where a wall or a gate begins.
    Vec2 end{};   ///< Where a wall or a gate ends, or the centre of a portal's other mouth.
    Vec2 velocity{};
    float angle = 0;
    float spin = 0;     ///< Degrees a second.
    float radius = 0;   ///< Radius of a round fixture, or of a group's ring or scatter.
    float strength = 0; ///< A bumper's kick, or a well's pull.
    Vec2 slide{};       ///< How far a fixture moves from its place, before it comes back.
    float period = 4;   ///< Time for a fixture to slide there and back.
    std::string kind{}; ///< Such as the rock's kind, the enemy's name, or a start's ship.
    int size = 2;       ///< Size of a rock, from 1 for small.
    int count = 1;      ///< Members of a group, or the rocks that a zone takes.
    Spread formation = Spread::cluster;
    ThingRole role = ThingRole::plain;
    std::vector<std::string> upgrades{}; ///< The upgrades of a start's ship.

    float at = 0;        ///< When it arrives, counted from the start or from its trigger.
    std::string name{};  ///< The trigger that is set off once all things of this name are done with.
    std::string after{}; ///< The trigger that it waits for. "clear" is an empty field.
    std::string until{}; ///< The trigger that takes a fixture away, as a door opens.
    float stays = 0;     ///< How long a switch stays on. It is 0 for good.

    int line = 0; ///< Its line in the file, for messages.

    bool is_fixture() const { return sort >= Sort::wall; }
    bool operator==(const Thing&) const = default;
};

/// Those from `last_ship` on are Duel's games, and make the stage an arena.
// clang-format off
enum class Goal : std::uint8_t { clear, survive, gates, deliver, guard, destroy, last_ship, goals, last = goals };
// clang-format on
enum class Measure : std::uint8_t { time, throws, score, last = score };

/// The results that earn bronze, silver and gold, in the stage's measure.
using MedalResults = std::array<double, 3>;

struct Stage {
    std::string text{}; ///< The file as UTF-8 with LF line ends. Replays and links carry this.
    std::string name{}; ///< The name of a stock stage. It is empty for any other.

    int rules = 2; ///< The version of Crossing's rules that it is played by.
    std::string title{default_stage_title};
    std::string author{};
    std::string hint{};
    Goal goal = Goal::clear;
    std::optional<Measure> given_measure{}; ///< Read `measure()`.
    float time = 0;                         ///< How long to survive or guard, or else a limit. 0 is none.
    int throws = 0;                         ///< The most throws that are allowed. 0 is no limit.
    bool any_order = false;                 ///< Gates need not be passed in the order of the file.
    bool walled = false;
    std::vector<std::string> forbid{}; ///< Any of "turn", "thrust", "fire" and "grab".
    std::string backdrop = "hungaria";
    std::string music{}; ///< A region, "boss" or "none". Empty for that of the backdrop.
    int seed = 1;

    std::vector<Thing> things{}; ///< In the order of `Sort`, and then of the file. There is always a start.
    std::optional<MedalResults> medals{};
    std::map<std::string, double> constants{}; ///< Values for Crossing's constants, named without the mode.
    std::optional<Script> proof{};             ///< The commands of its author's best run.

    /// Crossing's released constants and records, with the stage's own records. Empty if it has none.
    std::optional<Tuning> own_records{};
    std::uint64_t records_digest = 0; ///< Covers every field of the stage's own records.

    bool is_arena() const { return goal >= Goal::last_ship; }

    /// The players of a trial, or the most that an arena takes.
    std::size_t players() const {
        return static_cast<std::size_t>(std::ranges::count(things, Sort::start, &Thing::sort));
    }
    Measure measure() const {
        const bool lasts = goal == Goal::survive || (goal == Goal::guard && time > 0);
        return given_measure.value_or(lasts ? Measure::score : Measure::time);
    }
    bool forbids(std::string_view button) const { return std::ranges::count(forbid, button) > 0; }

    /// Whether one result in this stage's measure beats another.
    bool beats(double result, double other) const {
        return measure() == Measure::score ? result > other : result < other;
    }
    Medal medal_for(double result) const;
};

using SharedStage = std::shared_ptr<const Stage>;

/// The stage is sound, but needs a later Kirkwood.
struct NewerStage : Failure {
    using Failure::Failure;
};

// reader.cpp
/// Reads a stage that can be played. Throws Failure, with `source`, the line and the cause, if it is
/// mistyped, is past a limit, or has a flaw.
SharedStage read_stage(std::string bytes, std::string_view source);

/// Reads a stage that is still being made: a flaw is no error.
Stage read_draft(std::string bytes, std::string_view source);

// flaws.cpp
/// Why a stage cannot be played as it stands, such as a goal to deliver with no zone.
struct Flaw {
    std::string words;                  ///< In the language in use.
    std::optional<std::size_t> thing{}; ///< The place in `things` of the one at fault.
};
std::optional<Flaw> flaw_of(const Stage& stage);

/// Why this many cannot play Duel on a sound stage. It is empty if they can.
std::optional<std::string> why_no_duel(const Stage& stage, std::size_t players);

// stage.cpp
/// Covers all that affects play, and is the same in every release. A title, a medal or a proof is not in it.
std::uint64_t digest_of(const Stage& stage);

/// Whether a tuning key is one of Crossing's choices of ship, difficulty, danger and twist.
bool is_campaign_choice(std::string_view key);

/// What the stage is played by: `base`, with the stage's records, constants and ships.
Tuning tuning_for(const Stage& stage, const Tuning& base);

/// Such as "Pass the gates in 20 s".
std::string goal_words(const Stage& stage);

/// Such as "12.34 s", "3 throws" or "4,310 points".
std::string result_words(const Stage& stage, double result);

/// Medals for a stage whose author has this result, with room over it.
MedalResults suggested_medals(const Stage& stage, double result);

} // namespace kw
