// The .kwdata file, which carries all of a player's data. docs/stored-files.md gives its layout.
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
