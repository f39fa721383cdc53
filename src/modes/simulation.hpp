#pragma once

#include "engine/core/torus.hpp"
#include "engine/draw/look.hpp"
#include "engine/physics/body.hpp"
#include "engine/sim/command.hpp"
#include "engine/sim/difficulty.hpp"
#include "engine/sim/event.hpp"
#include "modes/medal.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace kw {

class Presentation;
struct Feedback;
struct Frame;
struct Inspection;
struct Layer;
struct Rect;
struct Trace;
struct TraceField;
struct View;

struct Status {
    int tick = 0;
    std::int64_t score = 0;
    int level = 0;
    int lives = 0;
    bool over = false;

    /// In a mode with no end, where the score can fall, the highest that it has been.
    std::optional<std::int64_t> best{};

    std::optional<bool> won{}; ///< Empty in a mode that cannot be won.

    /// What a score table keeps.
    std::int64_t points() const { return best.value_or(score); }

    bool operator==(const Status&) const = default;
};

/// The regions that a run could have gone through, and the way that it went.
struct RouteMap {
    struct Stop {
        std::string_view name;  ///< For the summary.
        std::string_view title; ///< In English, for whoever shows it to translate.
        int step; ///< Its place along the route, from 0. The stops of one step are alternatives.
        Colour colour;
    };

    std::vector<Stop> stops{};
    std::vector<std::size_t> taken{}; ///< Indexes of the stops that the run entered, in order.
    float cleared = 0;                ///< Share of the last of those that was cleared, from 0 to 1.
    int last_level = 0;               ///< The level that wins the run.
};

/// How a try at a stage has gone.
struct Outcome {
    bool won = false;
    std::optional<double> result{}; ///< Seconds, throws or points, as the stage measures. Empty unless won.
    Medal medal = Medal::none;
    int ticks = 0; ///< Length of the try.

    bool operator==(const Outcome&) const = default;
};

/// How a match between players stands.
struct Standing {
    std::vector<int> wins{};             ///< Rounds that each player has won.
    std::optional<std::size_t> winner{}; ///< The player who has won the match, or the first of their team.
    bool teams = false;                  ///< The first and third players are against the second and fourth.

    bool has_won(std::size_t player) const { return winner == (teams ? player % 2 : player); }
};

/// What a mode adds to the results of a run. Its figures and its story are already translated.
struct Results {
    struct Figure {
        std::string title;
        std::string value;
    };

    std::vector<Figure> figures{}; ///< In place of the usual ones.
    std::string story{};
    std::vector<std::vector<Figure>> players{}; ///< A column for each, with the same titles.
    RouteMap route{};                           ///< Empty in a game that has no choice of route.
    std::optional<Outcome> outcome{};           ///< Empty in a game that is not a trial.
    std::optional<Standing> standing{};         ///< Empty in a game that is not a match.
};

/// One thing that a player's ship has gained in a run. All but its name is already translated.
struct BuildPart {
    std::size_t player = 0;
    std::string_view name{}; ///< For the summary. It is empty for what two upgrades do together.
    int count = 1;
    std::string title{};
    std::string words{}; ///< What it does, in one line.
    std::string cost{};  ///< What it takes away, if anything.
};

/// A player's ship, as much as it takes to steer it or to draw its ghost.
struct ShipPose {
    Body body{};
    Outline outline{};
    bool alive = false;
    float turn = 0; ///< The most that it can turn in one tick, in radians.
    int place = 0;  ///< Two ships are on the same field only if this is the same.

    /// In a mode whose catches are timed, the buttons that hold nothing, so that a press would try one.
    std::optional<Actions> ready_to_catch{};
};

/// Cards or a route that the players are choosing.
struct PendingChoice {
    int ticks = 0;          ///< Ticks for which it has been on offer.
    bool is_shared = false; ///< The first player to choose decides for all.
};

using BodyVisitor = std::function<void(EntityId id, Body& body)>;

/// A game in progress, in any mode. Modes do not implement this themselves: see world_simulation.hpp.
class Simulation {
public:
    virtual ~Simulation() = default;

    virtual void step(const Commands& commands, Events& events) = 0;

    /// Turns the last tick and its events into effects and sound.
    virtual void present(const Events& events, Presentation& presentation) const = 0;

    virtual void draw(const View& view, Frame& frame) const = 0;

    /// Draws a player's ship as it is now, pointing up and filling `area`, for the menus.
    virtual void draw_portrait(std::size_t player, const Rect& area, const Palette& palette,
                               Layer& layer) const = 0;

    virtual std::unique_ptr<Simulation> clone() const = 0;

    /// `other` is a clone, or has the same setup. It allocates nothing.
    virtual void copy_from(const Simulation& other) = 0;

    /// As `copy_from`, but its own bots keep what they remember.
    virtual void copy_world_from(const Simulation& other) = 0;

    /// Visits the ships, rocks and enemies, in a mode that is played online. Move them only in a copy that is
    /// for drawing.
    virtual void visit_bodies(const BodyVisitor& visit) = 0;

    virtual std::optional<PendingChoice> choice() const = 0;
    virtual Status status() const = 0;
    virtual Torus field() const = 0;
    virtual ShipPose ship(std::size_t player) const = 0;
    virtual std::uint64_t hash() const = 0;
    virtual Trace trace() const = 0;

    /// Fields that are too large for every line, and go on the first of each level.
    virtual std::vector<TraceField> level_trace() const = 0;

    /// What is outside `view` may be left out, except from the counts.
    virtual Inspection inspect(const Rect& view) const = 0;

    /// `ending` is the status as the run ended; the world may have drifted on since.
    virtual Results results(const Status& ending) const = 0;

    /// Nothing, in a mode that has no builds.
    virtual std::optional<std::vector<BuildPart>> build() const = 0;
    virtual Feedback feedback(const Presentation& presentation) const = 0;

    /// What the autopilot would do now in this player's place. A mode may have only one level of it.
    virtual Command autopilot(std::size_t player, Difficulty level) const = 0;
};

} // namespace kw
