#pragma once

#include "engine/core/torus.hpp"
#include "engine/draw/look.hpp"
#include "engine/sim/command.hpp"
#include "engine/sim/event.hpp"
#include "engine/sim/tuning.hpp"

#include <memory>

namespace kw {

class Presentation;
struct Frame;
struct Trace;

struct Status {
    int tick = 0;
    std::int64_t score = 0;
    int level = 0;
    int lives = 0;
    bool over = false;

    /// In a mode with no end, where the score can fall, the highest that it has been.
    std::optional<std::int64_t> best{};

    std::optional<bool> won{}; ///< In a mode that can be won.

    /// How it ended, as a heading. A game that is over with a life in hand was won or ran out of time.
    std::string_view ending() const {
        if (won.value_or(false)) {
            return "Victory";
        }
        if (!over) {
            return "Run ended";
        }
        return lives > 0 ? "Time is up" : "Game over";
    }

    /// What a score table keeps.
    std::int64_t points() const { return best.value_or(score); }

    bool operator==(const Status&) const = default;
};

/// What a mode adds to the results of a run.
struct Results {
    struct Figure {
        std::string title;
        std::string value;
    };

    std::vector<Figure> figures{}; ///< In place of the usual ones.
    std::string story{};
    std::vector<std::int64_t> scores{}; ///< At even steps of time, to be plotted.
};

/// A game in progress, in any mode. Only `step` changes it.
class Simulation {
public:
    virtual ~Simulation() = default;

    virtual void step(const Commands& commands, Events& events) = 0;

    virtual std::unique_ptr<Simulation> clone() const = 0;
    virtual Status status() const = 0;
    virtual Torus field() const = 0;
    virtual std::uint64_t hash() const = 0;
    virtual Trace trace() const = 0;
    virtual Results results() const = 0;

    /// What the autopilot would do now in this player's place.
    virtual Command autopilot(std::size_t player) const = 0;

    /// Turns the last tick and its events into effects and sound.
    virtual void present(const Events& events, Presentation& presentation) const = 0;

    /// Draws the moment `alpha` of the way through the last tick.
    virtual void draw(const Presentation& presentation, float alpha, Frame& frame) const = 0;
};

/// Something to shoot, for the help page. The outline is in units of the page.
struct Exhibit {
    Outline outline;
    Ink ink;
    int points;
    std::string_view name{}; ///< Shown in place of the points.
    Outline mark{};          ///< A second part, drawn with the first.
};

/// A mode's entry in the catalogue.
struct Mode {
    std::string_view name; ///< For --mode, and the start of its tuning keys.
    std::string_view title;
    std::string_view blurb;       ///< One line for the menu.
    std::string_view help;        ///< A few short paragraphs, one to a line.
    std::string_view level_title; ///< What it calls a level.
    std::vector<Exhibit> (*exhibits)(const Tuning& tuning);
    Look (*look)(const Tuning& tuning) = read_look;
    /// Roughly, so that a replay's viewer can bound its memory.
    std::size_t (*snapshot_bytes)(const Tuning& tuning) = [](const Tuning&) { return std::size_t{200'000}; };
    int ticks_per_second;
    std::size_t most_players = 1;
    std::string_view fire_title = "Fire";
    std::string_view hyperspace_title{}; ///< What that button does, if anything.
    bool twin_stick = false;             ///< It moves one way and aims another, and has controls of its own.
    bool scrolls = false;                ///< Its camera follows the ship over a large field.
    int rules_version;                   ///< Goes up when the same commands would give another game.
    std::uint64_t stock_fingerprint;     ///< Of its tuning as released, whatever config.hpp now says.
    std::unique_ptr<Simulation> (*start)(const Tuning& tuning, std::uint64_t seed, std::size_t players,
                                         Events& events);
};

} // namespace kw
