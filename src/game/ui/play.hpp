#pragma once

#include "engine/input/controls.hpp"
#include "game/replay/recorder.hpp"
#include "game/run/live_run.hpp"
#include "game/store/journal.hpp"
#include "game/store/scores.hpp"
#include "game/store/settings.hpp"
#include "game/ui/prompts.hpp"

namespace kw {

/// A run that is being flown in the window.
struct Play {
    enum class Kind : std::uint8_t { scored, practice, autopilot };

    LiveRun live;
    Kind kind = Kind::scored;
    Score score{}; ///< What will go in the table.
    std::optional<Recorder>
        recorder{}; ///< Only a scored run has this, and a journal if there is a folder for it.
    std::unique_ptr<Journal> journal{};
    std::optional<Replay> taken_from{};       ///< For practice.
    std::int64_t best = 0;                    ///< The score to beat.
    std::array<Actions, max_players> tried{}; ///< The controls that need no more hinting at.
    std::optional<Time> ended{};
    bool results_shown = false;
    Pool<Rumble, max_players> rumbles{};

    std::size_t players() const { return live.run.setup().players; }
    Seating seating() const { return {players(), live.run.setup().mode->twin_stick}; }

    bool shows_hints(const Settings& settings) const;

    /// The player needs no more hints. Hyperspace is optional, so it does not hold them past the first run.
    bool knows_controls() const;

    bool can_be_continued() const { return journal && !journal->failed(); }

    const Replay& replay() { return recorder->replay(live.run, score.assists); }

    /// Sends all that has been played to the journal, if there is one.
    void save();
};

/// Steps the run by one tick, with whatever the players are doing.
void fly(Play& play, Controls& controls, const Prompts& prompts, const Settings& settings);

/// The run, with the score to beat.
void draw_play(const Play& play, Frame& frame);

/// What shows only while no menu does: the hints for the controls, or the words of game over.
void draw_play_prompts(const Play& play, const Controls& controls, const Prompts& prompts,
                       const Settings& settings, Layer& layer);

} // namespace kw
