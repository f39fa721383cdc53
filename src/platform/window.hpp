#pragma once

#include "gl/driver.hpp"
#include "gl/surface.hpp"
#include "platform/sdl.hpp"

#include <optional>

namespace kw {

/// How the window should be. The size is for when it is not fullscreen.
struct Display {
    Size size{};
    bool fullscreen = false;
    bool vsync = true;
    bool pointer = true;
    bool may_shrink = true; ///< To fit the screen.
};

/// An SDL window with a current OpenGL 3.3 core context. Throws Failure if there can be none.
class Window {
public:
    /// A window to play in.
    explicit Window(const Display& display);

    /// A context with nothing to see, for pictures. On Linux it needs no display.
    Window();

    const gl::Driver& driver() const { return driver_; }

    /// In pixels, which on a high-DPI screen are more than the window's own units.
    gl::Surface surface() const;

    int refresh_rate() const;

    /// The window's size, if the player has dragged it to another than was asked for.
    std::optional<Size> dragged_size() const;

    /// Acts only on what differs from last time, so a size that the player dragged out stays.
    void apply(const Display& display);

    void present();

private:
    void open(Size size, Uint32 flags);

    std::optional<Subsystem> video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<void, SDL_GL_DeleteContext> context_;
    gl::Driver driver_;
    Display applied_;
};

} // namespace kw
