#include "game/ui/replays.hpp"

#include "game/ui/pages/pages.hpp"
#include "game/ui/waiting.hpp"

namespace kw {
namespace {

/// Ends a saved run where it stands, so that its score and its replay are kept.
void retire(Game& game, const std::string& name) {
    retire_run(game.profile, name, game.settings().name, game.today());
}

/// Makes the viewer's run the player's, paused so that they can get ready.
void hand_over(Game& game, Play play) {
    game.watch.reset();
    leave_run(game);
    begin_play(game, std::move(play));
    pause_run(game);
}

void finish_resuming(Game& game) {
    Watch& watch = *game.watch;
    const StoredRun run{watch.resumption->name, watch.timeline.replay()};
    hand_over(game, scored_play(game, std::move(watch.live), run, std::move(watch.resumption->claim)));
    std::erase_if(game.saved_runs, [&](const StoredRun& saved) { return saved.name == run.name; });
}

} // namespace

void watch_replay(Game& game, Replay replay, std::optional<int> last_tick) {
    if (game.watch) {
        close_viewer(game);
    }
    set_play_aside(game);
    const Look look = look_of(game, *replay.setup.mode);
    game.watch.emplace(std::move(replay), last_tick, look, game.now);
    game.menus.open([&game] { return viewer_page(game); });
}

void watch_file(Game& game, const Path& path) {
    when_read(game, game.profile.folder.fetch([path] { return load_replay(path); }), "",
              [&game](Replay replay) { watch_replay(game, std::move(replay)); });
}

void watch_stored(Game& game, const std::string& name) {
    when_read(game, load_run(game.profile, name), "",
              [&game](Replay replay) { watch_replay(game, std::move(replay)); });
}

void list_replays(Game& game) {
    when_read(game, recent_runs(game.profile), "",
              [&game](const std::vector<StoredRun>& runs) { opening(game, replays_page, runs)(); });
}

void close_viewer(Game& game) {
    game.watch.reset();
    game.menus.close();
    game.live().wait_until(game.now);
}

void take_over(Game& game) {
    if (game.play && game.play->kind == Play::Kind::scored && !game.play->ended) {
        game.notices.add("Your own run is waiting. Leave it first.");
    } else if (game.watch->live.run.status().over) {
        game.notices.add("The game is over here. Go back a little first.");
    } else {
        const StoredRun run{"", game.watch->timeline.replay()};
        hand_over(game, {.live = std::move(game.watch->live),
                         .kind = Play::Kind::practice,
                         .score = score_of(run, "", game.today()),
                         .taken_from = run.replay});
    }
}

const StoredRun* saved_run_of(const Game& game, const Mode& mode) {
    const auto found = std::ranges::find(game.saved_runs, mode.name,
                                         [](const StoredRun& run) { return run.replay.setup.mode->name; });
    return found == game.saved_runs.end() ? nullptr : &*found;
}

void add_saved_run(Game& game, StoredRun run) {
    // A run that has scored nothing is not worth ending another for. One that is over is left from a
    // crash between game over and saving.
    const Status status = run.replay.ending.status;
    const StoredRun* const older = saved_run_of(game, *run.replay.setup.mode);
    if (status.over || (older != nullptr && status.points() == 0)) {
        retire(game, run.name);
        return;
    }
    if (older != nullptr) {
        retire(game, older->name);
        game.saved_runs.erase(game.saved_runs.begin() + (older - game.saved_runs.data()));
    }

    // A mode with no end counts the best so far whenever the player leaves.
    const Score score = score_of(run, game.settings().name, game.today());
    const auto is_entered = [&](const Score& each) {
        return same_entry(each, score) && each.points >= score.points;
    };
    if (status.best > 0 && std::ranges::none_of(game.profile.scores(), is_entered)) {
        game.profile.enter_score(score);
    }
    game.saved_runs.insert(game.saved_runs.begin(), std::move(run));
}

void find_saved_runs(Game& game) {
    game.search_for_saved_runs = unfinished_runs(game.profile, game.settings().name, game.today());
    if (comes_at_once(game.search_for_saved_runs)) {
        take_saved_runs(game);
    }
}

bool take_saved_runs(Game& game) {
    auto& search = game.search_for_saved_runs;
    if (!search.valid() || search.wait_for(Time{}) != std::future_status::ready) {
        return false;
    }
    try {
        // Any that the player has left meanwhile are newer than all of those found.
        std::vector<StoredRun> runs = search.get();
        runs.insert(runs.begin(), game.saved_runs.begin(), game.saved_runs.end());
        game.saved_runs.clear();
        std::ranges::reverse(runs);
        for (StoredRun& run : runs) {
            add_saved_run(game, std::move(run));
        }
        game.menus.refresh();
    } catch (const std::runtime_error& failure) {
        game.profile.folder.report(
            fmt::format("Saved runs cannot be continued for now: {}.", failure.what()));
    }
    return true;
}

void continue_run(Game& game, const std::string& name) {
    when_read(game, claim_run(game.profile, name), "Cannot continue: ", [&game](ClaimedRun claimed) {
        const Look look = look_of(game, *claimed.run.replay.setup.mode);
        Watch& watch = game.watch.emplace(std::move(claimed.run.replay), std::nullopt, look, game.now);
        watch.resumption = {claimed.run.name, std::move(claimed.lock)};
        watch.paused = true;
        watch.seek(watch.timeline.end());
        game.menus.open([&game] { return resuming_page(game); });
    });
}

void tend_viewer(Game& game) {
    if (game.poll_for_file) {
        return; // Its page is on top, so the viewer must not close its own.
    }
    Watch& watch = *game.watch;
    if (const auto fault = watch.work(game.launch.stopwatch)) {
        game.notices.add(fmt::format("This run does not verify: {}.", *fault));
        if (watch.resumption) {
            close_viewer(game);
            return;
        }
    }
    if (watch.resumption && !watch.target) {
        finish_resuming(game);
    } else if (watch.resumption) {
        game.menus.refresh();
    }
}

} // namespace kw
