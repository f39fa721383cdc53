#include "app/desktop/watcher.hpp"

#include "app/desktop/command_line.hpp"
#include "engine/audio/files/built_in.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/console.hpp"

namespace kw {
namespace {

constexpr std::size_t largest_source = std::size_t{1} << 20U;

/// An editor's backups and lock files have other endings, or start with a dot.
bool is_source(const Path& path) {
    const Path ending = path.extension();
    return (ending == ".vert" || ending == ".frag" || ending == ".toml") &&
           !name_of(path.filename()).starts_with('.');
}

Sources read_folders(const Path& tree, std::initializer_list<std::string_view> folders) {
    Sources files;
    for (const std::string_view folder : folders) {
        for (const auto& entry : std::filesystem::directory_iterator{tree / folder}) {
            if (is_source(entry) && entry.is_regular_file()) {
                files.emplace(std::string{folder} + name_of(entry.path().filename()),
                              read_file(entry, largest_source));
            }
        }
    }
    return files;
}

Sources decoded(Sources files) {
    for (auto& [path, text] : files) {
        try {
            text = decode_text(std::move(text));
        } catch (const Failure& failure) {
            throw Failure(path + ": " + failure.what());
        }
    }
    return files;
}

/// The game asks for sounds by name, so one that has been renamed would only fall silent.
SoundLibrary whole_library(const Sources& files) {
    SoundLibrary library = read_sounds(decoded(files));
    const SoundLibrary built_in = built_in_sounds();
    for (const Sound& sound : built_in.sounds) {
        if (std::ranges::none_of(library.sounds,
                                 [&](const Sound& each) { return each.recipe.name == sound.recipe.name; })) {
            throw Failure("assets/sounds no longer has the sound " + quote(sound.recipe.name));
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

Watcher::Watcher(App& app, const Options& options, const std::optional<Path>& source_tree) : app_(app) {
    if (const std::optional<Path>& file = options.tuning_file) {
        // Reading the whole command line again gives just what a new launch would have.
        const auto retune = [&app, arguments = options.arguments,
                             tuning = options.setup.tuning](const Sources& /*files*/) mutable {
            const Tuning fresh = parse_command_line(arguments).setup.tuning;
            app.frontend().retune({std::exchange(tuning, fresh), fresh});
        };
        groups_.push_back({name_of(*file),
                           [file] {
                               return Sources{{name_of(*file), read_file(*file, largest_source)}};
                           },
                           retune});
    }
    if (const std::optional<Path>& tree = source_tree) {
        groups_.push_back({"the shaders",
                           [tree] { return read_folders(*tree, {"shaders/"}); },
                           [&app](const Sources& files) { app.use_shaders(decoded(files)); },
                           {embedded_in({"shaders/"})}});
        groups_.push_back(
            {"the sounds and music",
             [tree] {
                 return read_folders(*tree, {"assets/sounds/", "assets/music/"});
             },
             [&app](const Sources& files) { app.speaker().change_sounds(whole_library(files)); },
             {embedded_in({"assets/sounds/", "assets/music/"})}});
    } else {
        report("--watch finds no source tree, so shaders, sounds and music are not watched");
    }
}

void Watcher::poll(Time now) {
    if (last_poll_ && now - *last_poll_ < interval) {
        return;
    }
    last_poll_ = now;
    bool changed = false;
    for (Group& group : groups_) {
        changed |= take_in(group);
    }
    if (changed) {
        app_.frontend().show_mistakes(mistakes());
    }
}

std::vector<std::string> Watcher::mistakes() const {
    std::vector<std::string> texts;
    for (const Group& group : groups_) {
        if (!group.mistake.empty()) {
            texts.push_back(group.mistake);
        }
    }
    return texts;
}

/// True if there was something new, whether right or wrong.
bool Watcher::take_in(Group& group) {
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
    try {
        if (reading.failure.empty()) {
            group.use(reading.files);
        }
    } catch (const std::runtime_error& failure) {
        group.mistake = failure.what();
    }
    if (!group.mistake.empty()) {
        report(group.mistake);
    } else if (!is_first) {
        app_.profile().folder.report("Reloaded " + group.name);
    }
    return true;
}

} // namespace kw
