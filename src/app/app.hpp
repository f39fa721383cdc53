#pragma once

#include "app/options.hpp"
#include "engine/draw/governor.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/devices.hpp"
#include "engine/platform/speaker.hpp"
#include "engine/platform/window.hpp"
#include "game/frontend/frontend.hpp"

namespace kw {

/// The folder that was asked for, or else this user's own. It is empty if the system has none.
std::optional<Path> data_folder_of(const Options& options);

/// What a command line or an address asks of the front end.
Launch launch_for(const Options& options);

/// Joins the front end to a window, a renderer, a speaker and the devices. It has no loop of its own:
/// whatever loop the platform has calls `frame`. See desktop/desktop_loop.cpp and browser/main.cpp.
class App {
public:
    /// Settings from the command line hold for this launch only.
    App(const Options& options, const Launch& launch, Executor& executor);

    /// Takes the input so far, updates, and draws if there is anything new. It never sleeps. It may wait for
    /// the display to take the picture, and for up to 30 ms for a file that the player has just asked for.
    /// It gives what is left for the platform's loop to do.
    PlatformTasks frame(Time now);

    void add_event(const InputEvent::What& what) { devices_.add(what); }
    void watch(Replay replay) { frontend_.watch(std::move(replay)); }

    /// Makes the renderer again, after a GL context was lost and has come back empty.
    void renew_renderer();

    /// Throws Failure, and keeps the old ones, if any is wrong.
    void use_shaders(Sources shaders);

    /// Takes in input between frames, which dates it more exactly. It is optional.
    void poll_input() { devices_.poll(); }

    /// Without this there is no sound. It takes a moment, so it is best called once there is a picture.
    void open_speaker() { speaker_.emplace(); }

    bool is_done() const { return frontend_.is_done(); }
    bool is_still() const { return frontend_.is_still(); }
    double frames_per_second() const;
    Quality quality() const;
    Sharpness sharpness() const;
    std::int64_t frames_drawn() const { return frames_drawn_; }
    const Frontend& frontend() const { return frontend_; }
    Frontend& frontend() { return frontend_; }
    Speaker& speaker() { return speaker_.value(); }
    const Window& window() const { return window_; }
    Profile& profile() { return *profile_; }

    /// Saves the run and all else. Gives the notices that come too late for the window.
    std::vector<std::string> close();

    /// The frame that was drawn last. It has the detail that a busy moment took away.
    Image picture();

private:
    Time end_part(FramePart part); ///< Notes how long the part took, and returns the time now.
    void show_frame(Time began);
    std::optional<Quality> chosen_quality() const; ///< Empty if it is automatic.
    const DetailGovernor* detail() const; ///< Null unless it has a say. A still picture has all its detail.
    void serve(const Requests& requests);
    void remember_window();
    Display display() const;

    std::optional<Size> asked_size_;
    std::unique_ptr<Profile> profile_;
    Window window_;
    std::optional<gl::Renderer> renderer_{std::in_place};
    QualityGovernor governor_{window_.driver().default_quality()};
    /// It takes that one's place where it can.
    std::optional<DetailGovernor> detail_{
        window_.driver().stretches_quickly() ? std::optional{DetailGovernor{}} : std::nullopt};
    Devices devices_;
    std::optional<Speaker> speaker_;
    Frame frame_;
    ScreenEvent screen_;
    std::optional<Time> last_started_; ///< When the last frame was rendered; empty if it drew nothing.
    Time part_started_{};
    Frontend frontend_;
    std::int64_t frames_drawn_ = 0;
};

} // namespace kw
