#include "game/session/unfinished_runs.hpp"

#include "game/replay/format.hpp"
#include "game/store/safe_files.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

ClaimedRun claim(const Path& folder, const std::string& name) {
    const Path path = journal_path(folder, name);
    File file = open_file(path, "rb");
    if (!file) {
        fail_on("read", path);
    }
    if (!try_lock(file.get())) {
        throw Failure("another copy of the game is playing that run");
    }
    return {{name, load_journal(path)}, std::move(file)};
}

bool is_being_played(const Path& journal) {
    const File file = open_file(journal, "rb");
    return file && !try_lock(file.get());
}

/// Nothing if it cannot be read, and the player has been told.
std::optional<Replay> read_journal(DataFolder& folder, const Path& path) {
    const std::string name = name_of(path.filename());
    try {
        return load_journal(path);
    } catch (const NewerReplay& newer) {
        folder.report(fmt::format("The saved run {} is left untouched: {}.", name, newer.what()));
    } catch (const Failure& failure) {
        const std::optional<Path> aside = set_aside(path);
        if (aside) {
            std::filesystem::remove(path);
        }
        folder.report(fmt::format("A saved run cannot be read: {}. It is kept as {}.", failure.what(),
                                  aside ? name_of(aside->filename()) : name));
    }
    return std::nullopt;
}

/// A crash, a sync or a backup can leave a journal beside the replay of the same run. Gives the journal's
/// run if there is anything in it to continue.
std::optional<StoredRun> reconcile(Profile& profile, StoredRun run, const std::string& player, Date today) {
    const Path& folder = profile.folder.path();
    std::optional<StoredRun> finished;
    try {
        finished = {run.name, load_replay(replay_path(folder, run.name))};
    } catch (const Failure&) {
        return run;
    }
    if (contains(finished->replay, run.replay)) {
        file_run_now(profile, *finished, score_of(*finished, player, today));
        return std::nullopt;
    }
    if (!contains(run.replay, finished->replay)) {
        run.name = name_of(rename_run(journal_path(folder, run.name), run.replay).stem());
    }
    return run;
}

} // namespace

std::future<std::vector<StoredRun>> unfinished_runs(Profile& profile, const std::string& player, Date today) {
    return profile.folder.fetch([&profile, player, today] {
        std::vector<StoredRun> runs;
        if (!profile.folder.writable()) {
            return runs;
        }
        const File lock = profile.folder.lock();
        for (const Path& path : run_files(profile.folder.path(), ".journal")) {
            try {
                auto replay = is_being_played(path) ? std::nullopt : read_journal(profile.folder, path);
                if (auto run =
                        replay ? reconcile(profile, {name_of(path.stem()), std::move(*replay)}, player, today)
                               : std::nullopt) {
                    runs.push_back(without_commands(std::move(*run)));
                }
            } catch (const std::exception& error) {
                profile.folder.report(fmt::format("A saved run is left as it is: {}.", error.what()));
            }
        }
        return runs;
    });
}

std::future<ClaimedRun> claim_run(Profile& profile, const std::string& name) {
    return profile.folder.fetch([&folder = profile.folder, name] {
        const File lock = folder.lock();
        return claim(folder.path(), name);
    });
}

void retire_run(Profile& profile, const std::string& name, const std::string& player, Date today) {
    profile.folder.change([&profile, name, player, today] {
        try {
            const StoredRun run = claim(profile.folder.path(), name).run;
            const Score score = score_of(run, player, today);
            file_run_now(profile, run, score);
            if (!run.replay.ending.status.over && score.points > 0) {
                profile.folder.report(fmt::format(
                    "A mode keeps one saved run, so another {} run was ended. Its score of {} counts.",
                    run.replay.setup.mode->title, score.points));
            }
        } catch (const Failure& failure) {
            profile.folder.report(fmt::format("An older run is left as it is: {}.", failure.what()));
        }
    });
}

} // namespace kw
