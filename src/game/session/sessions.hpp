// Every way to begin playing or watching, with no menu:
//
//     Sessions sessions{launch, profile};
//     auto session = sessions.start({&find_mode("arcade")}, now);
//     session->step(commands);  // and so on; it files itself at game over
//     session.reset();          // or, if it is left before that, becomes one of sessions.saved_runs
#pragma once

#include "game/online/room_code.hpp"
#include "game/run/parcel.hpp"
#include "game/run/retuning.hpp"
#include "game/session/play_session.hpp"
#include "game/session/recovery.hpp"
#include "game/session/replay_viewer.hpp"
#include "game/store/parcel_files.hpp"

#include <set>

namespace kw {

/// What the command line or a link asks of the game. If it skips the title, it names one game, and its seed,
/// rules, difficulty and autopilot are for that game only. Otherwise its seed is for the first game.
struct Launch {
    Setup setup{};                 ///< The first game's setup. Its tuning is for every game.
    int highest_rules = INT32_MAX; ///< A new run has the latest rules of its mode, up to this version.
    std::optional<Difficulty> difficulty{}; ///< Replaces the setting, until the player changes that.
    bool keep_seed = false;                 ///< The setup's seed was asked for, so Play again keeps it.
    std::vector<Constant> game_constants{}; ///< A link's constants, which are for its own game only.
    bool skip_title = false;
    bool is_reload = false; ///< The page was reloaded, so the title is not skipped if any run is saved.
    bool autopilot = false;
    Seats seats{};      ///< Seats of the game that it names. Players who are not listed have a device here.
    bool teams = false; ///< The match that it names has odd seats against even ones.
    bool in_browser = false;        ///< There is no quitting, and replays come and go as downloads and links.
    std::optional<Replay> replay{}; ///< A replay to watch, up to `replay_ticks`.
    std::optional<int> replay_ticks{};
    std::optional<Parcel> parcel{};   ///< The stage that it names. `setup` has it too.
    std::optional<Path> stage_file{}; ///< The file that it came from, if it was no code, link or name.
    bool edits = false;               ///< It opens the editor, on `edited_file` if there is one.
    std::optional<Path> edited_file{};
    std::vector<std::string> system_languages{}; ///< Such as "de_AT", the most wanted first.
    Time page_fade = std::chrono::milliseconds{220};
    Time resume_wait = std::chrono::milliseconds{900}; ///< After a pause, to find the ship again.
    bool guards_presses = true; ///< A press that comes too soon for a new screen is ignored.

    /// Whether it names a stage's own file, and no card or link that is kept in a file.
    bool names_own_file() const { return stage_file && is_stage_file(*stage_file); }

    /// What it asks of online play.
    struct Online {
        std::optional<RelayAddress> relay{}; ///< Replaces the setting, for this launch.
        bool relay_is_foreign =
            false; ///< A link named it, and it is not the page's own, so the player must agree.
        bool hosts = false;
        std::string room{}; ///< The code to join, or to host with. It may be empty.
        std::optional<std::size_t>
            seats{}; ///< How many the hosted room has. With that, it starts once it is full.
    };
    Online online{};
    Connector connect{}; ///< Opens a connection to a relay. It is called only when a player asks for one.
    std::string (*new_code)() = new_room_code; ///< Draws the code of a room that is hosted here.
    Calendar calendar = utc_now;
    Clock stopwatch = steady_time; ///< Bounds the work in a frame.
};

class Sessions {
public:
    Sessions(Launch launch, Profile& profile);

    /// Looks at the data folder again, in the background, for what a sync or another copy has changed.
    void refresh();

    /// Call this in each frame. With `time_to_spare`, it does a share of any recovery. True if scores,
    /// progress or the saved runs have changed.
    bool poll(bool time_to_spare);

    /// The game that the launch names, if it names one.
    const std::optional<RunChoice>& asked_game() const { return asked_game_; }

    /// The latest saved run of that same game, or null.
    const StoredRun* saved_run_of_asked_game() const;

    std::unique_ptr<PlaySession> start(const RunChoice& choice, Time now);

    /// Starts this machine's part in an online game. With `autopilot`, that flies its seats, and nothing is
    /// kept.
    std::unique_ptr<PlaySession> start_online(Ticket ticket, bool autopilot, Time now);

    ReplayViewer view(Replay replay, std::optional<int> last_tick, Time now) const;

    /// These take the viewer's run as it stands. To resume, it must have reached the end of the claimed run.
    std::unique_ptr<PlaySession> resume(ReplayViewer& viewer, const std::string& name, File claim,
                                        std::optional<Ghost> ghost = {});
    std::unique_ptr<PlaySession> practise(ReplayViewer& viewer);

    /// What to start for another go at the same game.
    static RunChoice again(const PlaySession& session);

    /// What Play again starts: the same, but that a match in any arena moves on to the next one.
    static RunChoice next(const PlaySession& session);

    /// What to start for the same seed again, once `retune` has been told of the change.
    static RunChoice again(const PlaySession& session, const Retuning& change);

    /// Changes the tuning of the runs that start from now on.
    void retune(const Retuning& change);

    Setup setup_for(const RunChoice& choice) const { return blank_replay(choice).setup; }

    /// The score that such a run would start with now, which says the table that it is for.
    Score blank_score(const RunChoice& choice) const;

    /// A mode's look, with the player's choices applied.
    Look look_of(const Mode& mode) const { return styled(mode.look(launch_.setup.tuning)); }

    /// A small screen needs larger text than the player may have asked for.
    void set_least_text_size(float size) { least_text_size_ = size; }
    float least_text_size() const { return least_text_size_; }
    Look styled(const Look& look) const;

    /// The difficulty of the next run, in a mode that has them.
    Difficulty difficulty() const { return launch_.difficulty.value_or(profile_.settings().difficulty); }
    void choose(Difficulty chosen);

    /// The ships and danger of the next run that the menus start: what was last chosen there, as far as it is
    /// open. Until the player chooses, any that the launch names come first, open or not.
    Loadout loadout(const Mode& mode) const;
    void choose(const Mode& mode, Loadout chosen);

    /// That run.
    RunChoice chosen_game(const Mode& mode, std::size_t players = 1) const;

    /// The mode played last, in this launch or failing that in any. At first it is the first lead mode.
    const Mode& favourite() const { return *favourite_; }

    /// The stage that was played last in this launch, or null.
    const SharedStage& last_stage() const { return last_stage_; }

    /// When work that a menu does in slices must stop for this frame.
    Deadline share_of_frame() const;

    /// With the mode played last, and the next seed.
    const Setup& setup() const { return launch_.setup; }
    std::chrono::sys_seconds date() const { return launch_.calendar(); }
    Date today() const { return date_of(launch_.calendar()); }
    Time resume_wait() const { return launch_.resume_wait; }
    bool is_in_browser() const { return launch_.in_browser; }

    /// Whether the autopilot flies the game that began last.
    bool is_autopiloted() const { return autopiloted_; }

    SavedRuns saved_runs;
    Recovery recovery;

private:
    Replay blank_replay(const RunChoice& choice) const;
    std::optional<GameRequest> request_for(const RunChoice& choice) const;
    bool is_asked_game(const Setup& setup) const;
    std::unique_ptr<PlaySession> begin(PlaySession::Kind kind, LiveRun live, PlaySession::Origin origin,
                                       Time now = {});

    Launch launch_;
    Profile& profile_;
    const Mode* favourite_;
    SharedStage last_stage_;
    std::optional<RunChoice> asked_game_;
    std::optional<GameRequest> first_request_; ///< The first game's request, if the launch names no mode.
    std::set<const Mode*> chosen_in_menus_; ///< The modes whose loadout the player has chosen in this launch.
    bool autopiloted_ = false;
    float least_text_size_ = 1;
};

} // namespace kw
