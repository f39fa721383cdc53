#include "game/store/archive_files.hpp"

#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "engine/core/unicode.hpp"
#include "game/replay/format.hpp"
#include "game/run/seeds.hpp"
#include "game/store/carried_settings.hpp"
#include "game/store/layout.hpp"
#include "game/store/progress_file.hpp"
#include "game/store/run_files.hpp"
#include "game/store/salvage.hpp"
#include "game/store/scores_file.hpp"
#include "game/store/settings_file.hpp"
#include "game/store/toml_editing.hpp"

namespace kw {
namespace {

using FileKind = ArchivedFile::Kind;
using FileClock = std::filesystem::file_time_type::clock;

/// Replays come before saved runs, so that an import knows which of those have been finished.
constexpr std::array<ArchiveShelf, 8> archive_shelves{
    {{FileKind::replay, subfolder::replays, ".kwr"},
     {FileKind::saved_run, subfolder::replays, ".journal"},
     {FileKind::race_ghost, subfolder::replays, ".ghost"},
     {FileKind::trial_replay, subfolder::trial_replays, ".kwr"},
     {FileKind::best, subfolder::bests, ".toml"},
     {FileKind::stage, subfolder::stages, ".toml"},
     {FileKind::received_stage, subfolder::received_stages, ".toml"},
     {FileKind::received_ghost, subfolder::received_ghosts, ".toml"}}};

Document archived_document(const ArchivedFile& file, int version) {
    Salvage found;
    try {
        if (file.bytes.size() > largest_document) {
            refuse_damaged_archive();
        }
        found = salvage(repaired_utf8(decode_text(file.bytes)));
    } catch (const Failure&) {
        refuse_damaged_archive();
    }
    if (number_in(find_key(found.table, "version")) > version) {
        refuse_newer_archive();
    }
    if (!found.problems.empty()) {
        refuse_damaged_archive();
    }
    return {.path = path_of(file.name), .table = std::move(found.table)};
}

void check_archived_run(const ArchivedFile& file) {
    try {
        (file.kind == FileKind::saved_run ? decode_journal : decode_replay)(file.bytes);
    } catch (const NewerReplay&) {
        refuse_newer_archive();
    } catch (const Failure&) {
        refuse_damaged_archive();
    }
}

/// A stage goes as it is, whatever is wrong with it, since it may be somebody's unfinished work.
void check_archived_file(const ArchivedFile& file) {
    if (file.kind == FileKind::best || file.kind == FileKind::received_ghost) {
        archived_try(file);
    } else if (file.kind != FileKind::stage && file.kind != FileKind::received_stage) {
        check_archived_run(file);
    } else if (file.bytes.size() > largest_document) {
        refuse_damaged_archive();
    }
}

/// The file that `write` makes of the change from nothing to `value`.
template <class Value, class Write>
ArchivedFile archived_value(FileKind kind, const char* name, int version, Write write, const Value& value) {
    Document document;
    write(document, Value{}, value);
    put_key(document.table, "version", version);
    std::optional<std::string> text = edited_toml("", document.table);
    if (!text || text->size() > largest_document) {
        throw Failure(tr("There is too much for one file."));
    }
    return {.kind = kind, .name = name, .bytes = std::move(*text)};
}

/// The settings in the file, which are without the options of this launch.
Settings stored_settings(const Path& folder) {
    Warnings unspoken;
    return read_settings(open_document(folder / "settings.toml", settings_version, false, unspoken));
}

std::chrono::sys_seconds time_written(const Path& path) {
    using std::chrono::duration_cast;
    const auto age = duration_cast<std::chrono::milliseconds>(FileClock::now() - last_write_time(path));
    return std::chrono::round<std::chrono::seconds>(std::chrono::system_clock::now() - age);
}

/// Gives how many files are left out.
int gather_shelf(const Path& folder, const ArchiveShelf& shelf, Archive& archive) {
    int left_out = 0;
    for (const Path& path : files_in(folder / shelf.folder)) {
        // An empty journal is of a false start.
        if (path.extension() != shelf.extension || (shelf.kind == FileKind::saved_run && is_empty(path))) {
            continue;
        }
        try {
            ArchivedFile file{shelf.kind, plain_name(name_of(path.stem())), time_written(path),
                              read_file(path, largest_archive_bytes)};
            check_archived_file(file);
            archive.push_back(std::move(file));
        } catch (const Failure&) {
            ++left_out;
        }
    }
    return left_out;
}

} // namespace

const ArchiveShelf& archive_shelf(FileKind kind) {
    return archive_shelves.at(static_cast<std::size_t>(kind) - static_cast<std::size_t>(FileKind::replay));
}

std::future<Export> export_data(Profile& profile, std::chrono::sys_seconds now) {
    profile.refresh();
    return profile.folder.fetch([&profile, now, in_memory = profile.settings()] {
        const Path& folder = profile.folder.path();
        const File lock = profile.folder.writable() ? profile.folder.lock() : File{};
        const Settings settings = with_carried_settings({}, lock ? stored_settings(folder) : in_memory);
        Archive archive{
            archived_value(FileKind::settings, "settings", settings_version, write_settings, settings),
            archived_value(FileKind::scores, "scores", scores_version, write_scores, profile.scoreboard()),
            archived_value(FileKind::progress, "progress", progress_version, write_progress,
                           profile.progress())};
        int left_out = 0;
        for (const ArchiveShelf& shelf : archive_shelves) {
            left_out += folder.empty() ? 0 : gather_shelf(folder, shelf, archive);
        }
        return Export{
            {fmt::format("kirkwood-{}{}", time_stamp(now), archive_extension), encode_archive(archive)},
            left_out};
    });
}

bool is_archive_name(const Path& path) {
    return lowered(name_of(path.extension())) == archive_extension;
}

Import read_import(std::string_view bytes) {
    Import result;
    for (ArchivedFile& file : decode_archive(bytes)) {
        if (file.kind == FileKind::settings) {
            result.settings = read_settings(archived_document(file, settings_version));
        } else if (file.kind == FileKind::scores) {
            result.board = read_scores(archived_document(file, scores_version));
        } else if (file.kind == FileKind::progress) {
            result.progress = read_progress(archived_document(file, progress_version));
        } else {
            check_archived_file(file);
            result.files.push_back(std::move(file));
        }
    }
    std::ranges::stable_sort(result.files, {}, &ArchivedFile::kind);
    return result;
}

Import load_import(const Path& path) {
    if (std::error_code unknown; file_size(path, unknown) > largest_archive_bytes && !unknown) {
        throw Failure(tr("The file is larger than the limit of {size} MiB.", largest_archive_bytes >> 20U));
    }
    std::string bytes;
    try {
        bytes = read_file(path, largest_archive_bytes);
    } catch (const Failure& failure) {
        throw Failure(tr("The file cannot be read ({cause}).", failure.what()));
    }
    return read_import(bytes);
}

StoredTry archived_try(const ArchivedFile& file) {
    Warnings unspoken;
    const SharedTry stored = read_try(archived_document(file, try_file_version), unspoken);
    if (!stored) {
        refuse_damaged_archive();
    }
    return *stored;
}

void restore_time(const Path& path, std::chrono::sys_seconds written) {
    const auto age =
        std::chrono::duration_cast<FileClock::duration>(std::chrono::system_clock::now() - written);
    std::error_code ignored;
    last_write_time(path, FileClock::now() - std::max(age, FileClock::duration{}), ignored);
}

} // namespace kw
