#include "game/session/stage_visit.hpp"

#include "game/session/trial_sets.hpp"

namespace kw {

StageVisit::StageVisit(Profile& profile, RunChoice chosen, bool is_test)
    : profile_(profile), game_(std::move(chosen)), is_test_(is_test) {
    game_.request = game_.request.value_or(GameRequest{}); // A link's own is for a game that has a seed.
    const std::shared_ptr<const Replay> raced = game_.ghost;
    if (!is_test) {
        profile.stages.open();
    }
    change_stage(raced ? raced->setup.played_stage() : game_.stage);
    if (raced) {
        game_.ghost = raced;
        rival_ = {std::make_unique<ScriptCheck>(raced->setup, script_of(*raced))};
        is_rival_given_ = true;
    }
}

void StageVisit::change_stage(SharedStage stage) {
    game_.stage = std::move(stage);
    game_.ghost = nullptr;
    const std::optional<Script>& commands = game_.stage->proof;
    proof_ = commands && !game_.stage->is_arena() ? std::make_unique<ScriptCheck>(game_.stage, *commands)
                                                  : nullptr;
    best_ = {};
    rival_ = {};
    is_rival_given_ = false;
    has_been_tried_ = false;
    failures_ = 0;
    follow_profile();
}

std::optional<StageVisit::FileNews> StageVisit::read_if_changed(const Path& path,
                                                                std::filesystem::file_time_type known) {
    std::error_code error;
    const auto time = last_write_time(path, error);
    // An editor may be in the middle of saving it, and a pipe cannot be read twice.
    if (error || time == known || !is_regular_file(path, error) || file_size(path, error) == 0) {
        return std::nullopt;
    }
    return FileNews{time, read_kept_stage(path)};
}

bool StageVisit::take(const FileNews& news) {
    file_time = news.time;
    const bool is_other = news.kept.state == KeptStage::State::playable && !news.kept.stage->is_arena() &&
                          news.kept.stage->text != stage().text;
    if (is_other) {
        change_stage(news.kept.stage);
    }
    return is_other;
}

void StageVisit::race(const Parcel& parcel) {
    if (parcel.ghost && !stage().is_arena()) {
        rival_ = {std::make_unique<ScriptCheck>(game_.stage, *parcel.ghost), nullptr, parcel.ghost_name};
        is_rival_given_ = true;
    }
}

SharedTry StageVisit::best_to_beat(bool assisted) const {
    return assisted ? profile_.bests.overall(stage()) : profile_.bests.plain(stage());
}

void StageVisit::follow(Flier& flier, SharedTry stored) const {
    if (stored == flier.stored || (stored && flier.stored && *stored == *flier.stored)) {
        return;
    }
    std::optional<Script> commands = stored ? stored->script_for(stage()) : std::nullopt;
    flier.check = commands ? std::make_unique<ScriptCheck>(game_.stage, std::move(*commands)) : nullptr;
    flier.name = stored ? stored->name : "";
    flier.stored = std::move(stored);
}

void StageVisit::follow_profile() {
    if (is_test_ || stage().is_arena()) {
        return;
    }
    follow(best_, best_to_beat(profile_.settings().autofire || profile_.settings().game_speed < 1));
    if (!is_rival_given_) {
        follow(rival_, profile_.stages.ghost_for(stage()));
    }
}

bool StageVisit::check_ghosts(Deadline deadline) {
    bool are_known = true;
    for (const Flier* flier : {&rival_, &best_}) {
        are_known &= !flier->check || flier->check->advance(deadline);
    }
    return are_known;
}

std::optional<TryResult> StageVisit::rival_result() const {
    return rival_.check ? result_of(stage(), rival_.check->outcome().value_or(Outcome{})) : std::nullopt;
}

Verdict StageVisit::conclude(PlaySession& session) {
    if (!session.has_ended()) {
        session.end();
    }
    const Run& run = session.run();
    has_been_tried_ |= run.status().tick > 0;
    Verdict verdict{.outcome = outcome_of(run),
                    .story = run.simulation().results(run.status()).story,
                    .counts = session.kind() == PlaySession::Kind::trial && !run.assists().tuned,
                    .best_before = best_to_beat(run.assists().any()),
                    .medal_before = medal_of(stage(), profile_.bests.overall(stage()))};
    const std::optional<TryResult> result = result_of(stage(), verdict.outcome);
    if (result) {
        failures_ = 0;
    } else if (run.status().over || run.status().tick >= stage_ticks_per_second) {
        ++failures_; // Most tries that go wrong are given up before they fail.
    }
    if (result && verdict.counts && !is_test_) {
        keep_if_best(session, *result, verdict);
    }
    return verdict;
}

void StageVisit::keep_if_best(PlaySession& session, const TryResult& result, Verdict& verdict) {
    verdict.is_new_best = !verdict.best_before || result.beats(verdict.best_before->result);
    if (!verdict.is_new_best) {
        return;
    }
    const std::size_t next_set = set_of(stage()).value_or(trial_sets().size()) + 1;
    const auto is_locked = [&] {
        return next_set < trial_sets().size() && trials_to_open(profile_, next_set) > 0;
    };
    const bool was_locked = is_locked();
    profile_.bests.enter({.stage = digest_of(stage()),
                          .title = stage().title,
                          .result = result,
                          .assisted = session.run().assists().any(),
                          .commands = commands_to_store(script_of(session.log->replay(session.run())))});
    if (was_locked && !is_locked()) {
        verdict.opened_set = next_set;
    }
}

} // namespace kw
