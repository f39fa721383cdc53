#pragma once

#include "engine/gl/driver.hpp"
#include "engine/gl/surface.hpp"
#include "engine/platform/window_placer.hpp"

#include <optional>

namespace kw {

enum class Pointer : std::uint8_t { shown, hidden, confined };

/// How the window should be.
struct Display {
    Placement placement{};
    bool may_shrink = true; ///< To fit the screen.
    bool fullscreen = false;
    bool vsync = true;
    Pointer pointer = Pointer::shown;
    bool keeps_screen_awake = false;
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

    bool has_focus() const;

    /// Acts only on what differs from last time.
    void apply(const Display& display);
    WindowPlacer& placer() { return *placer_; }

    /// Shows the frame that has been drawn, and waits until the GPU has finished it. A driver would
    /// otherwise queue up to three, and each is a frame of lag.
    void present();

private:
    void open(const SDL_Rect& bounds, Uint32 flags);

    std::optional<Subsystem> video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<void, SDL_GL_DeleteContext> context_;
    gl::Driver driver_;
    std::optional<WindowPlacer> placer_;
    Display applied_;
};

} // namespace kw
