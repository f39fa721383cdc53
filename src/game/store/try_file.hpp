// The file of one try at a stage: a best of the player's, or a ghost that was sent.
#pragma once

#include "game/store/document.hpp"
#include "modes/stage/stage.hpp"

namespace kw {

inline constexpr int try_file_version = 1;

/// What a try that was won came to.
struct TryResult {
    Measure measure = Measure::time;
    double value = 0; ///< Seconds, throws or points.
    int ticks = 0;    ///< Length of the try, which breaks a tie.

    bool beats(const TryResult& other) const {
        if (value == other.value) {
            return ticks < other.ticks;
        }
        return measure == Measure::score ? value > other.value : value < other.value;
    }
    bool operator==(const TryResult&) const = default;
};

struct StoredTry {
    std::uint64_t stage = 0; ///< The stage's digest.
    std::string title{};     ///< The stage's title, for whoever opens the file.
    TryResult result{};      ///< Only a best has one. A ghost's is known only by playing it.
    bool assisted = false;   ///< It was flown with auto-fire or at a lower speed.
    std::string name{};      ///< The name of whoever flew a ghost.
    std::string commands{};  ///< An input script. It is empty if the try was too long to keep.

    bool has_result() const { return result.ticks > 0; }

    /// Nothing if the commands are missing or mistyped.
    std::optional<Script> script_for(const Stage& played) const;

    bool operator==(const StoredTry&) const = default;
};

using SharedTry = std::shared_ptr<const StoredTry>;

/// The text for `StoredTry::commands`. It is empty for a script that a file has no room for.
std::string commands_to_store(const Script& script);

/// Null, with warnings, for a file that is damaged or from a newer version.
SharedTry read_try(const Path& path, Warnings& warnings);
SharedTry read_try(const Document& document, Warnings& warnings);

/// Throws Failure if it cannot be written. Callers hold the folder's lock.
void write_try(const Path& path, const StoredTry& stored);

} // namespace kw
