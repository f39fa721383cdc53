// The files of the replays folder: NAME.kwr for each finished run, and NAME.journal for each that is not.
// A race that is not finished also has NAME.ghost, the replay that it is raced against.
#pragma once

#include "game/replay/replay.hpp"
#include "game/store/files.hpp"

namespace kw {

struct StoredRun {
    std::string name;
    Replay replay;
};

/// Such as 20261225-101530-arcade-3f9a: in order of time, and different even for two copies at once.
std::string new_run_name(const Replay& replay);

/// A name of that form which is the same each time that the player in this seat joins this online game.
std::string online_run_name(const Replay& replay, std::size_t seat);

/// A name for a run whose own is taken. It has the usual form, and follows from the run's ending.
std::string second_run_name(const Replay& replay);

/// Whether the game could have given this name to this run.
bool is_name_of(std::string_view name, const Replay& replay);

/// `folder` is the data folder.
Path replay_path(const Path& folder, std::string_view run);
Path journal_path(const Path& folder, std::string_view run);
Path ghost_path(const Path& journal);

/// The name of the run that a sync's copy of a journal is of, such as "NAME (conflicted copy).journal". Empty
/// for any other file.
std::string run_of_conflicted_copy(const Path& path);

/// The files with this extension whose names have the game's form, the last written first.
std::vector<Path> run_files(const Path& folder, std::string_view extension);

/// These throw Failure with the cause.
Replay load_replay(const Path& path);
Replay load_journal(const Path& path);

/// A replay or a journal, by its extension. Nothing if it is missing or cannot be read.
std::optional<Replay> load_if_readable(const Path& path);

/// Whether a copy of the game, perhaps this one, has the journal locked. Callers hold the folder's lock.
bool is_being_played(const Path& journal);

/// Removes a journal and its ghost.
void remove_journal(const Path& path);

/// Makes sure that writing `replay` to `path` will lose nothing: a file there that is not just an earlier
/// state of it gets another name. Callers hold the folder's lock.
void rename_if_diverged(const Path& path, const Replay& replay);

/// Gives the file of this run a new name, and returns that.
Path rename_run(const Path& path, const Replay& replay);

} // namespace kw
