#include "app/desktop/watcher.hpp"

#include "app/desktop/command_line.hpp"
#include "app/desktop/language_files.hpp"
#include "engine/audio/files/built_in.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/data/fields.hpp"
#include "engine/platform/console.hpp"
#include "engine/sim/records.hpp"
#include "game/languages/languages.hpp"

#include <fmt/format.h>

namespace kw {
namespace {

constexpr std::size_t largest_source = std::size_t{1} << 20U;

/// An editor's backups and lock files have other endings, or start with a dot.
bool is_source(const Path& path) {
    const Path ending = path.extension();
    return (ending == ".vert" || ending == ".frag" || ending == ".toml" || ending == ".po") &&
           !name_of(path.filename()).starts_with('.');
}

Sources read_folders(const Path& tree, const std::vector<std::string>& folders) {
    Sources files;
    for (const std::string& folder : folders) {
        for (const auto& entry : std::filesystem::directory_iterator{tree / folder}) {
            if (is_source(entry) && entry.is_regular_file()) {
                files.emplace(folder + name_of(entry.path().filename()), read_file(entry, largest_source));
            }
        }
    }
    return files;
}

/// The folders of the modes that have records.
std::vector<std::string> record_folders() {
    std::vector<std::string> folders;
    for (const Mode& mode : catalogue()) {
        if (!record_files(catalogue_tuning(), mode.name).empty()) {
            folders.push_back(fmt::format("assets/{}/", mode.name));
        }
    }
    return folders;
}

Sources decoded(Sources files) {
    for (auto& [path, text] : files) {
        text = decode_file(std::move(text), path);
    }
    return files;
}

/// The game asks for sounds by name, so one that has been renamed would only fall silent.
SoundLibrary whole_library(const Sources& files) {
    SoundLibrary library = read_sounds(decoded(files));
    const SoundLibrary built_in = built_in_sounds();
    const std::vector<std::string> names = names_of(library);
    for (const std::string& name : names_of(built_in)) {
        if (std::ranges::count(names, name) == 0) {
            throw Failure("assets/sounds no longer has the sound " + quote(name));
        }
    }
    for (const Track& track : built_in.tracks) {
        if (std::ranges::count(library.tracks, track.name, &Track::name) == 0) {
            throw Failure("assets/music no longer has the track " + quote(track.name));
        }
    }
    return library;
}

} // namespace

std::optional<Path> find_source_tree() {
    std::error_code ignored;
    for (const Path& start : {std::filesystem::current_path(ignored), path_of(program_folder())}) {
        for (Path folder = start; folder.has_relative_path(); folder = folder.parent_path()) {
            if (exists(folder / "shaders/line.frag", ignored) && exists(folder / "assets/music", ignored)) {
                return folder;
            }
        }
    }
    return std::nullopt;
}

Tuning watched_records(const std::optional<Path>& source_tree) {
    try {
        return source_tree ? tuning_with_records(read_folders(*source_tree, record_folders()))
                           : catalogue_tuning();
    } catch (const std::runtime_error&) {
        return catalogue_tuning();
    }
}

Watcher::Watcher(App& app, const Options& options, const std::optional<Path>& source_tree)
    : app_(app), arguments_(options.arguments), tuning_(options.setup.tuning),
      sounds_(names_of(built_in_sounds())) {
    if (source_tree) {
        watch_source_tree(*source_tree);
    } else {
        report(
            "--watch finds no source tree, so records, shaders, sounds, music and languages are not watched");
    }
    if (const std::optional<Path>& file = options.tuning_file) {
        groups_.push_back({name_of(*file),
                           [file] {
                               return Sources{{name_of(*file), read_file(*file, largest_source)}};
                           },
                           [this](const Sources& /*files*/) { retune(); }});
    }
}

/// A group comes after those that it may need.
void Watcher::watch_source_tree(const Path& tree) {
    groups_.push_back({"the shaders",
                       [tree] { return read_folders(tree, {"shaders/"}); },
                       [this](const Sources& files) { app_.use_shaders(decoded(files)); },
                       {embedded_in({"shaders/"})}});
    groups_.push_back({"the sounds and music",
                       [tree] {
                           return read_folders(tree, {"assets/sounds/", "assets/music/"});
                       },
                       [this](const Sources& files) {
                           SoundLibrary library = whole_library(files);
                           sounds_ = names_of(library);
                           app_.speaker().change_sounds(std::move(library));
                       },
                       {embedded_in({"assets/sounds/", "assets/music/"})}});
    groups_.push_back({"the records",
                       [tree, folders = record_folders()] { return read_folders(tree, folders); },
                       [this](const Sources& files) {
                           Tuning loaded = tuning_with_records(files);
                           check_sounds(loaded, sounds_);
                           records_.push_back(std::move(loaded));
                           retune();
                       },
                       {built_in_records()}});
    const auto read_languages = [tree] {
        return exists(tree / "languages") ? read_folders(tree, {"languages/"}) : Sources{};
    };
    languages_ = read_languages();
    groups_.push_back({"the languages",
                       read_languages,
                       [this, tree](const Sources& files) { use_languages(tree, files); },
                       {languages_}});
}

void Watcher::use_languages(const Path& tree, const Sources& files) {
    for (const auto& [path, text] : files) {
        if (languages_[path] != text) {
            add_language(compile_language(tree, path_of(path)));
            languages_[path] = text;
            app_.frontend().restyle();
        }
    }
}

/// Reading the whole command line again gives just what a new launch would have.
void Watcher::retune() {
    const Tuning fresh = parse_command_line(arguments_, records_.back()).setup.tuning;
    app_.frontend().retune({std::exchange(tuning_, fresh), fresh});
}

void Watcher::poll(Time now) {
    if (last_poll_ && now - *last_poll_ < interval) {
        return;
    }
    last_poll_ = now;
    bool changed = false;
    std::string news;
    for (Group& group : groups_) {
        changed |= take_in(group, news);
    }
    if (changed) {
        // A mistake in one group may have been about another, such as a sound that was not there yet.
        for (Group& group : groups_) {
            if (!group.mistake.empty() && group.tried.failure.empty()) {
                try_to_use(group);
            }
        }
        app_.frontend().show_mistakes(mistakes(), news);
    }
}

std::vector<std::string> Watcher::mistakes() const {
    std::vector<std::string> texts;
    for (const Group& group : groups_) {
        if (!group.mistake.empty() && std::ranges::count(texts, group.mistake) == 0) {
            texts.push_back(group.mistake);
        }
    }
    return texts;
}

void Watcher::try_to_use(Group& group) {
    try {
        group.use(group.tried.files);
        group.mistake.clear();
    } catch (const std::runtime_error& failure) {
        group.mistake = failure.what();
    }
}

/// True if there was something new, whether right or wrong. If it was right, `news` says so.
bool Watcher::take_in(Group& group, std::string& news) {
    Reading reading;
    try {
        reading.files = group.read();
    } catch (const std::runtime_error& failure) {
        reading.failure = failure.what();
    }
    const bool is_first = group.tried == Reading{};
    // In the middle of a save a file may be short or gone, so it must read the same twice running.
    if (std::exchange(group.seen, reading) != reading || std::exchange(group.tried, reading) == reading) {
        return false;
    }
    group.mistake = reading.failure;
    if (reading.failure.empty()) {
        try_to_use(group);
    }
    if (!group.mistake.empty()) {
        report(group.mistake);
    } else if (!is_first) {
        news = "Reloaded " + group.name;
        report(news);
    }
    return true;
}

} // namespace kw
