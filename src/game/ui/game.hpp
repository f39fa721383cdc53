#pragma once

#include "game/run/seeds.hpp"
#include "game/store/unfinished_runs.hpp"
#include "game/ui/menus.hpp"
#include "game/ui/notices.hpp"
#include "game/ui/play.hpp"
#include "game/ui/watch.hpp"

namespace kw {

/// What the command line asks of the game.
struct Launch {
    Setup setup{};
    bool keep_seed = false; ///< Every run has the setup's seed, not only the first.
    bool skip_title = false;
    bool autopilot = false;
    std::optional<Replay> replay{}; ///< To watch, up to `replay_ticks`.
    std::optional<int> replay_ticks{};
    std::chrono::sys_seconds (*calendar)() = utc_now;
    Clock stopwatch = steady_time; ///< Bounds the work in a frame.
};

/// What the pages show and act on. The functions below are the ways from one screen to another.
struct Game {
    Launch launch;
    Profile& profile;
    Time now;
    Look look;       ///< Of the menus.
    LiveRun attract; ///< Flown by the autopilot behind the menus.
    std::optional<Play> play{};
    std::optional<Watch> watch{};
    std::vector<StoredRun> saved_runs{}; ///< To be continued: one for each mode, the latest first.
    std::future<std::vector<StoredRun>> search_for_saved_runs{};
    std::function<void()> poll_for_file{}; ///< While the page that waits for one is open.
    Menus menus{};
    Controls controls{};
    Prompts prompts{};
    Notices notices{};
    bool done = false;

    /// The run on the screen.
    LiveRun& live();

    const Settings& settings() const { return profile.settings(); }
    Date today() const { return date_of(launch.calendar()); }
};

struct RunChoice {
    const Mode* mode = nullptr;
    std::size_t players = 1;
    bool daily = false;
};

void show_title(Game& game);
void start_run(Game& game, RunChoice choice);
void pause_run(Game& game);
void resume_run(Game& game);

/// Puts the run behind a page of its own, the pause or the results, so that another can open over it.
void set_play_aside(Game& game);

/// Drops the run from the screen. An unfinished one is saved to be continued or, failing that, ended.
void leave_run(Game& game);

/// Files the score and the replay, at game over or when the player gives up. The results come separately.
void end_run(Game& game);
void show_results(Game& game);

/// A mode's look, with the player's choices applied.
Look look_of(const Game& game, const Mode& mode);

/// Saves the settings, and applies them at once.
void change_settings(Game& game, Settings settings);

/// How such a run would start now, which says the table that it is for.
Replay blank_replay(const Game& game, RunChoice choice);

/// A run that is recorded and counts, new or carried on from `so_far`.
Play scored_play(Game& game, LiveRun live, const StoredRun& so_far, File claim = {});
void begin_play(Game& game, Play play);

} // namespace kw
