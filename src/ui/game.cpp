#include "ui/game.hpp"

#include "ui/pages/pages.hpp"
#include "ui/styling.hpp"

namespace kw {
namespace {

/// Such as 20261225-101530-arcade-3f9a: in order of time, and different even for two copies at once.
std::string name_run(const Game& game, const ModeInfo& mode) {
    return fmt::format("{}-{}-{:04x}", time_stamp(game.launch.calendar()), mode.name,
                       random_seed() & 0xffffU);
}

} // namespace

Score blank_score(const Game& game, RunChoice choice) {
    const ModeInfo& mode = *choice.mode;
    return {.mode = std::string{mode.name},
            .players = choice.players,
            .date = game.today(),
            .daily = choice.daily,
            .marks = {.autofire = game.settings().autofire,
                      .slowed = game.settings().game_speed < 1,
                      .tuned = game.launch.setup.tuning.fingerprint(mode.name) != mode.stock_fingerprint}};
}

void show_title(Game& game) {
    game.play.reset();
    game.attract.wait_until(game.now);
    game.menus.close_all();
    game.menus.open([&game] { return title_page(game); });
}

void start_run(Game& game, RunChoice choice) {
    Setup setup = game.launch.setup;
    setup.mode = choice.mode;
    setup.players = choice.players;
    if (choice.daily) {
        setup.seed = daily_seed(game.today());
    } else if (!game.launch.keep_seed) {
        game.launch.setup.seed = scramble(setup.seed + 1) >> 11U;
    }
    choice.daily = setup.seed == daily_seed(game.today());

    Score score = blank_score(game, choice);
    score.run = name_run(game, *choice.mode);
    const std::int64_t best =
        best_of(game.profile.scores(), score.table(), score.date).value_or(Score{}).points;
    game.play.emplace(Play{.live = {setup, game.look, game.now},
                           .kind = game.launch.autopilot ? Play::Kind::autopilot : Play::Kind::scored,
                           .score = score,
                           .best = best});
    game.controls.seat(choice.players);
    resume_run(game);
}

void pause_run(Game& game) {
    if (game.play && !game.play->ended && !game.menus.is_open()) {
        game.menus.open([&game] { return pause_page(game); });
    }
}

void resume_run(Game& game) {
    game.menus.close_all();
    game.controls.forget_presses();
}

void end_run(Game& game) {
    Play& play = *game.play;
    const Status status = play.live.run.status();
    play.ended = game.now;
    play.live.run.stop();
    play.score.name = game.settings().name;
    play.score.points = status.score;
    play.score.level = status.level;
    if (!play.score.daily) {
        play.score.date = game.today();
    }
    // At once, and under the last name used: nothing that the player does next can lose it.
    if (play.kind == Play::Kind::scored && play.score.points > 0) {
        game.profile.enter_score(play.score);
    }
}

void show_results(Game& game) {
    game.play->results_shown = true;
    game.menus.close_all();
    game.menus.open([&game] { return results_page(game); });
}

void change_settings(Game& game, const Settings& settings) {
    game.profile.change_settings(settings);
    game.look = styled(read_look(game.launch.setup.tuning), settings);
    game.menus.refresh();
}

} // namespace kw
