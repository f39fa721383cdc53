#include "store/library.hpp"

#include "core/unicode.hpp"
#include "play/seeds.hpp"
#include "sim/script.hpp"
#include "store/safe_files.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t recent_count = 20;

/// Only files that the game named are its to list or remove: DATE-TIME-mode-xxxx.
bool is_ours(const Path& path) {
    const std::string name = name_of(path.stem());
    return name.size() > 21 && name.find_first_not_of("0123456789-") == 16 && name[8] == '-' &&
           name[name.size() - 5] == '-';
}

std::vector<Path> newest_first(const Profile& profile, std::string_view extension) {
    std::vector<std::pair<fs::file_time_type, Path>> dated;
    std::error_code error;
    for (const fs::directory_entry& entry :
         fs::directory_iterator{profile.folder.path() / "replays", error}) {
        if (entry.path().extension() == extension && is_ours(entry.path()) && entry.is_regular_file(error)) {
            dated.emplace_back(entry.last_write_time(error), entry.path());
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<Path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& each) { return each.second; });
    return paths;
}

/// A replay stays if any scores file so much as mentions it, be it one that this version cannot read.
void prune(const Profile& profile) {
    std::string mentions;
    for (const fs::directory_entry& entry : fs::directory_iterator{profile.folder.path()}) {
        if (name_of(entry.path().filename()).starts_with("scores.toml") && entry.is_regular_file()) {
            mentions += decode_text(read_file(entry.path(), largest_run_bytes));
        }
    }
    const std::vector<Path> paths = newest_first(profile, ".kwr");
    for (std::size_t i = recent_count; i < paths.size(); ++i) {
        if (mentions.find(name_of(paths[i].stem())) == std::string::npos) {
            fs::remove(paths[i]);
        }
    }
}

StoredRun outline_of(const Path& path, Replay replay) {
    std::string{}.swap(replay.tape);
    std::vector<std::uint32_t>{}.swap(replay.hashes);
    return {name_of(path.stem()), std::move(replay)};
}

void look_at_journal(Profile& profile, const Path& path, std::vector<StoredRun>& runs) {
    File file = open_file(path, "rb");
    if (file && !try_lock(file.get())) {
        return;
    }
    file.reset();
    try {
        runs.push_back(outline_of(path, decode_journal(read_file(path, largest_run_bytes))));
    } catch (const NewerReplay& newer) {
        profile.folder.report(
            fmt::format("The saved run {} is left untouched: {}.", name_of(path.filename()), newer.what()));
    } catch (const Failure& failure) {
        const Path aside = Path{path} += ".unreadable";
        fs::rename(path, aside);
        profile.folder.report(fmt::format("A saved run cannot be read: {}. It is kept as {}.", failure.what(),
                                          name_of(aside.filename())));
    }
}

} // namespace

Replay load_replay(const Path& path) {
    const std::string bytes = read_file(path, largest_run_bytes);
    try {
        return decode_replay(bytes);
    } catch (const Failure& failure) {
        throw Failure(fmt::format("cannot play {}: {}", name_of(path), failure.what()));
    }
}

Replay load_run(Profile& profile, std::string_view name) {
    profile.folder.wait_until_saved();
    std::error_code error;
    const Path journal = journal_path(profile, name);
    return fs::exists(journal, error) ? decode_journal(read_file(journal, largest_run_bytes))
                                      : load_replay(replay_path(profile, name));
}

Score score_of(const StoredRun& run, const std::string& player, Date today) {
    const Replay& replay = run.replay;
    return {.run = run.name,
            .mode = std::string{replay.setup.mode->name},
            .players = replay.setup.players,
            .name = player,
            .points = replay.ending.status.points(),
            .level = replay.ending.status.level,
            .date = replay.daily ? date_of(replay.started) : today,
            .daily = replay.daily,
            .marks = replay.marks};
}

Path replay_path(const Profile& profile, std::string_view run) {
    // A name from an edited scores file must not lead out of the folder.
    return (profile.folder.path() / "replays" / path_of(run).filename()) += ".kwr";
}

Path journal_path(const Profile& profile, std::string_view run) {
    return replay_path(profile, run).replace_extension(".journal");
}

void file_run(Profile& profile, StoredRun run, const Score& score) {
    // In this order a kill at any point leaves the journal, and the next launch does it all again.
    const std::string name = run.name;
    profile.folder.change([&profile, run = std::move(run)] {
        make_folder(replay_path(profile, run.name).parent_path());
        replace_file(replay_path(profile, run.name), encode_replay(run.replay));
    });
    if (score.points > 0) {
        profile.enter_score(score);
    }
    profile.folder.change([&profile, name] {
        if (fs::exists(replay_path(profile, name)) && profile.scores_are_saved()) {
            fs::remove(journal_path(profile, name));
            prune(profile);
        }
    });
}

std::vector<StoredRun> recent_runs(Profile& profile) {
    profile.folder.wait_until_saved();
    std::vector<StoredRun> runs;
    std::vector<Path> paths =
        profile.folder.path().empty() ? std::vector<Path>{} : newest_first(profile, ".kwr");
    paths.resize(std::min(paths.size(), recent_count));
    for (const Path& path : paths) {
        try {
            runs.push_back(outline_of(path, load_replay(path)));
        } catch (const Failure& failure) {
            profile.folder.report(failure.what());
        }
    }
    return runs;
}

std::vector<StoredRun> unfinished_runs(Profile& profile) {
    std::vector<StoredRun> runs;
    profile.folder.change([&] {
        for (const Path& path : newest_first(profile, ".journal")) {
            look_at_journal(profile, path, runs);
        }
    });
    profile.folder.wait_until_saved();
    return runs;
}

ClaimedRun claim_run(Profile& profile, const std::string& name) {
    profile.folder.wait_until_saved();
    const Path path = journal_path(profile, name);
    const FileLock lock{profile.folder.lock_path()};
    File file = open_file(path, "rb");
    if (!file || !try_lock(file.get())) {
        throw Failure("another copy of the game has taken that run");
    }
    return {{name, decode_journal(read_file(path, largest_run_bytes))}, std::move(file)};
}

} // namespace kw
