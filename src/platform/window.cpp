#include "platform/window.hpp"

#include "core/error.hpp"
#include "platform/console.hpp"

#include <fmt/core.h>

namespace kw {
namespace {

bool user_chose_driver() {
    const char* const name = SDL_getenv("SDL_VIDEODRIVER");
    return name != nullptr && *name != '\0';
}

/// With no display SDL falls back to a driver that shows nothing, and the game would run unseen.
bool driver_shows_nothing() {
    const std::string_view name = SDL_GetCurrentVideoDriver();
    return name == "offscreen" || name == "dummy" || name == "evdev";
}

} // namespace

Window::Window(Size size) {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_APP_NAME", "Kirkwood");
    video_.emplace(SDL_INIT_VIDEO);
    if (!user_chose_driver() && (!video_->running() || driver_shows_nothing())) {
        throw Failure("there is no display to open a window on; 'kirkwood run' plays without one");
    }
    open(size, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_GL_SetSwapInterval(1);
    SDL_ShowCursor(SDL_DISABLE);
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
    open({64, 64}, SDL_WINDOW_HIDDEN);
}

void Window::open(Size size, Uint32 flags) {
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
        window_.reset(SDL_CreateWindow("Kirkwood", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                       size.y, flags | SDL_WINDOW_OPENGL));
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

void Window::set_fullscreen(bool fullscreen) {
    if (std::exchange(fullscreen_, fullscreen) != fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::present() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0); // macOS swaps nothing otherwise.
    SDL_GL_SwapWindow(window_.get());
}

} // namespace kw
