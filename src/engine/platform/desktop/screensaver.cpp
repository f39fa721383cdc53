#include "engine/platform/desktop/screensaver.hpp"

#ifdef __linux__
#undef SDL_VIDEO_DRIVER_X11 // Or this header brings in Xlib, whose macros take names such as Status.
#include <SDL_syswm.h>

#include <cstring>
#endif

namespace kw {
namespace {

/// On a desktop with no D-Bus service for the screensaver, SDL suspends X11's own and never resumes it.
void resume_x11_screensaver([[maybe_unused]] SDL_Window* window) {
#ifdef __linux__
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) {
        return;
    }
    void* display = nullptr;
    std::memcpy(&display, &info.info, sizeof display); // The first field for X11.
    // It stays loaded, since Xlib calls back into it as the display closes.
    static void* const library = SDL_LoadObject("libXss.so.1");
    if (void* const suspend =
            library == nullptr ? nullptr : SDL_LoadFunction(library, "XScreenSaverSuspend")) {
        reinterpret_cast<void (*)(void*, int)>(suspend)(display, 0);
    }
#endif
}

} // namespace

void hold_off_screensaver(SDL_Window* window, bool hold) {
    if (hold) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
        resume_x11_screensaver(window);
    }
}

} // namespace kw
