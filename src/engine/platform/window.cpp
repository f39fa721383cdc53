#include "engine/platform/window.hpp"

#include "engine/core/error.hpp"
#include "engine/platform/console.hpp"

#include <fmt/format.h>

namespace kw {

void Window::open(const SDL_Rect& bounds, Uint32 flags, std::string_view api) {
    if (!video_->running()) {
        throw Failure(fmt::format("cannot start SDL's video: {}", SDL_GetError()));
    }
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
        throw Failure(fmt::format("{} is needed, but is not available: {}", api, SDL_GetError()));
    }
    driver_ = gl::load_driver();
}

gl::Surface Window::surface() const {
    Size size{};
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return {0, glm::max(size, 1)};
}

Size Window::points() const {
    Size size{};
    SDL_GetWindowSize(window_.get(), &size.x, &size.y);
    return glm::max(size, 1);
}

bool Window::has_focus() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

} // namespace kw
