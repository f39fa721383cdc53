#include "game/session/old_replays.hpp"

#include "game/session/finished_runs.hpp"
#include "game/store/layout.hpp"
#include "game/store/safe_files.hpp"

namespace kw {
namespace {

/// The text of every scores file, be it a backup or one that this version cannot read.
std::string text_of_scores_files(const Path& folder) {
    std::string text;
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
        if (name_of(entry.path().filename()).starts_with("scores") && entry.is_regular_file()) {
            text += read_file(entry.path(), largest_run_bytes);
        }
    }
    std::erase(text, '\0'); // A run's name is ASCII, so this lets it be found in UTF-16 too.
    return text;
}

Path list_of_spared(const Path& folder) {
    return folder / subfolder::replays / "kept.txt";
}

std::string names_of_spared(const Path& folder) {
    return exists(list_of_spared(folder)) ? read_file(list_of_spared(folder), largest_run_bytes) : "";
}

/// A replay is spared if the player has touched it, or if it is all that is left of a score or of progress.
bool is_dispensable(const Profile& profile, const Path& path) {
    const std::string name = name_of(path.stem());
    std::optional<Replay> replay = is_symlink(path) ? std::nullopt : load_if_readable(path);
    return replay && is_name_of(name, *replay) && !claims_more(profile, {name, std::move(*replay)}, true);
}

} // namespace

// A copy or a sync changes the files' times, and a wrong clock their names. So a replay goes only if both
// say that it is old.
void remove_old_replays(const Profile& profile, const std::string& just_played) {
    const std::vector<Path> by_time = run_files(profile.folder.path(), ".kwr");
    if (by_time.size() <= recent_count) {
        return;
    }
    std::vector<Path> by_name = by_time;
    std::ranges::sort(by_name, std::greater{});
    std::string spared = text_of_scores_files(profile.folder.path()) +
                         names_of_spared(profile.folder.path()) + ' ' + just_played;
    for (const Score& score : profile.scores()) {
        spared += ' ' + score.run;
    }
    for (const Path& path : std::span{by_time}.subspan(recent_count)) {
        const std::string name = name_of(path.stem());
        if (path < by_name[recent_count - 1] && spared.find(name) == std::string::npos &&
            is_dispensable(profile, path)) {
            std::filesystem::remove(path);
        }
    }
}

void spare_present_replays(const Path& folder) {
    const std::vector<Path> replays = run_files(folder, ".kwr");
    if (replays.size() <= recent_count) {
        return;
    }
    std::string names;
    for (const Path& path : replays) {
        names += name_of(path.stem()) + '\n';
    }
    replace_file(list_of_spared(folder), names);
}

} // namespace kw
