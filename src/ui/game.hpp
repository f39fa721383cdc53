#pragma once

#include "play/seeds.hpp"
#include "store/profile.hpp"
#include "ui/menus.hpp"
#include "ui/notices.hpp"
#include "ui/play.hpp"

namespace kw {

/// What the command line asks of the game.
struct Launch {
    Setup setup{};
    bool keep_seed = false; ///< Every run has the setup's seed, not only the first.
    bool skip_title = false;
    bool autopilot = false;
    std::chrono::sys_seconds (*calendar)() = utc_now;
};

/// What the pages show and act on. The functions below are the ways from one screen to another.
struct Game {
    Launch launch;
    Profile& profile;
    Time now;
    Look look;
    LiveRun attract; ///< Flown by the autopilot behind the menus.
    std::optional<Play> play{};
    Menus menus{};
    Controls controls{};
    Prompts prompts{};
    Notices notices{};
    bool done = false;

    const Settings& settings() const { return profile.settings(); }
    Date today() const { return date_of(launch.calendar()); }
};

struct RunChoice {
    const ModeInfo* mode = nullptr;
    std::size_t players = 1;
    bool daily = false;
};

void show_title(Game& game);
void start_run(Game& game, RunChoice choice);
void pause_run(Game& game);
void resume_run(Game& game);

/// Enters the score, at game over or when the player gives up. The results come separately.
void end_run(Game& game);
void show_results(Game& game);

/// Saves the settings, and applies them at once.
void change_settings(Game& game, const Settings& settings);

/// The score that such a run would start as, which says the table that it is for.
Score blank_score(const Game& game, RunChoice choice);

} // namespace kw
