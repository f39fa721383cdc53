#include "platform/sdl.hpp"

#include "platform/console.hpp"

namespace kw {
namespace {

bool start(Uint32 flag) {
    const QuietStderr quiet;
    SDL_SetMainReady();
    return SDL_InitSubSystem(flag) == 0;
}

} // namespace

Subsystem::Subsystem(Uint32 flag) : flag_(flag), running_(start(flag)) {}

Subsystem::~Subsystem() {
    if (running_) {
        SDL_QuitSubSystem(flag_);
    }
}

std::optional<std::string> preference_folder() {
    const Owned<char, SDL_free> path{SDL_GetPrefPath("", "kirkwood")};
    return path ? std::optional<std::string>{path.get()} : std::nullopt;
}

Time wall_time() {
    // In two parts, since the count times a billion would overflow.
    const Uint64 count = SDL_GetPerformanceCounter();
    const Uint64 rate = SDL_GetPerformanceFrequency();
    return std::chrono::seconds{count / rate} + Time{count % rate * 1'000'000'000 / rate};
}

} // namespace kw
