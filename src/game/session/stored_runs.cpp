#include "game/session/stored_runs.hpp"

#include "engine/core/translation.hpp"
#include "game/session/old_replays.hpp"

namespace kw {

std::future<Replay> load_run(Profile& profile, const std::string& name) {
    return profile.folder.fetch([folder = profile.folder.path(), name] {
        std::error_code ignored;
        const Path journal = journal_path(folder, name);
        if (!exists(journal, ignored)) {
            return load_replay(replay_path(folder, name));
        }
        const Replay so_far = load_journal(journal);
        const std::optional<Replay> finished = load_if_readable(replay_path(folder, name));
        return finished && !contains(so_far, *finished) ? *finished : so_far;
    });
}

std::future<Path> find_replay(Profile& profile, const std::string& name) {
    return profile.folder.fetch([path = replay_path(profile.folder.path(), name)] {
        if (!exists(path)) {
            throw Failure(tr("This run's replay is not on the disk"));
        }
        return absolute(path);
    });
}

std::future<std::vector<StoredRun>> recent_runs(Profile& profile) {
    return profile.folder.fetch([&folder = profile.folder] {
        std::vector<Path> paths =
            folder.path().empty() ? std::vector<Path>{} : run_files(folder.path(), ".kwr");
        paths.resize(std::min(paths.size(), recent_count));
        std::vector<StoredRun> runs;
        for (const Path& path : paths) {
            try {
                runs.push_back(without_commands({name_of(path.stem()), load_replay(path)}));
            } catch (const Failure& failure) {
                folder.report(failure.what());
            }
        }
        return runs;
    });
}

StoredRun without_commands(StoredRun run) {
    std::string{}.swap(run.replay.tape);
    std::vector<std::uint32_t>{}.swap(run.replay.hashes);
    return run;
}

} // namespace kw
