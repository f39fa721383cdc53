// The ways into and out of the viewer, and back into a saved run.
#pragma once

#include "game/ui/game.hpp"

namespace kw {

/// Opens the viewer over whatever is showing. A run in progress waits, paused.
void watch_replay(Game& game, Replay replay, std::optional<int> last_tick = {});

/// A file that cannot be played gives a notice.
void watch_file(Game& game, const Path& path);
void watch_stored(Game& game, const std::string& name);
void list_replays(Game& game);

void close_viewer(Game& game);

/// Hands the ship to the player, from the tick that is showing.
void take_over(Game& game);

/// Finds the runs that can be continued: the latest of each mode. Others are finished and filed.
void find_saved_runs(Game& game);

/// True if that search has just ended.
bool take_saved_runs(Game& game);

void add_saved_run(Game& game, StoredRun run);
const StoredRun* saved_run_of(const Game& game, const Mode& mode);
void continue_run(Game& game, const std::string& name);

/// The viewer's work for one frame.
void tend_viewer(Game& game);

} // namespace kw
