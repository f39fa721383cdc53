#include "engine/platform/sdl.hpp"

#include "engine/core/text.hpp"
#include "engine/platform/console.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>

namespace kw {
Subsystem::Subsystem(Uint32 flag) : flag_(flag) {
    const QuietStderr quiet;
    SDL_SetMainReady();
    running_ = SDL_InitSubSystem(flag) == 0;
}

Subsystem::~Subsystem() {
    if (running_) {
        SDL_QuitSubSystem(flag_);
    }
}

bool driver_shows_nothing() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    const std::string_view name = driver == nullptr ? "dummy" : driver;
    return name == "offscreen" || name == "dummy" || name == "evdev";
}

std::optional<std::string> preference_folder() {
#if defined(_WIN32) || defined(__APPLE__)
    const Owned<char, SDL_free> path{SDL_GetPrefPath("", "kirkwood")};
    return path ? std::optional<std::string>{path.get()} : std::nullopt;
#else
    // The XDG rules say to ignore a variable that is empty or relative, which SDL does not.
    for (const auto& [variable, below] : {std::pair{"XDG_DATA_HOME", ""}, {"HOME", "/.local/share"}}) {
        if (const char* const value = std::getenv(variable); value != nullptr && *value == '/') {
            const std::string folder = std::string{value} + below + "/kirkwood";
            std::filesystem::path made;
            for (const std::filesystem::path& part : std::filesystem::path{folder}) {
                mkdir((made /= part).c_str(), S_IRWXU);
            }
            return folder;
        }
    }
    return std::nullopt;
#endif
}

std::string program_folder() {
    const Owned<char, SDL_free> path{SDL_GetBasePath()};
    return path ? path.get() : "";
}

std::vector<std::string> system_languages() {
#ifdef __linux__
    // SDL puts LANG first. A desktop that sets one of these means LANG only for dates and numbers.
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES"}) {
        if (const char* list = SDL_getenv(variable); list != nullptr && *list != '\0') {
            const std::vector<std::string_view> names = split(list, ":");
            return {names.begin(), names.end()};
        }
    }
#endif
    const Owned<SDL_Locale, SDL_free> locales{SDL_GetPreferredLocales()};
    std::vector<std::string> names;
    for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr; ++each) {
        names.push_back(each->country == nullptr ? each->language
                                                 : std::string{each->language} + "_" + each->country);
    }
    return names;
}

void nap(Time time) {
    SDL_Delay(std::max(Uint32{1},
                       static_cast<Uint32>(std::chrono::floor<std::chrono::milliseconds>(time).count())));
}

Time wall_time() {
    // In two parts, since the count times a billion would overflow.
    const Uint64 count = SDL_GetPerformanceCounter();
    const Uint64 rate = SDL_GetPerformanceFrequency();
    return std::chrono::seconds{count / rate} + Time{count % rate * 1'000'000'000 / rate};
}

} // namespace kw
