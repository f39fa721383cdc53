#include "game/session/finished_runs.hpp"

#include "engine/core/translation.hpp"
#include "engine/sim/script.hpp"
#include "game/replay/format.hpp"
#include "game/run/seeds.hpp"
#include "game/session/achievements.hpp"
#include "game/session/old_replays.hpp"
#include "game/store/layout.hpp"
#include "game/store/safe_files.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

/// A match has no points, and is kept once it is past its first round.
bool is_worth_keeping(const Replay& replay) {
    return is_worth_a_replay(replay.ending.status) || points_for_progress(replay) > 0;
}

void keep_replay(const Path& folder, const StoredRun& run) {
    const std::optional<Replay> there = load_if_readable(replay_path(folder, run.name));
    if (there && contains(*there, run.replay)) {
        return;
    }
    const Path path = place_for_replay(folder, run);
    make_folder(path.parent_path());
    rename_if_diverged(path, run.replay);
    replace_file(path, encode_replay(run.replay));
}

} // namespace

Path place_for_replay(const Path& folder, const StoredRun& run) {
    const std::optional<Replay> there = load_if_readable(replay_path(folder, run.name));
    const bool is_outdone = there && points_for_progress(*there) > points_for_progress(run.replay);
    return replay_path(folder, is_outdone ? second_run_name(run.replay) : run.name);
}

Score score_of(const StoredRun& run, const std::string& player, Date today) {
    const Replay& replay = run.replay;
    Assists assists = replay.assists;
    assists.tuned |= replay.setup.twist() && !replay.daily; // Only its own day's table is for a twist.
    return {.run = run.name,
            .mode = std::string{replay.setup.mode->name},
            .players = replay.setup.players,
            .name = player,
            .points = replay.ending.status.points(),
            .level = replay.ending.status.level,
            .date = replay.daily ? day_of_seed(replay.setup.seed) : today,
            .daily = replay.daily,
            .assists = assists,
            .rules = replay.setup.rules,
            .difficulty = replay.setup.difficulty().value_or(Difficulty::normal),
            .won = replay.ending.status.won.value_or(false),
            .loadout = replay.setup.loadout()};
}

bool has_score_to_count(const Replay& replay, bool finished) {
    const Status& status = replay.ending.status;
    return status.points() > 0 && (finished || status.best);
}

bool claims_more(const Profile& profile, const StoredRun& run, bool finished) {
    if (run.replay.setup.mode->has_trials()) {
        return false; // A trial has no table, and its best is kept with its own commands.
    }
    const Score score = score_of(run, "", date_of(run.replay.started));
    return (has_score_to_count(run.replay, finished) && profile.lacks(score)) ||
           profile.lacks(achievement_of(run.replay, score, finished));
}

void file_run(Profile& profile, StoredRun run, const Score& score) {
    if (has_score_to_count(run.replay, true)) {
        profile.add_score(score);
    }
    profile.add_progress(achievement_of(run.replay, score, true));
    profile.folder.change_until_done([&profile, run = std::move(run)] { keep_run(profile, run); });
    profile.save_changes(); // Even if the replay could not be written.
}

// In this order a kill at any point leaves the journal or the replay, from which the next launch recovers the
// rest.
void keep_run(Profile& profile, const StoredRun& run) {
    if (is_worth_keeping(run.replay)) {
        keep_replay(profile.folder.path(), run);
    }
    profile.save_scores();
    profile.save_progress();
    const Path journal = journal_path(profile.folder.path(), run.name);
    if (!is_being_played(journal)) { // If filing was held up, another copy of the game may have continued it.
        rename_if_diverged(journal, run.replay);
        remove_journal(journal);
    }
    if (profile.can_save_scores_and_progress()) {
        remove_old_replays(profile, run.name);
    }
}

Path keep_with_note(Profile& profile, StoredRun run, std::string note) {
    Path path = replay_path(profile.folder.path(), run.name).replace_extension(".txt");
    profile.folder.change([&profile, path, run = std::move(run), note = std::move(note)] {
        keep_replay(profile.folder.path(), run);
        if (!note.empty()) {
            replace_file(path, note);
        }
    });
    return path.parent_path();
}

std::string difference_note(const Summary& last, int tick) {
    return fmt::format(untranslated("The machines of this online game had different hashes at tick {}.\n"
                                    "Here it ended at tick {}, with the hash {:016x}.\n"),
                       tick, last.status.tick, last.hash);
}

void save_try(Profile& profile, const Replay& replay) {
    profile.folder.change_until_done([&folder = profile.folder, replay] {
        const Path path =
            (folder.path() / subfolder::trial_replays).make_preferred() /
            fmt::format("{:016x}-{:016x}.kwr", digest_of(*replay.setup.played_stage()), replay.ending.hash);
        make_folder(path.parent_path());
        replace_file(path, encode_replay(replay));
        folder.report(tr("The replay is saved as {file}", name_of(path)));
    });
}

} // namespace kw
