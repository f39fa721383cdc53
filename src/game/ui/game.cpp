#include "game/ui/game.hpp"

#include "game/ui/pages/pages.hpp"
#include "game/ui/replays.hpp"
#include "game/ui/styling.hpp"

namespace kw {
namespace {

/// In the table that the run is heading for, with the aids that are on now.
std::int64_t score_to_beat(const Game& game, Score score) {
    score.assists.autofire |= game.settings().autofire;
    score.assists.slowed |= game.settings().game_speed < 1;
    return best_of(game.profile.scores(), score.table(), score.date).value_or(Score{}).points;
}

} // namespace

LiveRun& Game::live() {
    if (watch) {
        return watch->live;
    }
    return play ? play->live : attract;
}

Replay blank_replay(const Game& game, RunChoice choice) {
    Replay replay{.setup = game.launch.setup, .started = game.launch.calendar()};
    replay.setup.mode = choice.mode;
    replay.setup.players = choice.players;
    if (choice.daily) {
        replay.setup.seed = daily_seed(date_of(replay.started));
    }
    replay.daily = replay.setup.seed == daily_seed(date_of(replay.started));
    replay.assists = {game.settings().autofire, game.settings().game_speed < 1, is_tuned(replay.setup)};
    return replay;
}

Play scored_play(Game& game, LiveRun live, const StoredRun& so_far, File claim) {
    Play play{.live = std::move(live),
              .score = score_of(so_far, "", game.today()),
              .recorder = Recorder{so_far.replay}};
    play.best = score_to_beat(game, play.score);
    if (game.profile.folder.writable()) {
        play.journal =
            std::make_unique<Journal>(game.profile, journal_path(game.profile.folder.path(), so_far.name),
                                      play.replay(), std::move(claim));
    }
    return play;
}

void begin_play(Game& game, Play play) {
    game.launch.setup.mode = play.live.run.setup().mode; // The menus start from the mode played last.
    game.play.emplace(std::move(play));
    game.play->live.wait_until(game.now);
    game.controls.seat(game.play->seating());
    resume_run(game);
}

void show_title(Game& game) {
    leave_run(game);
    game.attract.wait_until(game.now);
    game.menus.close_all();
    game.menus.open([&game] { return title_page(game); });
}

void start_run(Game& game, RunChoice choice) {
    const Replay blank = blank_replay(game, choice);
    if (!game.launch.keep_seed) {
        game.launch.setup.seed = scramble(game.launch.setup.seed + 1) >> 11U;
    }
    LiveRun live{blank.setup, look_of(game, *choice.mode), game.now};
    begin_play(game, game.launch.autopilot
                         ? Play{.live = std::move(live),
                                .kind = Play::Kind::autopilot,
                                .score = score_of({"", blank}, "", game.today())}
                         : scored_play(game, std::move(live), {new_run_name(blank), blank}));
}

void pause_run(Game& game) {
    if (game.play && !game.play->ended && !game.menus.is_open()) {
        game.play->save();
        game.menus.open([&game] { return pause_page(game); });
    }
}

void set_play_aside(Game& game) {
    if (game.play && game.play->ended && !game.play->results_shown) {
        show_results(game);
    }
    pause_run(game);
}

void resume_run(Game& game) {
    game.menus.close_all();
    game.controls.forget_presses();
}

void leave_run(Game& game) {
    if (game.play && game.play->can_be_continued()) {
        game.play->save();
        const StoredRun run = outline_of({game.play->score.run, game.play->replay()});
        game.play->journal->fall_back_on(score_of(run, game.settings().name, game.today()));
        game.play->journal.reset();
        add_saved_run(game, run);
    } else if (game.play && !game.play->ended) {
        end_run(game);
    }
    game.play.reset();
}

void end_run(Game& game) {
    Play& play = *game.play;
    play.ended = game.now;
    play.live.run.stop();
    if (play.kind != Play::Kind::scored) {
        return;
    }
    // At once, and under the last name used: nothing that the player does next can lose it.
    play.save();
    play.journal.reset();
    StoredRun run{play.score.run, play.replay()};
    play.score = score_of(run, game.settings().name, game.today());
    file_run(game.profile, std::move(run), play.score);
}

void show_results(Game& game) {
    game.play->results_shown = true;
    game.menus.close_all();
    game.menus.open([&game] { return results_page(game); });
}

Look look_of(const Game& game, const Mode& mode) {
    return styled(mode.look(game.launch.setup.tuning), game.settings());
}

void change_settings(Game& game, Settings settings) {
    if (settings.show_controls && !game.settings().show_controls) {
        settings.learned_controls.clear();
    }
    game.profile.change_settings(settings);
    game.look = styled(read_look(game.launch.setup.tuning), settings);
    if (game.play && !game.play->ended) {
        game.play->best = score_to_beat(game, game.play->score);
    }
    for (LiveRun* live :
         {&game.attract, game.play ? &game.play->live : nullptr, game.watch ? &game.watch->live : nullptr}) {
        if (live != nullptr) {
            live->run.presentation().effects.look = look_of(game, *live->run.setup().mode);
        }
    }
    game.menus.refresh();
}

} // namespace kw
