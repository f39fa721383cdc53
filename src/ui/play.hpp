#pragma once

#include "input/controls.hpp"
#include "play/live_run.hpp"
#include "store/scores.hpp"
#include "store/settings.hpp"
#include "ui/prompts.hpp"

namespace kw {

/// A run that is being flown in the window.
struct Play {
    enum class Kind : std::uint8_t { scored, autopilot };

    LiveRun live;
    Kind kind = Kind::scored;
    Score score{};                            ///< What will go in the table.
    std::int64_t best = 0;                    ///< The score to beat.
    std::array<Actions, max_players> tried{}; ///< The controls that need no more hinting at.
    std::optional<Time> ended{};
    bool results_shown = false;
    Pool<Rumble, max_players> rumbles{};

    std::size_t players() const { return live.run.setup().players; }
    bool all_tried() const;
};

/// Steps the run by one tick, with whatever the players are doing.
void fly(Play& play, Controls& controls, const Settings& settings);

/// The run, with the score to beat.
void draw_play(const Play& play, Frame& frame);

/// What shows only while no menu does: the hints for the controls, or the words of game over.
void draw_play_prompts(const Play& play, const Controls& controls, const Prompts& prompts,
                       const Settings& settings, Layer& layer);

} // namespace kw
