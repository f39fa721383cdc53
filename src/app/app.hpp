#pragma once

#include "app/options.hpp"
#include "app/reports.hpp"
#include "engine/core/thread_executor.hpp"
#include "engine/draw/governor.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/devices.hpp"
#include "engine/platform/speaker.hpp"
#include "engine/platform/window.hpp"
#include "game/ui/shell.hpp"

namespace kw {

/// The machine round the game: window, renderer, speaker and devices, and the loop that joins them.
class App {
public:
    /// Settings from the command line hold for this launch only.
    App(const Options& options, const Launch& launch);

    /// The main loop. It ends when the player quits, or after `limit`.
    FrameCount run(std::optional<Time> limit);

    /// Saves the run and all else. Gives the notices that come too late for the window.
    std::vector<std::string> close();

    /// The frame that was drawn last.
    Image picture();

    const Shell& shell() const { return shell_; }

private:
    void show_frame();
    void serve(const Requests& requests);
    void remember_window();
    Display display() const;
    Quality quality() const;
    double frame_rate() const;

    std::optional<Size> asked_size_;
    ThreadExecutor executor_;
    std::unique_ptr<Profile> profile_;
    Window window_;
    gl::Renderer renderer_;
    Governor governor_{window_.driver().default_quality()};
    Devices devices_;
    std::optional<Speaker> speaker_;
    Frame frame_;
    Shell shell_;
};

} // namespace kw
