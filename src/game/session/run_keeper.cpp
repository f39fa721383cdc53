#include "game/session/run_keeper.hpp"

#include "engine/core/find.hpp"
#include "engine/core/text.hpp"
#include "game/session/stored_runs.hpp"

#include <utility>

namespace kw {
namespace {

/// A crash loses at most this much play, and whatever the disk had not yet taken.
constexpr int seconds_between_saves = 2;

/// A run that is left sooner than this, with no score, is not kept.
constexpr int false_start_seconds = 30;

/// A run that is abandoned sooner than this is not kept, whatever its score.
constexpr int trial_seconds = 60;

int seconds_of(const Run& run) {
    return run.status().tick / run.setup().mode->ticks_per_second;
}

} // namespace

RunKeeper::RunKeeper(Storage storage, const Run& confirmed, StoredRun so_far, File claim,
                     std::shared_ptr<const Replay> ghost)
    : storage_(storage), run_(confirmed), was_continued_(claim != nullptr),
      score_(score_of(so_far, "", date_of(storage.calendar()))), recorder_(std::move(so_far.replay)) {
    Profile& profile = storage.profile;
    if (!was_continued_ && !score_.assists.tuned) {
        profile.enter_progress({.mode = score_.mode, .run = progress_key(replay()), .begins = true});
    }
    find_score_to_beat();
    const Mode& mode = *run_.setup().mode;
    progress_before_ = profile.progress().of(mode.name);
    for (std::size_t i = 0; i < mode.feats.size() && !score_.assists.tuned; ++i) {
        if (allows(run_.setup(), mode.feats[i]) && !has_earned(progress_before_, mode.feats[i])) {
            open_feats_.add(i);
        }
    }
    if (profile.folder.writable()) {
        journal_.emplace(profile, journal_path(profile.folder.path(), score_.run), replay(), std::move(claim),
                         std::move(ghost));
    }
}

RunKeeper::~RunKeeper() {
    if (!journal_) {
        finish();
        return;
    }
    save();
    keep_feats();
    if (!journal_->is_kept()) {
        return;
    }
    const Score score = score_now();
    const StoredRun left = without_commands({score_.run, replay()});
    const bool is_saved = !journal_->failed();
    journal_->fall_back_on(score);
    journal_.reset();
    if (has_score_to_count(left.replay, false)) {
        storage_.profile.enter_score(score);
    }
    storage_.profile.enter_progress(achievement_of(left.replay, score, false));
    if (is_saved) {
        storage_.saved_runs.add(left);
    }
}

void RunKeeper::keep_tick(const Commands& commands) {
    recorder_.record(run_, commands);
    note_new_feats();
    if (run_.status().tick % (seconds_between_saves * run_.setup().mode->ticks_per_second) == 0) {
        save();
    }
}

void RunKeeper::note_new_feats() {
    const std::vector<Feat>& feats = run_.setup().mode->feats;
    const auto is_done = [&](std::size_t i) { return run_.tally().attempts[i].best() >= feats[i].goal; };
    if (std::ranges::none_of(open_feats_, is_done)) {
        return;
    }
    keep_feats();
    for (const std::size_t i : open_feats_) {
        if (is_done(i)) {
            new_feats_.add(&feats[i]);
        }
    }
    open_feats_.remove_if(is_done);
}

void RunKeeper::keep_feats() {
    if (!open_feats_.empty()) {
        storage_.profile.enter_progress(feats_of(run_));
    }
}

void RunKeeper::save() {
    if (journal_) {
        if (points_for_progress(replay()) > 0 || seconds_of(run_) >= false_start_seconds) {
            journal_->keep(true);
        }
        journal_->extend(replay());
    }
}

void RunKeeper::save_even_if_short() {
    if (journal_) {
        journal_->keep(true);
        save();
    }
}

void RunKeeper::abandon() {
    if (journal_ && (was_continued_ || seconds_of(run_) >= trial_seconds)) {
        return;
    }
    if (journal_) {
        journal_->keep(false);
        journal_.reset();
    }
    finished_ = true;
}

void RunKeeper::finish() {
    if (std::exchange(finished_, true)) {
        return;
    }
    // The score is filed at once, under the last name used, so nothing that the player does next can lose it.
    save();
    keep_feats();
    journal_.reset();
    score_ = score_now();
    storage_.saved_runs.never_list(score_.run);
    file_run(storage_.profile, {score_.run, recorder_.compact_replay(run_)}, score_);
}

void RunKeeper::name_score(std::string_view name) {
    score_.name = trimmed(name);
    storage_.profile.name_scores(score_, score_.name);
    storage_.profile.change_setting(&Settings::name, score_.name);
}

void RunKeeper::find_score_to_beat() {
    const Profile& profile = storage_.profile;
    Score expected = score_;
    if (!finished_) {
        expected.assists.autofire = run_.assists().autofire || profile.settings().autofire;
        expected.assists.slowed = run_.assists().slowed || profile.settings().game_speed < 1;
    }
    score_to_beat_ = best_of(profile.scores(), expected.table(), expected.date).value_or(Score{}).points;
}

std::optional<std::size_t> RunKeeper::rank() const {
    const std::vector<Score> rows = standings(storage_.profile.scores(), score_.table());
    const std::size_t index = index_in(rows, score_.run, &Score::run);
    return index < rows.size() ? std::optional{index + 1} : std::nullopt;
}

Score RunKeeper::score_now() {
    return score_of({score_.run, replay()}, storage_.profile.settings().name,
                    local_time_of(storage_.calendar()).date);
}

} // namespace kw
