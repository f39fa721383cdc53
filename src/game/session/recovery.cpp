#include "game/session/recovery.hpp"

#include "engine/core/translation.hpp"
#include "game/replay/format.hpp"
#include "game/replay/recorder.hpp"
#include "game/run/seeds.hpp"
#include "game/session/achievements.hpp"
#include "game/session/finished_runs.hpp"
#include "game/store/safe_files.hpp"

#include <atomic>
#include <map>
#include <set>
#include <utility>

namespace kw {
namespace {

/// How many files one job reads, so that saves need not wait long behind it.
constexpr int files_in_a_job = 8;

/// Moves a file out of the way, and gives its new name.
std::string put_away(const Path& path) {
    const std::optional<Path> aside = set_aside(path, "unproved");
    if (!aside) {
        throw Failure(tr("cannot rename {file}", name_of(path)));
    }
    std::filesystem::remove(path);
    return name_of(aside->filename());
}

std::string journal_bytes(const Replay& replay) {
    std::string bytes;
    JournalEncoder{}.begin(replay, bytes);
    return bytes;
}

} // namespace

/// Simulates the commands of a claim, and records them again, believing nothing else that it says.
struct Recovery::Proof {
    Proof(Claim to_prove, Executor& executor) : claim(std::move(to_prove)), run(claimed.setup, executor) {
        if (claimed.assists.slowed) {
            run.mark_as_slowed();
        }
        // In a match that was played online, the other seats' feats were not this player's.
        for (std::size_t seat = 0; seat < max_players && claimed.setup.mode->versus; ++seat) {
            if (claim.run.name == online_run_name(claimed, seat)) {
                run.count_no_feats_of({seat != 0, seat != 1, seat != 2, seat != 3});
            }
        }
    }

    /// True once all of it has been simulated. If the deadline comes first, call it again.
    bool advance(Deadline deadline) {
        const auto is_done = [this] { return run.stopped() || run.status().tick >= claimed.ticks(); };
        for (bool late = false; !late && !is_done(); late = deadline.passed()) {
            const Commands commands = tape.next();
            run.step(commands);
            recorder.record(run, commands);
        }
        return is_done();
    }

    const Claim claim;
    const Replay& claimed = claim.run.replay;
    TapeReader tape{claimed.tape, claimed.setup.players};
    Run run;
    Recorder recorder{{claimed.setup, claimed.started, claimed.daily}};
};

/// The part of a recovery that its jobs use. Only they touch it, but for its atomic members.
struct Recovery::Files {
    explicit Files(Profile& of) : profile(of) {}

    /// Lists the files that are new or have changed size. The oldest is taken first, as the runs were
    /// counted.
    void list() {
        waiting.clear();
        for (const std::string_view extension : {".journal", ".kwr"}) {
            for (const Path& path : run_files(profile.folder.path(), extension)) {
                std::error_code ignored;
                if (const auto seen = sizes_seen.find(path);
                    seen == sizes_seen.end() || seen->second != file_size(path, ignored)) {
                    waiting.push_back(path);
                }
            }
        }
        std::ranges::sort(waiting, std::greater{});
    }

    void mark_as_seen(const Path& path) {
        std::error_code ignored;
        sizes_seen[path] = file_size(path, ignored);
    }

    /// Nothing if the file needs no proof.
    std::optional<Claim> claim_in(const Path& path) {
        Claim claim{path, {name_of(path.stem()), {}}};
        const File lock = claim.is_journal() ? profile.folder.lock() : File{};
        if (claim.is_journal() && is_being_played(path)) {
            return std::nullopt;
        }
        mark_as_seen(path);
        std::optional<Replay> replay = load_if_readable(path);
        if (!replay) {
            return std::nullopt;
        }
        claim.run.replay = std::move(*replay);
        const bool finished = claim.is_finished(claim.run.replay);
        const bool needs_proof = suspects.erase(path) > 0 || (claim.is_journal() && finished) ||
                                 claims_more(profile, claim.run, finished);
        if (!needs_proof) {
            return std::nullopt;
        }
        sizes_seen.erase(path); // If it cannot be settled, the next look finds it again.
        return claim;
    }

    std::optional<Claim> next_claim() {
        std::optional<Claim> claim;
        for (int count = 0; count < files_in_a_job && !claim && !waiting.empty(); ++count) {
            const Path path = std::move(waiting.back());
            waiting.pop_back();
            claim = claim_in(path);
        }
        has_more = claim || !waiting.empty();
        if (!has_more && std::exchange(scores_returned, false)) {
            profile.folder.report(tr("Scores that were missing have come back from your replays."));
        }
        if (!has_more && std::exchange(progress_returned, false) && profile.had_progress()) {
            profile.folder.report(tr("Progress that was missing has come back from your replays."));
        }
        return claim;
    }

    /// Puts the truth in place of a file that claims something else. False if there is none to put, since its
    /// hashes are those of some other game.
    bool correct(const Claim& claim, const Replay& proved) {
        const Replay& claimed = claim.run.replay;
        const bool is_same_game =
            std::equal(proved.hashes.begin(), proved.hashes.end(), claimed.hashes.begin());
        if (is_same_game && proved.ending == claimed.ending &&
            proved.standing.winner == claimed.standing.winner &&
            proved.standing.wins == claimed.standing.wins) {
            return true;
        }
        const std::string kept = put_away(claim.path);
        changed_journals = true;
        if (!is_same_game) {
            profile.folder.report(
                tr("A run does not verify, so it does not count. It is kept as {file}.", kept));
            return false;
        }
        replace_file(claim.path, claim.is_journal() ? journal_bytes(proved) : encode_replay(proved));
        profile.folder.report(
            proved.setup.mode->versus
                ? tr("A match ends otherwise when it is played again, and only that counts.")
                : tr_n("A run that claimed {n} point has {score} when it is played again, and only that "
                       "counts.",
                       "A run that claimed {n} points has {score} when it is played again, and only that "
                       "counts.",
                       claimed.ending.status.points(), Thousands{proved.ending.status.points()}));
        return true;
    }

    /// For a job that holds the lock. `achievement` and `score` are those of `proved`.
    void settle(const Claim& claim, const Replay& proved, const Score& score,
                const Achievement& achievement) {
        const std::optional<Replay> there = load_if_readable(claim.path);
        if (!there || there->ending != claim.run.replay.ending ||
            (claim.is_journal() && is_being_played(claim.path)) || !correct(claim, proved)) {
            return;
        }
        // Another copy of the game may have counted the run since this one looked.
        profile.save_scores();
        profile.save_progress();

        const bool finished = claim.is_finished(proved);
        const bool score_returns = has_score_to_count(proved, finished) && profile.restore_score(score);
        const bool run_returns = profile.add_progress(achievement);
        if (claim.is_journal() && finished) {
            keep_run(profile, {claim.run.name, proved});
        } else {
            profile.save_scores();
            profile.save_progress();
        }
        if (!claim.is_journal()) {
            scores_returned |= score_returns;
            progress_returned |= run_returns;
        }
    }

    Profile& profile;
    std::map<Path, std::uintmax_t> sizes_seen;
    std::set<Path> suspects;
    std::vector<Path> waiting; ///< The files still to be read, the next one last.
    bool scores_returned = false;
    bool progress_returned = false;
    std::atomic<bool> has_more = false;
    std::atomic<bool> changed_journals = false;
};

Recovery::Recovery(Profile& profile) : profile_(profile), files_(std::make_shared<Files>(profile)) {}

void Recovery::look() {
    if (!is_busy() && profile_.can_save_scores_and_progress()) {
        search_ = profile_.folder.fetch([files = files_] {
            files->list();
            return files->next_claim();
        });
    }
}

void Recovery::suspect(const std::string& name) {
    profile_.folder.executor.post([files = files_, path = journal_path(profile_.folder.path(), name)] {
        files->sizes_seen.erase(path);
        files->suspects.insert(path);
    });
}

void Recovery::search_on() {
    search_ = profile_.folder.fetch([files = files_] { return files->next_claim(); });
}

void Recovery::work(Deadline deadline) {
    if (is_ready(search_)) {
        try {
            if (std::optional<Claim> claim = search_.get()) {
                proof_ = std::make_shared<Proof>(std::move(*claim), profile_.folder.executor);
            } else if (files_->has_more) {
                search_on();
            }
        } catch (const std::runtime_error& failure) {
            profile_.folder.report(tr("Stored runs cannot be checked for now: {cause}.", failure.what()));
        }
    }
    if (proof_ && proof_->advance(deadline)) {
        conclude();
        search_on();
    }
}

void Recovery::conclude() {
    const std::shared_ptr<Proof> proof = std::move(proof_);
    const Replay& proved = proof->recorder.replay(proof->run);
    const Score score = score_of({proof->claim.run.name, proved}, profile_.settings().name,
                                 local_time_of(proved.started).date);
    Achievement achievement = achievement_of(proved, score, proof->claim.is_finished(proved));
    if (!score.assists.tuned) {
        achievement.feats = feats_of(proof->run).feats;
    }
    profile_.folder.change([files = files_, claim = proof->claim, proved, score, achievement] {
        files->settle(claim, proved, score, achievement);
        files->mark_as_seen(claim.path);
    });
}

bool Recovery::take_changed_journals() {
    return files_->changed_journals.exchange(false);
}

} // namespace kw
