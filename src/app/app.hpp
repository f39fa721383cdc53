#pragma once

#include "app/options.hpp"
#include "engine/draw/governor.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/devices.hpp"
#include "engine/platform/speaker.hpp"
#include "engine/platform/window.hpp"
#include "game/frontend/frontend.hpp"

namespace kw {

/// Joins the front end to a window, a renderer, a speaker and the devices. It has no loop of its own:
/// whatever loop the platform has calls `frame`. See desktop_loop.cpp.
class App {
public:
    /// Settings from the command line hold for this launch only.
    App(const Options& options, const Launch& launch, Executor& executor);

    /// Takes the input so far, updates, and draws if there is anything new. It never sleeps. It may wait for
    /// the display to take the picture, and for up to 30 ms for a file that the player has just asked for.
    void frame(Time now);

    /// Takes in input between frames, which dates it more exactly. It is optional.
    void poll_input() { devices_.poll(); }

    /// Without this there is no sound. It takes a moment, so it is best called once there is a picture.
    void open_speaker();

    bool is_done() const { return frontend_.is_done(); }
    bool is_still() const { return frontend_.is_still(); }
    double frames_per_second() const;
    std::int64_t frames_drawn() const { return frames_drawn_; }
    const Frontend& frontend() const { return frontend_; }

    /// Saves the run and all else. Gives the notices that come too late for the window.
    std::vector<std::string> close();

    /// The frame that was drawn last.
    Image picture();

private:
    void show_frame();
    void serve(const Requests& requests);
    void remember_window();
    Display display() const;
    Quality quality() const;

    std::optional<Size> asked_size_;
    std::unique_ptr<Profile> profile_;
    Window window_;
    gl::Renderer renderer_;
    Governor governor_{window_.driver().default_quality()};
    Devices devices_;
    std::optional<Speaker> speaker_;
    Frame frame_;
    Frontend frontend_;
    std::int64_t frames_drawn_ = 0;
};

} // namespace kw
