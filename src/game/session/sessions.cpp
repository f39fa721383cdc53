#include "game/session/sessions.hpp"

#include "engine/core/rng.hpp"
#include "game/session/styling.hpp"

namespace kw {

Sessions::Sessions(Launch launch, Profile& profile)
    : saved_runs(profile, launch.calendar), launch_(std::move(launch)), profile_(profile) {
    launch_.replay.reset(); // It may be large, and is the front end's to open.
}

std::unique_ptr<PlaySession> Sessions::start(RunChoice choice, Time now) {
    const Replay blank = blank_replay(choice);
    if (!launch_.keep_seed) {
        launch_.setup.seed = scramble(launch_.setup.seed + 1) >> 11U;
    }
    LiveRun live{blank.setup, look_of(*choice.mode), now, profile_.folder.executor};
    return launch_.autopilot
               ? begin(PlaySession::Kind::autopilot, std::move(live), {"", blank})
               : begin(PlaySession::Kind::scored, std::move(live), {new_run_name(blank), blank});
}

ReplayViewer Sessions::view(Replay replay, std::optional<int> last_tick, Time now) const {
    Executor& executor = profile_.folder.executor;
    LiveRun live{replay.setup, look_of(*replay.setup.mode), now, executor};
    return {Timeline{std::move(replay), last_tick, executor}, std::move(live), launch_.stopwatch};
}

std::unique_ptr<PlaySession> Sessions::resume(ReplayViewer& viewer, const std::string& name, File claim) {
    saved_runs.remove(name);
    return begin(PlaySession::Kind::scored, std::move(viewer.live), {name, viewer.timeline.replay()},
                 std::move(claim));
}

std::unique_ptr<PlaySession> Sessions::practise(ReplayViewer& viewer) {
    return begin(PlaySession::Kind::practice, std::move(viewer.live), {"", viewer.timeline.replay()});
}

Score Sessions::blank_score(RunChoice choice) const {
    return score_of({"", blank_replay(choice)}, "", today());
}

void Sessions::choose(Difficulty chosen) {
    launch_.difficulty.reset();
    Settings settings = profile_.settings();
    settings.difficulty = chosen;
    profile_.change_settings(settings);
}

Look Sessions::look_of(const Mode& mode) const {
    return styled(mode.look(launch_.setup.tuning), profile_.settings());
}

Replay Sessions::blank_replay(RunChoice choice) const {
    Replay replay{.setup = launch_.setup, .started = launch_.calendar()};
    Setup& setup = replay.setup;
    setup.mode = choice.mode;
    setup.players = choice.players;
    setup.rules = std::min(launch_.highest_rules, choice.mode->latest_rules());
    setup.choose(choice.difficulty.value_or(difficulty()));
    if (choice.daily) {
        setup.seed = daily_seed(date_of(replay.started));
    }
    replay.daily = setup.seed == daily_seed(date_of(replay.started));
    replay.assists = {profile_.settings().autofire, profile_.settings().game_speed < 1, is_tuned(setup)};
    return replay;
}

std::unique_ptr<PlaySession> Sessions::begin(PlaySession::Kind kind, LiveRun live, StoredRun origin,
                                             File claim) {
    launch_.setup.mode = origin.replay.setup.mode;
    launch_.setup.rules = std::min(launch_.highest_rules, launch_.setup.mode->latest_rules());
    return std::make_unique<PlaySession>(PlaySession::Storage{profile_, saved_runs, launch_.calendar}, kind,
                                         std::move(live), std::move(origin), std::move(claim));
}

} // namespace kw
