#include "game/session/unfinished_runs.hpp"

#include "engine/core/translation.hpp"
#include "game/replay/format.hpp"
#include "game/session/stored_runs.hpp"
#include "game/store/layout.hpp"
#include "game/store/safe_files.hpp"

namespace kw {
namespace {

/// Nothing if it cannot be read, and the player has been told.
std::optional<Replay> read_journal(DataFolder& folder, const Path& path) {
    const std::string name = name_of(path.filename());
    try {
        return load_journal(path);
    } catch (const NewerReplay& newer) {
        folder.report(tr("The saved run {file} is left untouched: {cause}.", name, newer.what()));
    } catch (const Failure& failure) {
        const std::optional<Path> aside = set_aside(path);
        if (aside) {
            std::filesystem::remove(path);
        }
        folder.report(tr("A saved run cannot be read: {cause}. It is kept as {file}.", failure.what(),
                         aside ? name_of(aside->filename()) : name));
    }
    return std::nullopt;
}

/// A crash, a sync or a backup can leave a journal beside the replay of the same run. Gives the journal's
/// run if there is anything in it to continue.
std::optional<StoredRun> reconcile(const Path& folder, StoredRun run) {
    const std::optional<Replay> finished = load_if_readable(replay_path(folder, run.name));
    if (finished && contains(*finished, run.replay)) {
        remove_journal(journal_path(folder, run.name));
        return std::nullopt;
    }
    if (finished && !contains(run.replay, *finished)) {
        run.name = name_of(rename_run(journal_path(folder, run.name), run.replay).stem());
    }
    // One that is over is left from a crash between game over and filing, which recovery finishes.
    return run.replay.ending.status.over ? std::nullopt : std::optional{without_commands(std::move(run))};
}

/// Of a journal and a sync's copy of it, the one that goes further stays. If they part ways, both do. Any
/// other file is left alone.
void merge_conflicted_copy(DataFolder& folder, const Path& copy) {
    const std::string run = run_of_conflicted_copy(copy);
    const Path own = journal_path(folder.path(), run);
    if (run.empty() || is_being_played(own)) {
        return;
    }
    const std::optional<Replay> theirs = read_journal(folder, copy);
    if (!theirs) {
        return;
    }
    if (const std::optional<Replay> ours = load_if_readable(own); ours && contains(*ours, *theirs)) {
        std::filesystem::remove(copy);
    } else {
        rename_if_diverged(own, *theirs);
        std::filesystem::rename(copy, own);
    }
    folder.report(tr("{file} has been merged with your saved runs.", name_of(copy.filename())));
}

std::optional<StoredRun> run_in(DataFolder& folder, const Path& journal, JournalCache& cache) {
    if (is_being_played(journal)) {
        return std::nullopt;
    }
    if (file_size(journal) == 0) {
        remove_journal(journal); // It is of a false start.
        return std::nullopt;
    }
    const std::string name = name_of(journal.stem());
    const JournalCache::State state{file_size(journal), last_write_time(journal),
                                    exists(replay_path(folder.path(), name))};
    if (const auto known = cache.by_path.find(journal);
        known != cache.by_path.end() && known->second.first == state) {
        return known->second.second;
    }
    std::optional<Replay> replay = read_journal(folder, journal);
    std::optional<StoredRun> run =
        replay ? reconcile(folder.path(), {name, std::move(*replay)}) : std::nullopt;
    if (exists(journal)) {
        cache.by_path.insert_or_assign(journal, std::pair{state, run});
    }
    return run;
}

/// Trouble with one journal does not keep the others from being continued.
template <class Use>
void for_each_journal(DataFolder& folder, const std::vector<Path>& paths, Use use) {
    for (const Path& path : paths) {
        try {
            use(path);
        } catch (const std::exception& error) {
            folder.report(tr("A saved run is left as it is: {cause}.", error.what()));
        }
    }
}

} // namespace

std::future<std::vector<StoredRun>> unfinished_runs(Profile& profile, std::shared_ptr<JournalCache> cache) {
    return profile.folder.fetch([&folder = profile.folder, cache = std::move(cache)] {
        std::vector<StoredRun> runs;
        if (!folder.writable()) {
            return runs;
        }
        const File lock = folder.lock();
        for_each_journal(folder, files_in(folder.path() / subfolder::replays),
                         [&](const Path& copy) { merge_conflicted_copy(folder, copy); });
        for_each_journal(folder, run_files(folder.path(), ".journal"), [&](const Path& journal) {
            if (std::optional<StoredRun> run = run_in(folder, journal, *cache)) {
                runs.push_back(std::move(*run));
            }
        });
        return runs;
    });
}

std::future<ClaimedRun> claim_run(Profile& profile, const std::string& name) {
    return profile.folder.fetch([&folder = profile.folder, name] {
        const File lock = folder.lock();
        const Path path = journal_path(folder.path(), name);
        File file = open_file(path, "rb");
        if (!file) {
            fail_on("read", path);
        }
        if (!try_lock(file.get())) {
            throw Failure(tr("another copy of the game is playing that run"));
        }
        ClaimedRun claimed{{name, load_journal(path)}, std::move(file), nullptr};
        if (std::optional<Replay> ghost = load_if_readable(ghost_path(path))) {
            claimed.ghost = std::make_shared<const Replay>(std::move(*ghost));
        }
        return claimed;
    });
}

} // namespace kw
