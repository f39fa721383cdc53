// A player's data on its way into an archive, and out of one. session/importing.hpp merges it.
#pragma once

#include "game/share/archive.hpp"
#include "game/store/parcel_files.hpp"
#include "game/store/profile.hpp"

namespace kw {

/// Where one kind of file is kept.
struct ArchiveShelf {
    ArchivedFile::Kind kind;
    std::string_view folder; ///< Within the data folder.
    std::string_view extension;
};

/// Not for the settings, the scores or the progress, which are merged value by value.
const ArchiveShelf& archive_shelf(ArchivedFile::Kind kind);

struct Export {
    ParcelFile file;
    int left_out = 0; ///< Count of files that are damaged or from a newer version.
};

/// Gathers all of the player's data in the background. The future throws Failure if it cannot.
std::future<Export> export_data(Profile& profile, std::chrono::sys_seconds now);

/// What an archive holds. Every part of it has been found to be readable.
struct Import {
    Settings settings{};
    Scoreboard board{};
    Progress progress{};
    Archive files{}; ///< All the rest.
};

/// Whether a file of this name is meant to be an archive.
bool is_archive_name(const Path& path);

/// These throw Failure with whole sentences for the player. They change nothing.
Import read_import(std::string_view bytes);
Import load_import(const Path& path);

/// The try in a best's or a ghost's file. Throws Failure if it is damaged or too new.
StoredTry archived_try(const ArchivedFile& file);

/// Gives a file the time that it had, since the lists of runs and stages go by that.
void restore_time(const Path& path, std::chrono::sys_seconds written);

} // namespace kw
