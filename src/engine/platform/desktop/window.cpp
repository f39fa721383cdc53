#include "engine/platform/window.hpp"

#include "engine/core/embedded.hpp"
#include "engine/core/error.hpp"
#include "engine/platform/desktop/screensaver.hpp"
#include "engine/platform/desktop/window_placer.hpp"

#include <utility>

namespace kw {
namespace {

bool user_chose_driver() {
    const char* const name = SDL_getenv("SDL_VIDEODRIVER");
    return name != nullptr && *name != '\0';
}

constexpr std::string_view opengl = "OpenGL 3.3";

void ask_for_opengl() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
}

void give_icon([[maybe_unused]] SDL_Window* window) {
#ifndef __APPLE__ // There it would replace the bundle's sharper one.
    const std::string_view file = embedded("assets/icon.bmp");
    const Owned<SDL_Surface, SDL_FreeSurface> icon{
        SDL_LoadBMP_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1)};
    SDL_SetWindowIcon(window, icon.get());
#endif
}

} // namespace

Window::Window(const Display& display) : applied_{.vsync = !display.vsync} {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_APP_NAME", "Kirkwood");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    video_.emplace(SDL_INIT_VIDEO);
    if (!user_chose_driver() && driver_shows_nothing()) {
        throw Failure("there is no display to open a window on; 'kirkwood run' plays without one");
    }
    ask_for_opengl();
    open(WindowPlacer::first_bounds(display.placement, display.may_shrink),
         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, opengl);
    give_icon(window_.get());
    placer_ = std::make_shared<WindowPlacer>(window_.get(), display.placement, display.may_shrink);
    apply(display);
}

Window::Window() {
    // Nobody reads SDL's events here, so Ctrl+C must stay a signal.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#ifdef __linux__
    // Elsewhere there is no EGL for this driver, and a hidden window serves instead.
    if (!user_chose_driver()) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
#endif
    video_.emplace(SDL_INIT_VIDEO);
    ask_for_opengl();
    open({0, 0, 64, 64}, SDL_WINDOW_HIDDEN, opengl);
}

ScreenEvent Window::screen() const {
    return {.size = points(), .safe_max = points()};
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate >= 24 ? mode.refresh_rate : 60;
}

void Window::apply(const Display& display) {
    placer_->ask_for_fullscreen(display.fullscreen);
    placer_->ask_for_size(display.placement.size, display.may_shrink);
    if (std::exchange(applied_.vsync, display.vsync) != display.vsync) {
        SDL_GL_SetSwapInterval(display.vsync ? 1 : 0);
    }
    if (std::exchange(applied_.pointer, display.pointer) != display.pointer) {
        SDL_ShowCursor(display.pointer == Pointer::shown ? SDL_ENABLE : SDL_DISABLE);
        SDL_SetWindowMouseGrab(window_.get(), display.pointer == Pointer::confined ? SDL_TRUE : SDL_FALSE);
    }
    if (std::exchange(applied_.keeps_screen_awake, display.keeps_screen_awake) !=
        display.keeps_screen_awake) {
        hold_off_screensaver(window_.get(), display.keeps_screen_awake);
    }
}

std::optional<bool> Window::follow() {
    return placer_->follow();
}

Placement Window::as_left(const Placement& wanted) {
    return placer_->as_left(wanted);
}

Time Window::present(Time started, Time /*last_started*/) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0); // macOS swaps nothing otherwise.
    SDL_GL_SwapWindow(window_.get());

    // Without this wait a driver would queue up to three frames, and each is a frame of lag.
    constexpr GLuint64 one_second = 1'000'000'000;
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, one_second);
    glDeleteSync(fence);
    return wall_time() - started;
}

} // namespace kw
