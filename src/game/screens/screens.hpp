// Every screen that another can open.
#pragma once

#include "game/screens/menu_screen.hpp"
#include "game/session/fresh_start.hpp"

namespace kw {

std::unique_ptr<Screen> title_screen(const Services& services);
std::unique_ptr<Screen> controls_screen(const Services& services, Scheme scheme);

/// Seats the players of `game`, and then starts it. It opens with the game's seats if it lists any, and
/// otherwise with those who were seated last. The game's stage, if it has one, is the chosen arena.
std::unique_ptr<Screen> seating_screen(const Services& services, RunChoice game);

/// Whether a mode's players join on that screen, each with a device of their own.
inline bool has_seating(const Mode& mode) {
    return mode.most_players > 2;
}

/// Starts a game that a command or a link names. If it has more people than devices, they are seated first.
Transition start_or_seat(const Services& services, const RunChoice& game);

/// Tells a pad that it has taken a seat.
void rumble_in_welcome(const Services& services, PadId pad);

/// The button that starts a mode for more than one.
Item together_item(const Services& services, const Mode& mode);

/// Pages, for `open_page`. `shown` is the mode that the page opens at, and then the one that it is showing.
Page modes_page(const Services& services, const Mode*& shown);
Page progress_page(const Services& services, const Mode*& shown);
Page options_page(const Services& services, Scheme scheme);
Page replays_page(const Services& services, const std::vector<StoredRun>& runs);
Page saved_runs_page(const Services& services);

/// The help for the mode of `game` gives that game's figures.
Page help_page(const Services& services, const Setup& game, const Mode*& shown);

/// `own_run` names the score to pick out, if any.
Page scores_page(const Services& services, Table& table, const std::string& own_run);

/// These replace every screen with the play screen, which owns the session.
Transition start_playing(const Services& services, const RunChoice& choice);
Transition carry_on_paused(const Services& services, std::unique_ptr<PlaySession> session);

/// For an item: starts the mode with the ships and the danger that are chosen.
std::function<Transition()> starting(const Services& services, const Mode& mode, std::size_t players);

/// For an item: opens the page that chooses them.
std::function<Transition()> opening_ships_page(const Services& services, const Mode& mode);

/// Ends the session's run, if it has not ended, and starts another like it.
Transition restart(const Services& services, PlaySession& session);

/// These three open over the play screen, so its session outlives them.
Page pause_page(const Services& services, PlaySession* session, std::size_t& shown_player);
Page results_page(const Services& services, PlaySession* session);
std::unique_ptr<Screen> name_screen(const Services& services, PlaySession* session);

/// The button that shows a finished run's replay in the system's file manager.
Item replay_folder_item(const Services& services, const std::string& run);

/// The label of a button that opens the name screen, such as "Name: Ada".
std::string name_button_words(std::string_view name);

/// The button that changes the name which a shared ghost carries and a room shows, and then calls `changed`.
Item own_name_item(const Services& services, std::function<void()> changed);

/// Taking over is refused while `run_is_waiting` below the viewer.
std::unique_ptr<Screen> viewer_screen(const Services& services, Replay replay,
                                      std::optional<int> last_tick = {}, bool run_is_waiting = false);
std::unique_ptr<Screen> last_seconds_screen(const Services& services, Replay replay, int seconds);

/// Simulates a saved run up to where it was left. Then it is paused there, or ended there.
enum class AfterResuming : std::uint8_t { pause, end };
std::unique_ptr<Screen> resuming_screen(const Services& services, ClaimedRun claimed, AfterResuming then);

/// Asks whether to continue the saved run of the game that a link names, or to start that game again.
Page saved_game_page(const Services& services, const StoredRun& run, const RunChoice& game);

/// The button that continues a saved run.
Item continue_item(const Services& services, const StoredRun& run);

/// The foot of the pages of scores and of progress: Back, and beside it the way to start afresh.
void add_back_and_fresh_start(const Services& services, Kept kept, Layout& layout, std::string help = {});

/// A pause's button that gives each of two players the other's pad, and whether there is need of it.
Item trade_pads_item(const Services& services);
bool can_trade_pads(const Services& services);

/// Whether a press pauses the game: Escape, Start, or whatever is bound to that.
bool asks_for_pause(const Services& services, const Input& input);

/// Whether it is a press of a control that is bound to Restart.
bool asks_for_restart(const Services& services, const Input& input);

/// A page's shortcut that calls `again` for the restart button, unless a menu has a use for that press.
std::function<Transition(const Input&)> restart_shortcut(const Services& services,
                                                         std::function<Transition()> again);

/// The row that shows a difficulty, and calls `choose` with another.
Item difficulty_item(Difficulty shown, std::function<void(Difficulty)> choose);

/// Such as "4310 points, wave 2, 1:00".
std::string run_words(const Replay& replay);

/// Such as "Crossing", or "Crossing for three".
std::string mode_words(const Setup& setup);

/// What a list shows a run to have come to: its points or, for a match, who has won or how it stands.
std::string outcome_words(const Replay& replay);

/// When a run started, by the player's own clock, such as "2030-07-04 21:05" in English.
std::string start_words(const Replay& replay);

/// What a replay was played with, such as "changed constants (lives = 9) and auto-fire". Empty for a plain
/// run.
std::string assist_words(const Replay& replay);

/// The name that a score shows, which is never empty or too long.
std::string shown_name(std::string_view name);

} // namespace kw
