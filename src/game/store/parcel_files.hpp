// Parcels as files, to send and as they arrive.
#pragma once

#include "game/run/parcel.hpp"
#include "game/store/data_folder.hpp"

namespace kw {

struct ParcelFile {
    std::string name; ///< No title has a say in it.
    std::string text;
};

/// A stage's own .toml file. That has no place for a ghost, so with one it is a .txt file of the link.
ParcelFile file_of(const Parcel& parcel, std::string_view page_address);

/// Saves it in shared/ of the data folder, and gives its path. It takes another name if a different file has
/// its own.
std::future<Path> save_to_share(DataFolder& folder, ParcelFile file);

/// Whether a file of this name is one that `file_of` might have given.
bool is_parcel_name(const Path& path);

/// Whether a file of this name is a stage's own, and no card or link.
bool is_stage_file(const Path& path);

/// Throws Failure if the file cannot be read, or is too large for a stage.
std::string read_stage_bytes(const Path& path);

/// The file may have a stage, a code or a link. Throws Failure with the cause.
Parcel load_parcel(const Path& path);

} // namespace kw
