#pragma once

#include "engine/platform/sdl.hpp"

#include <filesystem>
#include <random>

namespace kw::bench {

/// What the whole game needs in order to run without touching a player's files: a data folder of its own, and
/// with no display a window that shows nothing.
struct Sandbox {
    Sandbox() {
        if (SDL_getenv("DISPLAY") == nullptr) {
            SDL_setenv("SDL_VIDEODRIVER", "offscreen", 0);
        }
        std::filesystem::create_directory(folder);
    }
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    }

    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("kirkwood-bench-" + std::to_string(std::random_device{}()));
};

} // namespace kw::bench
