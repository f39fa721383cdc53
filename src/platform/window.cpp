#include "platform/window.hpp"

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "platform/console.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kw {
namespace {

bool user_chose_driver() {
    const char* const name = SDL_getenv("SDL_VIDEODRIVER");
    return name != nullptr && *name != '\0';
}

/// With no display SDL falls back to a driver that shows nothing, and the game would run unseen.
bool driver_shows_nothing() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    const std::string_view name = driver == nullptr ? "dummy" : driver;
    return name == "offscreen" || name == "dummy" || name == "evdev";
}

/// A window larger than the screen would hide the very menu that could shrink it.
Size fitted(const Display& display, int screen) {
    const Size size = display.size;
    SDL_Rect room{};
    if (!display.may_shrink || driver_shows_nothing() || SDL_GetDisplayUsableBounds(screen, &room) != 0) {
        return size;
    }
    const Vec2 spare = Vec2{room.w, room.h} / Vec2{size};
    return glm::max(Size{Vec2{size} * std::min({1.0f, spare.x, spare.y})}, 1);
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

Window::Window(const Display& display)
    : applied_{.size = display.size, .vsync = !display.vsync, .may_shrink = display.may_shrink} {
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_APP_NAME", "Kirkwood");
    video_.emplace(SDL_INIT_VIDEO);
    if (!user_chose_driver() && driver_shows_nothing()) {
        throw Failure("there is no display to open a window on; 'kirkwood run' plays without one");
    }
    open(fitted(display, 0), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    give_icon(window_.get());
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

std::optional<Size> Window::dragged_size() const {
    Size size{};
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    const bool filling =
        (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0;
    return filling || size == fitted(applied_, SDL_GetWindowDisplayIndex(window_.get()))
               ? std::nullopt
               : std::optional{size};
}

void Window::apply(const Display& display) {
    SDL_Window* const window = window_.get();
    if (std::exchange(applied_.fullscreen, display.fullscreen) != display.fullscreen) {
        SDL_SetWindowFullscreen(window, display.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (!display.fullscreen && std::exchange(applied_.size, display.size) != display.size) {
        const int screen = SDL_GetWindowDisplayIndex(window);
        const Size size = fitted(display, screen);
        const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_MASK) | std::max(screen, 0);
        SDL_RestoreWindow(window);
        SDL_SetWindowSize(window, size.x, size.y);
        SDL_SetWindowPosition(window, centred, centred);
    }
    if (std::exchange(applied_.vsync, display.vsync) != display.vsync) {
        SDL_GL_SetSwapInterval(display.vsync ? 1 : 0);
    }
    if (std::exchange(applied_.pointer, display.pointer) != display.pointer) {
        SDL_ShowCursor(display.pointer ? SDL_ENABLE : SDL_DISABLE);
    }
}

void Window::present() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0); // macOS swaps nothing otherwise.
    SDL_GL_SwapWindow(window_.get());

    // Offscreen, a swap waits for nothing, and llvmpipe would pile up undrawn frames by the hundred.
    if (driver_.is_software()) {
        glFinish();
    }
}

} // namespace kw
