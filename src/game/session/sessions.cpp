#include "game/session/sessions.hpp"

#include "engine/core/rng.hpp"
#include "game/session/arena_order.hpp"
#include "game/session/styling.hpp"
#include "game/session/unlocks.hpp"

#include <utility>

namespace kw {
namespace {

/// The share of a frame that recovery, or other work in slices, may take.
constexpr Time slice_time = std::chrono::milliseconds{10};

const Mode* last_played(const Progress& progress) {
    return std::ranges::max(modes_in_menu_order(), {}, [&](const Mode* mode) {
        const ModeProgress own = progress.of(mode->name);
        return own.runs.empty() ? std::string{} : own.runs.rbegin()->first;
    });
}

/// Takes out of the launch what is for one game only.
GameRequest take_request(Launch& launch) {
    const bool is_one_game = launch.skip_title || launch.in_browser;
    return {launch.keep_seed ? std::optional{launch.setup.seed} : std::nullopt,
            is_one_game ? std::exchange(launch.highest_rules, INT32_MAX) : launch.highest_rules,
            std::move(launch.game_constants), launch.autopilot};
}

/// A run is kept only if a replay can hold it, and people fly it. In a match, one person is enough.
PlaySession::Kind kind_for(const Seats& seats, const Setup& setup, bool is_test = false) {
    if (std::ranges::all_of(seats, is_bot)) {
        return PlaySession::Kind::autopilot;
    }
    if (has_edited_records(setup) || (setup.mode->versus ? is_test : std::ranges::any_of(seats, is_bot))) {
        return PlaySession::Kind::practice;
    }
    return setup.mode->has_trials() ? PlaySession::Kind::trial : PlaySession::Kind::scored;
}

bool changes_loadout(const Retuning& change, const Mode& mode) {
    return std::ranges::any_of(
        std::array{"ship", "ship_2", "ship_3", "ship_4", "danger"},
        [&](const char* name) { return change.changes(Setup{.mode = &mode}.key(name)); });
}

} // namespace

Sessions::Sessions(Launch launch, Profile& profile)
    : saved_runs(profile), recovery(profile), launch_(std::move(launch)), profile_(profile),
      favourite_(last_played(profile.progress())), first_request_(take_request(launch_)) {
    launch_.replay.reset(); // It may be large, and is the front end's to open.
    if (launch_.skip_title) {
        asked_game_ = RunChoice{.mode = launch_.setup.mode,
                                .players = launch_.setup.players,
                                .difficulty = std::exchange(launch_.difficulty, std::nullopt),
                                .request = std::exchange(first_request_, std::nullopt),
                                .seats = launch_.seats,
                                .stage = launch_.setup.stage,
                                .teams = launch_.teams,
                                .any_arena = launch_.setup.mode->versus && !launch_.setup.stage};
        launch_.setup.seed = launch_.keep_seed ? random_seed() : launch_.setup.seed;
    }

    // Scores may be older than the progress file.
    for (const Score& score : profile.scores()) {
        profile.add_progress(achievement_of(score));
    }
    profile.save_changes();
    recovery.look();
}

void Sessions::refresh() {
    profile_.refresh();
    saved_runs.search();
    recovery.look();
}

Deadline Sessions::share_of_frame() const {
    return {launch_.stopwatch, slice_time};
}

bool Sessions::poll(bool time_to_spare) {
    if (time_to_spare) {
        recovery.work(share_of_frame());
        if (recovery.take_changed_journals()) {
            saved_runs.search();
        }
    }
    const bool listed_anew = saved_runs.poll();
    return profile_.poll() || listed_anew;
}

bool Sessions::is_asked_game(const Setup& setup) const {
    if (!asked_game_ || asked_game_->request->autopilot || setup.mode != asked_game_->mode) {
        return false;
    }
    const auto terms = [](const Setup& of) {
        const SharedStage stage = of.played_stage();
        return std::tuple{of.players, of.rules, of.rules_tuning().fingerprint(of.mode->name),
                          stage ? digest_of(*stage) : 0};
    };
    return asked_game_->request->seed.value_or(setup.seed) == setup.seed &&
           terms(setup) == terms(setup_for(*asked_game_));
}

const StoredRun* Sessions::saved_run_of_asked_game() const {
    const std::span<const StoredRun> runs = saved_runs.all();
    const auto found =
        std::ranges::find_if(runs, [this](const StoredRun& run) { return is_asked_game(run.replay.setup); });
    return found == runs.end() ? nullptr : &*found;
}

std::optional<GameRequest> Sessions::request_for(const RunChoice& choice) const {
    return choice.request || choice.daily || choice.ghost ? choice.request : first_request_;
}

std::unique_ptr<PlaySession> Sessions::start(const RunChoice& choice, Time now) {
    Replay blank = blank_replay(choice);
    const std::optional<GameRequest> request = request_for(choice);
    const bool takes_first_request = request && !choice.request;
    if (takes_first_request) {
        first_request_.reset();
    }
    // Everyone who follows a link has its seed, so the seeds after it must not follow from it.
    launch_.setup.seed =
        takes_first_request && request->seed ? random_seed() : scramble(launch_.setup.seed + 1) >> 11U;

    // A clock that has been set back can give a run the very start and seed of an earlier one.
    const ModeProgress played = profile_.progress().of(choice.mode->name);
    while (played.runs.contains(progress_key(blank))) {
        blank.started += std::chrono::seconds{1};
    }

    LiveRun live{blank.setup, look_of(*choice.mode), now, profile_.folder.executor};
    const std::size_t players = blank.setup.players;
    Seats seats = seats_for(players, choice.seats);
    for (Seat& seat : seats) {
        seat = request && request->autopilot && !is_bot(seat) ? Seat::normal_bot : seat;
    }
    PlaySession::Origin origin{.run = {new_run_name(blank), blank},
                               .request = request,
                               .seats = seats,
                               .any_arena = choice.any_arena};
    if (choice.ghost && choice.mode->has_scores()) { // A StageVisit flies its own ghosts.
        origin.ghost.emplace(choice.ghost, profile_.folder.executor);
    }
    return begin(kind_for(seats, blank.setup, choice.is_test), std::move(live), std::move(origin));
}

std::unique_ptr<PlaySession> Sessions::start_online(Ticket ticket, bool autopilot, Time now) {
    const Replay blank = ticket.blank;
    const Seats seats = ticket.seats;
    const bool has_company = std::ranges::count(seats, Seat::remote) > 0;
    const PlaySession::Kind kind = has_company ? PlaySession::Kind::scored : kind_for(seats, blank.setup);
    return begin(autopilot ? PlaySession::Kind::autopilot : kind,
                 {blank.setup, look_of(*blank.setup.mode), now},
                 {.run = {online_run_name(blank, first_local_player(seats)), blank},
                  .seats = seats,
                  .ticket = std::move(ticket)},
                 now);
}

ReplayViewer Sessions::view(Replay replay, std::optional<int> last_tick, Time now) const {
    Executor& executor = profile_.folder.executor;
    LiveRun live{replay.setup, look_of(*replay.setup.mode), now, executor};
    if (replay.assists.slowed) {
        live.run.mark_as_slowed();
    }
    return {Timeline{std::move(replay), last_tick, executor}, std::move(live), launch_.stopwatch};
}

std::unique_ptr<PlaySession> Sessions::resume(ReplayViewer& viewer, const std::string& name, File claim,
                                              std::optional<Ghost> ghost) {
    const Replay& so_far = viewer.timeline.replay();
    saved_runs.remove(name);
    const Seats seats = so_far.setup.seats();
    // The game writes no journal of a trial, or of a match between bots.
    const bool is_kept = !so_far.setup.mode->has_trials() && !std::ranges::all_of(seats, is_bot);
    return begin(is_kept ? PlaySession::Kind::scored : PlaySession::Kind::practice, std::move(viewer.live),
                 {{name, so_far},
                  std::move(claim),
                  std::move(ghost),
                  is_asked_game(so_far.setup) ? asked_game_->request : std::nullopt,
                  seats});
}

std::unique_ptr<PlaySession> Sessions::practise(ReplayViewer& viewer) {
    Seats seats = viewer.timeline.replay().setup.seats();
    seats[first_local_player(seats)] =
        Seat::device; // In a match between bots, the player takes the first seat.
    return begin(PlaySession::Kind::practice, std::move(viewer.live),
                 {.run = {"", viewer.timeline.replay()}, .seats = seats, .is_taken_over = true});
}

Score Sessions::blank_score(const RunChoice& choice) const {
    return score_of({"", blank_replay(choice)}, "", today());
}

void Sessions::choose(Difficulty chosen) {
    launch_.difficulty.reset();
    profile_.change_setting(&Settings::difficulty, chosen);
}

Loadout Sessions::loadout(const Mode& mode) const {
    const Setup launched = setup_for({&mode, mode.most_players});
    Setup stock = launched;
    stock.choose(Loadout{});
    if (!chosen_in_menus_.contains(&mode) && launched.loadout() != stock.loadout()) {
        return launched.loadout();
    }
    const auto& stored = profile_.settings().loadouts;
    const auto found = stored.find(std::string{mode.name});
    return Unlocks{launched, profile_}.nearest_open(found == stored.end() ? Loadout{} : found->second);
}

void Sessions::choose(const Mode& mode, Loadout chosen) {
    chosen_in_menus_.insert(&mode);
    std::map<std::string, Loadout> stored = profile_.settings().loadouts;
    stored[std::string{mode.name}] = std::move(chosen);
    profile_.change_setting(&Settings::loadouts, stored);
}

RunChoice Sessions::chosen_game(const Mode& mode, std::size_t players) const {
    return {.mode = &mode, .players = players, .loadout = loadout(mode)};
}

RunChoice Sessions::again(const PlaySession& session) {
    const Score& score = session.score();
    const Setup& setup = session.run().setup();
    const std::optional<GameRequest>& request = session.request();
    return {.mode = setup.mode,
            .players = score.players,
            .daily = score.daily,
            .difficulty = score.difficulty,
            .loadout = score.loadout,
            .ghost = session.ghost ? session.ghost->replay() : nullptr,
            .request = request,
            // The autopilot only stands in for a player, so a match does not store it as a bot.
            .seats = setup.mode->versus && request && request->autopilot ? setup.seats() : session.seats(),
            .stage = setup.played_stage(),
            .teams = asks_for_teams(setup),
            .any_arena = session.takes_any_arena()};
}

RunChoice Sessions::next(const PlaySession& session) {
    RunChoice choice = again(session);
    if (choice.any_arena && choice.mode->versus) {
        choice.stage = arena_after(choice.stage, choice.stage->goal);
    }
    return choice;
}

RunChoice Sessions::again(const PlaySession& session, const Retuning& change) {
    const Setup& setup = session.run().setup();
    RunChoice choice = again(session);
    choice.seed = setup.seed;
    choice.ghost = nullptr; // It played by other rules.
    if (changes_loadout(change, *setup.mode)) {
        choice.loadout.reset();
    }
    if (change.changes(setup.key("difficulty"))) {
        choice.difficulty.reset();
    }
    return choice;
}

void Sessions::retune(const Retuning& change) {
    launch_.setup.tuning = change.after;
    for (const Mode& mode : catalogue()) {
        if (changes_loadout(change, mode)) {
            chosen_in_menus_.erase(&mode);
        }
        if (const std::string key = Setup{.mode = &mode}.key("difficulty"); change.changes(key)) {
            launch_.difficulty = static_cast<Difficulty>(change.after.whole(key) - 1);
        }
    }
}

Look Sessions::styled(const Look& look) const {
    Look result = kw::styled(look, profile_.settings());
    result.text_size = std::max(result.text_size, least_text_size_);
    return result;
}

Replay Sessions::blank_replay(const RunChoice& choice) const {
    Replay replay{.setup = launch_.setup, .started = launch_.calendar()};
    Setup& setup = replay.setup;
    setup.mode = choice.mode;
    setup.players = std::max(choice.players, choice.mode->least_players);
    setup.stage = nullptr;
    if (choice.stage) {
        setup.choose(choice.stage);
    }
    const GameRequest request = request_for(choice).value_or(GameRequest{});
    setup.seed = choice.seed.value_or(request.seed.value_or(setup.seed));
    const int highest_rules = std::min(request.highest_rules, launch_.highest_rules);
    setup.rules = std::min(highest_rules, choice.mode->latest_rules());
    setup.takes_additions = highest_rules == next_rules;
    for (const Constant& constant : request.constants) {
        setup.tuning.set(constant.key, constant.value);
    }
    setup.choose(choice.difficulty.value_or(difficulty()));
    if (choice.loadout) {
        setup.choose(*choice.loadout);
    }
    setup.choose_teams(choice.teams);
    setup.choose(seats_for(setup.players, choice.seats));
    if (choice.daily) {
        setup.seed = daily_seed(date_of(replay.started));
    }
    if (choice.ghost) {
        setup = choice.ghost->setup;
    }
    replay.daily = setup.seed == daily_seed(date_of(replay.started)) && setup.mode->has_scores();
    if (replay.daily && !choice.ghost) {
        setup.choose(Loadout{});
        setup.choose_daily_twist();
    } else if (replay.daily) {
        // A game of this seed that lacks the twist is not the one that everyone else plays today.
        replay.daily = setup.has_daily_twist();
    }
    replay.assists = {profile_.settings().autofire, profile_.settings().game_speed < 1, is_tuned(setup)};
    return replay;
}

std::unique_ptr<PlaySession> Sessions::begin(PlaySession::Kind kind, LiveRun live, PlaySession::Origin origin,
                                             Time now) {
    favourite_ = launch_.setup.mode = origin.run.replay.setup.mode;
    launch_.setup.rules = std::min(launch_.highest_rules, launch_.setup.mode->latest_rules());
    launch_.setup.players = origin.run.replay.setup.players;
    launch_.setup.stage = origin.run.replay.setup.played_stage();
    last_stage_ = launch_.setup.stage ? launch_.setup.stage : last_stage_;
    autopiloted_ = kind == PlaySession::Kind::autopilot;
    return std::make_unique<PlaySession>(RunKeeper::Storage{profile_, saved_runs, launch_.calendar}, kind,
                                         std::move(live), std::move(origin), now);
}

} // namespace kw
