#include "engine/audio/files/built_in.hpp"

#include "engine/audio/files/recipes.hpp"
#include "engine/audio/files/tracks.hpp"
#include "engine/core/embedded.hpp"

namespace kw {

SoundLibrary built_in_sounds() {
    constexpr std::string_view instruments_path = "assets/music/instruments.toml";
    SoundLibrary library;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with("assets/sounds/") && file.path.ends_with(".toml")) {
            for (Recipe& recipe : parse_recipes(file.contents, file.path)) {
                library.sounds.push_back({std::move(recipe)});
            }
        }
    }
    const Instruments instruments = parse_instruments(embedded(instruments_path), instruments_path);
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with("assets/music/") && file.path.ends_with(".toml") &&
            file.path != instruments_path) {
            library.tracks.push_back(parse_track(file.contents, file.path, instruments, library.sounds));
        }
    }
    return library;
}

} // namespace kw
