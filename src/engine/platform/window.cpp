#include "engine/platform/window.hpp"

#include "engine/core/embedded.hpp"
#include "engine/core/error.hpp"
#include "engine/platform/console.hpp"
#include "engine/platform/screensaver.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kw {
namespace {

bool user_chose_driver() {
    const char* const name = SDL_getenv("SDL_VIDEODRIVER");
    return name != nullptr && *name != '\0';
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
    open(WindowPlacer::first_bounds(display.placement, display.may_shrink),
         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    give_icon(window_.get());
    placer_.emplace(window_.get(), display.placement, display.may_shrink);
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
    open({0, 0, 64, 64}, SDL_WINDOW_HIDDEN);
}

void Window::open(const SDL_Rect& bounds, Uint32 flags) {
    if (!video_->running()) {
        throw Failure(fmt::format("cannot start SDL's video: {}", SDL_GetError()));
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    {
        const QuietStderr quiet;
        window_.reset(
            SDL_CreateWindow("Kirkwood", bounds.x, bounds.y, bounds.w, bounds.h, flags | SDL_WINDOW_OPENGL));
        context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    }
    if (!context_) {
        throw Failure(fmt::format("OpenGL 3.3 is needed, but is not available: {}", SDL_GetError()));
    }
    driver_ = gl::load_driver();
}

gl::Surface Window::surface() const {
    Size size{};
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return {0, glm::max(size, 1)};
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate >= 24 ? mode.refresh_rate : 60;
}

bool Window::has_focus() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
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

void Window::present() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0); // macOS swaps nothing otherwise.
    SDL_GL_SwapWindow(window_.get());

    constexpr GLuint64 one_second = 1'000'000'000;
    GLsync fence = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glClientWaitSync(fence, GL_SYNC_FLUSH_COMMANDS_BIT, one_second);
    glDeleteSync(fence);
}

} // namespace kw
