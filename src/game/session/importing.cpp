#include "game/session/importing.hpp"

#include "engine/core/translation.hpp"
#include "game/replay/format.hpp"
#include "game/session/finished_runs.hpp"
#include "game/session/old_replays.hpp"
#include "game/store/carried_settings.hpp"
#include "game/store/layout.hpp"
#include "game/store/progress_file.hpp"
#include "game/store/safe_files.hpp"
#include "game/store/scores_file.hpp"

namespace kw {
namespace {

using ImportKind = ArchivedFile::Kind;

void count_file(Haul& haul, ImportKind kind) {
    haul.replays += kind == ImportKind::replay || kind == ImportKind::trial_replay ? 1 : 0;
    haul.saved_runs += kind == ImportKind::saved_run ? 1 : 0;
    haul.stages += kind == ImportKind::stage || kind == ImportKind::received_stage ? 1 : 0;
    haul.bests += kind == ImportKind::best ? 1 : 0;
    haul.ghosts += kind == ImportKind::received_ghost ? 1 : 0;
}

/// Count of `scores` that `others` has no entry for.
int count_missing(const std::vector<Score>& scores, const std::vector<Score>& others) {
    std::set<std::pair<std::string, Table>> keys;
    for (const Score& score : others) {
        keys.insert(score.key());
    }
    return static_cast<int>(
        std::ranges::count_if(scores, [&](const Score& score) { return !keys.contains(score.key()); }));
}

/// Two machines that have each summed up their old runs cannot tell which of them they share, and a merge
/// keeps only the larger sum. This makes sure that no lifetime figure is then lower than it was on either.
void keep_lifetime_figures(Progress& merged, const Progress& source) {
    for (const auto& [name, mode] : source.modes) {
        ModeProgress& kept = merged.modes[name];
        const Lifetime least = mode.lifetime();
        const Lifetime now = kept.lifetime();
        for (const auto sum : {&Lifetime::runs, &Lifetime::wins, &Lifetime::seconds, &Lifetime::points}) {
            kept.earlier.*sum += std::max<std::int64_t>(0, least.*sum - now.*sum);
        }
        kept.earlier.best = least.best > now.best ? least.best : kept.earlier.best;
    }
}

/// One import, for a job that holds the lock.
class Importer {
public:
    Importer(Profile& profile, const Import& import) : profile_(profile), import_(import) {}

    Haul merge_all() {
        profile_.save_scores();
        profile_.save_progress();
        check_can_import(profile_);
        for (const std::string_view extension : {".kwr", ".journal"}) {
            for (const Path& path : run_files(folder_, extension)) {
                runs_by_start_.emplace(start_of(name_of(path.stem())), path);
                known_runs_.insert(name_of(path.stem()));
            }
        }
        for (const Score& score : profile_.scores()) {
            known_runs_.insert(score.identity());
        }
        // The scores come first, so that none is recovered from its replay under a guessed name.
        merge_scores();
        merge_progress();
        for (const ArchivedFile& file : import_.files) {
            if (const std::optional<Path> path = keep(file)) {
                restore_time(*path, file.written);
                count_file(haul_, file.kind);
            }
        }
        if (haul_.replays > 0) {
            spare_present_replays(folder_);
        }
        return haul_;
    }

private:
    /// A run's name without the digits at its end, which change when it has been played on in two ways.
    static std::string start_of(const std::string& run) { return run.substr(0, run.rfind('-')); }

    Document open(const char* name, int version) const {
        Warnings unspoken;
        return open_document(folder_ / name, version, true, unspoken);
    }

    /// The other side's fresh start takes nothing away here, but its replays do not undo it either.
    Forgotten unknown_runs_of(Forgotten theirs) const {
        std::erase_if(theirs.points_by_run,
                      [this](const auto& run) { return known_runs_.contains(run.first); });
        return theirs;
    }

    void merge_scores() {
        Document document = open("scores.toml", scores_version);
        const Scoreboard stored = read_scores(document);
        Scoreboard merged = stored;
        merge(merged, {import_.board.scores, unknown_runs_of(import_.board.forgotten)});
        for (const Score& score : import_.board.scores) {
            haul_.forgotten_scores += stored.forgotten.covers(score.identity(), score.points) ? 1 : 0;
        }
        if (merged == stored) {
            return;
        }
        haul_.scores = static_cast<int>(std::ranges::count_if(merged.scores, [&](const Score& score) {
            return std::ranges::count(stored.scores, score) == 0;
        }));
        haul_.pushed_out = count_missing(stored.scores, merged.scores);
        // The copy also keeps their replays from being removed.
        if (haul_.pushed_out > 0 && !set_aside(document.path, "before")) {
            throw Failure(tr("cannot keep a copy of {file}", name_of(document.path)));
        }
        write_scores(document, stored, merged);
        document.save(scores_version);
        profile_.save_scores();
    }

    void merge_progress() {
        Document document = open("progress.toml", progress_version);
        const Progress stored = read_progress(document);
        Progress theirs = import_.progress;
        theirs.fresh_starts = stored.fresh_starts; // Those of two folders have nothing to do with each other.
        theirs.forgotten = unknown_runs_of(theirs.forgotten);
        Progress merged = stored;
        merge(merged, theirs);
        keep_lifetime_figures(merged, stored);
        keep_lifetime_figures(merged, theirs);
        if (merged == stored) {
            return;
        }
        haul_.progress = true;
        sum_up_old_runs(merged);
        write_progress(document, stored, merged);
        document.save(progress_version);
        profile_.save_progress();
    }

    /// Gives the file that it has written, unless the folder has all of it already.
    std::optional<Path> keep(const ArchivedFile& file) {
        switch (file.kind) {
        case ImportKind::replay:
            return keep_finished_run(file);
        case ImportKind::saved_run:
            return keep_saved_run(file);
        case ImportKind::race_ghost:
            return keep_race_ghost(file);
        case ImportKind::best:
            return is_a_new_best(archived_try(file)) ? keep_beside_others(file) : std::nullopt;
        default:
            return keep_beside_others(file);
        }
    }

    /// Whether a replay has all of this run. For one that is not finished, a journal will do too.
    bool has_run(const StoredRun& run, bool finished) const {
        const auto [first, end] = runs_by_start_.equal_range(start_of(run.name));
        return std::any_of(first, end, [&](const auto& each) {
            const std::optional<Replay> there =
                finished && each.second.extension() != ".kwr" ? std::nullopt : load_if_readable(each.second);
            return there && contains(*there, run.replay);
        });
    }

    /// Moves aside a file that is not an earlier state of the run, as `rename_if_diverged` does.
    void make_way(const Path& path, const StoredRun& run) {
        make_folder(path.parent_path());
        if (const auto there = load_if_readable(path); there && !contains(run.replay, *there)) {
            runs_by_start_.emplace(start_of(run.name), rename_run(path, *there));
        }
        rename_if_diverged(path, run.replay);
        runs_by_start_.emplace(start_of(run.name), path);
    }

    std::optional<Path> keep_finished_run(const ArchivedFile& file) {
        const StoredRun run{file.name, decode_replay(file.bytes)};
        if (!is_name_of(run.name, run.replay)) {
            return keep_beside_others(file); // The player has named it.
        }
        if (has_run(run, true)) {
            return std::nullopt;
        }
        const Path path = place_for_replay(folder_, run);
        make_way(path, run);
        replace_file(path, file.bytes);
        return path;
    }

    std::optional<Path> keep_saved_run(const ArchivedFile& file) {
        StoredRun run{file.name, decode_journal(file.bytes)};
        run.name = is_name_of(run.name, run.replay) ? run.name : second_run_name(run.replay);
        if (has_run(run, false)) {
            return std::nullopt;
        }
        Path path = journal_path(folder_, run.name);
        while (is_being_played(path)) {
            path = journal_path(folder_, new_run_name(run.replay));
        }
        make_way(path, run);
        replace_file(path, file.bytes);
        new_journals_[file.name] = path;
        return path;
    }

    std::optional<Path> keep_race_ghost(const ArchivedFile& file) const {
        const auto written = new_journals_.find(file.name);
        const Path journal =
            written != new_journals_.end() ? written->second : journal_path(folder_, file.name);
        if (!exists(journal) || exists(ghost_path(journal))) {
            return std::nullopt;
        }
        replace_file(ghost_path(journal), file.bytes);
        return ghost_path(journal);
    }

    bool is_a_new_best(const StoredTry& theirs) {
        bests_.refresh({folder_ / subfolder::bests}, [](const Path& path) {
            Warnings unspoken;
            return read_try(path, unspoken);
        });
        return theirs.has_result() && std::ranges::none_of(bests_.values(), [&](const SharedTry& own) {
                   return own && own->has_result() && own->stage == theirs.stage &&
                          own->assisted == theirs.assisted && own->result.measure == theirs.result.measure &&
                          !theirs.result.beats(own->result);
               });
    }

    /// The files of a folder by their sizes. It is listed when it is first asked for.
    std::multimap<std::uintmax_t, Path>& sizes_in(const Path& folder) {
        const auto [listed, is_new] = sizes_.try_emplace(folder);
        for (const Path& path : is_new ? files_in(folder) : std::vector<Path>{}) {
            listed->second.emplace(file_size(path), path);
        }
        return listed->second;
    }

    /// Under its own name if that is free, and otherwise with a number.
    std::optional<Path> keep_beside_others(const ArchivedFile& file) {
        const ArchiveShelf& shelf = archive_shelf(file.kind);
        const Path folder = folder_ / shelf.folder;
        const auto [first, end] = sizes_in(folder).equal_range(file.bytes.size());
        const auto is_the_same = [&](const auto& each) {
            return each.second.extension() == shelf.extension && exists(each.second) &&
                   read_file(each.second, largest_archive_bytes) == file.bytes;
        };
        if (std::any_of(first, end, is_the_same)) {
            return std::nullopt;
        }
        Path path = folder / path_of(file.name + std::string{shelf.extension});
        for (int number = 2; exists(symlink_status(path)); ++number) {
            path = folder / path_of(fmt::format("{}-{}{}", file.name, number, shelf.extension));
        }
        make_folder(folder);
        replace_file(path, file.bytes);
        sizes_in(folder).emplace(file.bytes.size(), path);
        return path;
    }

    Profile& profile_;
    const Import& import_;
    Path folder_ = profile_.folder.path();
    Haul haul_;
    std::set<std::string> known_runs_; ///< Those that had a score or a file here before the import.
    std::multimap<std::string, Path> runs_by_start_;
    std::map<std::string, Path> new_journals_; ///< By their names in the archive.
    std::map<Path, std::multimap<std::uintmax_t, Path>> sizes_;
    FolderCache<SharedTry> bests_;
};

} // namespace

Haul haul_of(const Import& import) {
    Haul haul{.scores = static_cast<int>(import.board.scores.size()),
              .progress = !import.progress.modes.empty(),
              .settings = with_carried_settings({}, import.settings) != Settings{}};
    for (const ArchivedFile& file : import.files) {
        count_file(haul, file.kind);
    }
    return haul;
}

void check_can_import(const Profile& profile) {
    if (!profile.folder.writable()) {
        throw Failure(tr("There is no data folder that can be written."));
    }
    if (!profile.can_save_scores_and_progress()) {
        throw Failure(tr("The data here is from a newer Kirkwood. Update this one, and try again."));
    }
}

std::future<Haul> import_data(Profile& profile, std::shared_ptr<const Import> import) {
    const Settings settings = with_carried_settings(profile.settings(), import->settings);
    const bool has_new_settings = settings != profile.settings();
    if (has_new_settings) {
        profile.change_settings(settings);
    }
    std::future<Haul> result = profile.folder.fetch([&profile, import = std::move(import), has_new_settings] {
        const File lock = profile.folder.lock();
        Haul haul = Importer{profile, *import}.merge_all();
        haul.settings = has_new_settings;
        return haul;
    });
    profile.refresh();
    return result;
}

} // namespace kw
