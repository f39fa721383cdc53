// Every way to begin playing or watching, with no menu:
//
//     Sessions sessions{launch, profile};
//     auto session = sessions.start({&find_mode("arcade")}, now);
//     session->step(commands);  // and so on; it files itself at game over
//     session.reset();          // or, if it is left before that, becomes one of sessions.saved_runs
#pragma once

#include "game/run/retuning.hpp"
#include "game/session/play_session.hpp"
#include "game/session/replay_viewer.hpp"

namespace kw {

/// What the command line asks of the game.
struct Launch {
    Setup setup{};
    int highest_rules = INT32_MAX; ///< A new run has the latest rules of its mode, up to this version.
    std::optional<Difficulty> difficulty{}; ///< In place of the setting, until the player changes that.
    bool keep_seed = false;                 ///< Every run has the setup's seed, not only the first.
    bool skip_title = false;
    bool offers_saved_run = false; ///< The title is not skipped if it has a run of this mode to continue.
    bool autopilot = false;
    bool in_browser = false;        ///< There is no quitting, and replays come and go as downloads and links.
    std::optional<Replay> replay{}; ///< To watch, up to `replay_ticks`.
    std::optional<int> replay_ticks{};
    Time page_fade = std::chrono::milliseconds{220};
    Time resume_wait = std::chrono::milliseconds{900}; ///< After a pause, to find the ship again.
    Calendar calendar = utc_now;
    Clock stopwatch = steady_time; ///< Bounds the work in a frame.
};

struct RunChoice {
    const Mode* mode = nullptr;
    std::size_t players = 1;
    bool daily = false;
    std::optional<Difficulty> difficulty{}; ///< In place of the usual one.
    std::optional<std::size_t> ship{};      ///< The same.
    std::shared_ptr<const Replay> ghost{};  ///< To race. Its setup is taken in place of the rest.
    std::optional<std::uint64_t> seed{};    ///< In place of the next.
};

class Sessions {
public:
    Sessions(Launch launch, Profile& profile);

    std::unique_ptr<PlaySession> start(const RunChoice& choice, Time now);
    ReplayViewer view(Replay replay, std::optional<int> last_tick, Time now) const;

    /// These take the viewer's run as it stands. To resume, it must have reached the end of the claimed run.
    std::unique_ptr<PlaySession> resume(ReplayViewer& viewer, const std::string& name, File claim);
    std::unique_ptr<PlaySession> practise(ReplayViewer& viewer);

    /// What to start for another go at the same game.
    static RunChoice again(const PlaySession& session);

    /// The same seed again, once `retune` has been told of the change.
    static RunChoice again(const PlaySession& session, const Retuning& change);

    /// For the runs that start from now on.
    void retune(const Retuning& change);

    Setup setup_for(const RunChoice& choice) const { return blank_replay(choice).setup; }

    /// The score that such a run would start with now, which says the table that it is for.
    Score blank_score(const RunChoice& choice) const;

    /// A mode's look, with the player's choices applied.
    Look look_of(const Mode& mode) const;

    /// A small screen needs larger text than the player may have asked for.
    void set_least_text_size(float size) { least_text_size_ = size; }
    float least_text_size() const { return least_text_size_; }
    Look styled(const Look& look) const;

    /// The difficulty of the next run, in a mode that has them.
    Difficulty difficulty() const { return launch_.difficulty.value_or(profile_.settings().difficulty); }
    void choose(Difficulty chosen);

    void choose_ship(const Mode& mode, std::size_t ship);

    /// The mode played last, in this launch or failing that in any. At first it is the first lead mode.
    const Mode& favourite() const { return *favourite_; }

    /// With the mode played last, and the next seed.
    const Setup& setup() const { return launch_.setup; }
    Date today() const { return date_of(launch_.calendar()); }
    Time resume_wait() const { return launch_.resume_wait; }
    bool is_in_browser() const { return launch_.in_browser; }
    bool is_autopiloted() const { return launch_.autopilot; }

    SavedRuns saved_runs;

private:
    Replay blank_replay(const RunChoice& choice) const;
    std::unique_ptr<PlaySession> begin(PlaySession::Kind kind, LiveRun live, StoredRun origin,
                                       File claim = {});

    Launch launch_;
    Profile& profile_;
    const Mode* favourite_;
    float least_text_size_ = 1;
};

} // namespace kw
