// The .kwdata file, which carries all of a player's data.
//
// Numbers are little-endian, and varints are as in a replay. The file has, in order:
//
//     8 bytes      89 4B 57 44 0D 0A 1A 0A
//     2 bytes      The format's version
//     4 bytes      The size of the packed files
//     4 bytes      Their size unpacked, which is at most 128 MiB
//     Packed size  Up to 20,000 files, as one zlib stream
//     4 bytes      The CRC-32 of all before it
//
// Each file is a varint of its kind, its name, a varint of its time in seconds from 1970, and its bytes. The
// name and the bytes each follow a varint of their length. A name is up to 120 bytes of UTF-8. The whole
// archive counts as damaged if a name starts with a dot, has a control character or any of /\:*?"<>|, or is
// a device on Windows.
#pragma once

#include "engine/core/error.hpp"

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

namespace kw {

inline constexpr int archive_version = 1;
inline constexpr std::string_view archive_extension = ".kwdata";
inline constexpr std::size_t largest_archive_bytes = std::size_t{64} << 20U;

/// One file of an archive. It has no path: its kind alone says which folder it belongs in.
struct ArchivedFile {
    /// These numbers are stored.
    enum class Kind : std::uint8_t {
        settings,
        scores,
        progress,
        replay,
        saved_run,
        race_ghost, ///< It has the name of its saved run.
        trial_replay,
        best,
        stage,
        received_stage,
        received_ghost,
    };

    Kind kind = Kind::settings;
    std::string name{}; ///< It has no extension, and is as `plain_name` gives it.
    std::chrono::sys_seconds written{};
    std::string bytes{};

    bool operator==(const ArchivedFile&) const = default;
};

using Archive = std::vector<ArchivedFile>;

/// The name, changed as far as it must be to name one ordinary file of a folder on every system.
std::string plain_name(std::string_view name);

/// Throws Failure if it is more than a reader accepts.
std::string encode_archive(const Archive& archive);

/// Throws Failure, saying why, for anything but a whole, sound archive. It does not look inside the files.
Archive decode_archive(std::string_view bytes);

/// The refusals of an archive, for whoever looks inside its files too.
[[noreturn]] void refuse_damaged_archive();
[[noreturn]] void refuse_newer_archive();

} // namespace kw
