#include "game/store/run_files.hpp"

#include "engine/core/translation.hpp"
#include "engine/sim/script.hpp"
#include "game/replay/format.hpp"
#include "game/run/seeds.hpp"
#include "game/store/layout.hpp"
#include "game/store/safe_files.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::size_t stamp_length = std::string_view{"20261225-101530"}.size();

bool consists_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

bool has_run_form(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    const std::size_t last = name.size() - 5;
    return name.size() > stamp_length + 6 && consists_of(name.substr(0, 8), digits) && name[8] == '-' &&
           consists_of(name.substr(9, 6), digits) && name.find('-', 9) == stamp_length &&
           name.find('-', stamp_length + 1) == last && consists_of(name.substr(last + 1), "0123456789abcdef");
}

std::string name_prefix(const Replay& replay) {
    return fmt::format("{}-{}-", time_stamp(replay.started), replay.setup.mode->name);
}

Replay load_run_file(const Path& path) {
    return path.extension() == ".journal" ? load_journal(path) : load_replay(path);
}

} // namespace

std::string new_run_name(const Replay& replay) {
    // It skips the names that say that a run was played online.
    return online_run_name(replay,
                           max_players + static_cast<std::size_t>(random_seed() % (0x10000 - max_players)));
}

std::string online_run_name(const Replay& replay, std::size_t seat) {
    return fmt::format("{}{:04x}", name_prefix(replay), (replay.setup.seed + seat) & 0xffffU);
}

std::string second_run_name(const Replay& replay) {
    return fmt::format("{}{:04x}", name_prefix(replay), replay.ending.hash & 0xffffU);
}

bool is_name_of(std::string_view name, const Replay& replay) {
    return has_run_form(name) && name.starts_with(name_prefix(replay));
}

Path replay_path(const Path& folder, std::string_view run) {
    // A name from an edited scores file must not lead out of the folder.
    return (folder / subfolder::replays / path_of(run).filename()) += ".kwr";
}

Path journal_path(const Path& folder, std::string_view run) {
    return replay_path(folder, run).replace_extension(".journal");
}

Path ghost_path(const Path& journal) {
    return Path{journal}.replace_extension(".ghost");
}

std::string run_of_conflicted_copy(const Path& path) {
    const std::string stem = name_of(path.stem());
    const std::size_t last_dash = stem.find('-', stamp_length + 1);
    const std::string run = last_dash == std::string::npos ? "" : stem.substr(0, last_dash + 5);
    return path.extension() == ".journal" && run != stem && has_run_form(run) ? run : "";
}

std::vector<Path> run_files(const Path& folder, std::string_view extension) {
    using FileTime = std::filesystem::file_time_type;
    const FileTime soon = FileTime::clock::now() + std::chrono::minutes{1};
    std::vector<std::pair<FileTime, Path>> dated;
    for (const Path& path : files_in(folder / subfolder::replays)) {
        if (std::error_code ignored; path.extension() == extension && has_run_form(name_of(path.stem()))) {
            // A time in the future is wrong, and must not push out what has just been played.
            const FileTime time = last_write_time(path, ignored);
            dated.emplace_back(time > soon ? FileTime::min() : time, path);
        }
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<Path> paths(dated.size());
    std::ranges::transform(dated, paths.begin(), [](const auto& each) { return each.second; });
    return paths;
}

Replay load_replay(const Path& path) {
    const std::string bytes = read_file(path, largest_run_bytes);
    try {
        return decode_replay(bytes);
    } catch (const Failure& failure) {
        throw Failure(tr("cannot play {file}: {cause}", name_of(path), failure.what()));
    }
}

Replay load_journal(const Path& path) {
    return decode_journal(read_file(path, largest_run_bytes));
}

std::optional<Replay> load_if_readable(const Path& path) {
    try {
        return load_run_file(path);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

bool is_being_played(const Path& journal) {
    const File file = open_file(journal, "rb");
    return file && !try_lock(file.get());
}

void remove_journal(const Path& path) {
    std::filesystem::remove(path);
    std::filesystem::remove(ghost_path(path));
}

void rename_if_diverged(const Path& path, const Replay& replay) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored) || std::filesystem::file_size(path, ignored) == 0) {
        return;
    }
    try {
        const Replay there = load_run_file(path);
        if (!contains(replay, there)) {
            rename_run(path, there);
        }
    } catch (const Failure&) {
        if (!set_aside(path)) {
            throw;
        }
    }
}

Path rename_run(const Path& path, const Replay& replay) {
    Path renamed = path;
    while (std::filesystem::exists(renamed.replace_extension(".kwr")) ||
           std::filesystem::exists(renamed.replace_extension(".journal"))) {
        renamed.replace_filename(new_run_name(replay));
    }
    std::filesystem::rename(path, renamed.replace_extension(path.extension()));
    if (std::error_code no_ghost; path.extension() == ".journal") {
        std::filesystem::copy_file(ghost_path(path), ghost_path(renamed), no_ghost);
    }
    return renamed;
}

} // namespace kw
