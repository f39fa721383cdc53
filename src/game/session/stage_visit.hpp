#pragma once

#include "game/run/parcel.hpp"
#include "game/session/play_session.hpp"

namespace kw {

/// A try that has ended, and what it has changed.
struct Verdict {
    Outcome outcome{};
    std::string story{}; ///< Why it failed.
    bool counts = false; ///< It could be a best: a person flew all of it, by the stock rules.
    bool is_new_best = false;
    SharedTry best_before{};                 ///< The best that it had to beat, or null.
    Medal medal_before = Medal::none;        ///< The stage's medal until this try.
    std::optional<std::size_t> opened_set{}; ///< The index of a set of trials that it has opened.
};

/// The player's visit to one stage, over any number of tries: its ghosts, its proof and its failures. An
/// arena has none of those.
class StageVisit {
public:
    static constexpr int failures_to_offer_proof = 3;

    /// A ghost, and the stored try that it flies.
    struct Flier {
        std::unique_ptr<ScriptCheck> check{}; ///< Null if there is no ghost.
        SharedTry stored{};
        std::string name{};
    };

    /// What the stage's file holds now.
    struct FileNews {
        std::filesystem::file_time_type time;
        KeptStage kept;
    };

    /// `chosen` names the stage, or has a replay on it to race. A test has no ghosts, and keeps no best.
    StageVisit(Profile& profile, RunChoice chosen, bool is_test = false);

    const Stage& stage() const { return *game_.stage; }
    const RunChoice& game() const { return game_; }
    bool is_test() const { return is_test_; }

    /// Moves on to another stage, or to an edit of this one.
    void change_stage(SharedStage stage);

    /// Flies against the parcel's ghost, if it has one, in place of the last that was sent.
    void race(const Parcel& parcel);

    /// Takes up the best and the sent ghost that are stored now.
    void follow_profile();

    /// Plays a slice of each ghost. True once they are both known.
    bool check_ghosts(Deadline deadline);

    /// The proof's check, which the caller advances. Null if the stage has no proof.
    ScriptCheck* proof() const { return proof_.get(); }

    const Flier& best() const { return best_; }
    const Flier& rival() const { return rival_; }

    /// What the sent ghost truly comes to. Nothing if it does not finish, or has not been played yet.
    std::optional<TryResult> rival_result() const;

    /// Ends the session's try if it has not ended, counts it, and keeps it if it is a best. Call it once.
    Verdict conclude(PlaySession& session);

    bool has_been_tried() const { return has_been_tried_; }
    bool offers_proof() const { return proof_ && !is_test_ && failures_ >= failures_to_offer_proof; }

    /// For a job. Nothing unless the file has been written since `known`.
    static std::optional<FileNews> read_if_changed(const Path& path, std::filesystem::file_time_type known);

    /// Moves on to the file's stage, if that has changed and can be played. True if it has moved on.
    bool take(const FileNews& news);

    std::optional<Path> file;                    ///< The stage's file, if the player may edit it there.
    std::filesystem::file_time_type file_time{}; ///< When that was written, as it was last read.

private:
    SharedTry best_to_beat(bool assisted) const;
    void follow(Flier& flier, SharedTry stored) const;
    void keep_if_best(PlaySession& session, const TryResult& result, Verdict& verdict);

    Profile& profile_;
    RunChoice game_;
    bool is_test_;
    Flier best_;
    Flier rival_;
    bool is_rival_given_ = false; ///< The rival was named for this visit, so no stored one replaces it.
    std::unique_ptr<ScriptCheck> proof_;
    bool has_been_tried_ = false;
    int failures_ = 0; ///< Tries that have failed or been given up, since the last that was won.
};

} // namespace kw
