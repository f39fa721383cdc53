// Merges what an archive holds with the player's own data, as a sync's conflicted copies are merged.
#pragma once

#include "game/store/archive_files.hpp"

namespace kw {

/// How much an archive holds, or how much of it was new.
struct Haul {
    int scores = 0;
    int replays = 0;
    int saved_runs = 0;
    int stages = 0;
    int bests = 0;
    int ghosts = 0;
    bool progress = false;
    bool settings = false;

    int forgotten_scores = 0; ///< Those that stay out, since the player has started afresh here.
    int pushed_out = 0;       ///< The player's own scores that have lost their places in a table.

    bool operator==(const Haul&) const = default;
};

Haul haul_of(const Import& import);

/// A line for each part of it that is not empty, such as "3 saved runs".
std::vector<std::string> haul_lines(const Haul& haul);

/// Whole sentences about what did not go as a player might expect. It may be empty.
std::string haul_remarks(const Haul& haul);

/// Throws Failure, in whole sentences, if nothing could be saved.
void check_can_import(const Profile& profile);

/// Takes the settings at once, and merges the rest in the background. It replaces a file only with more of
/// the same run, so if the future throws, as on a full disk, it is safe to do again.
std::future<Haul> import_data(Profile& profile, std::shared_ptr<const Import> import);

} // namespace kw
