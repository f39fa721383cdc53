#pragma once

#include "input/controls.hpp"
#include "play/live_run.hpp"

#include <span>

namespace kw {

/// What the command line asks of the game.
struct Launch {
    Setup setup{};
    bool keep_seed = false; ///< Every run has the setup's seed, not only the first.
    bool skip_title = false;
    bool autopilot = false;
    bool fullscreen = false;
};

/// The whole game but for the machine: input and time go in, and frames and sound come out.
class Shell {
public:
    enum class Screen : std::uint8_t { title, play, pause, game_over };

    Shell(const Launch& launch, Time now);

    /// The one way in. Each event takes effect at its own time, so the frame rate changes nothing.
    void update(std::span<const InputEvent> events, Time now);

    void draw(Frame& frame) const;
    Soundtrack take_sound();

    /// Nothing will move until there is input, so there is no need to draw.
    bool still() const { return screen_ == Screen::pause || hidden_; }
    bool hidden() const { return hidden_; }
    bool fullscreen() const { return launch_.fullscreen; }
    bool done() const { return done_; }
    Screen screen() const { return screen_; }
    Summary summary() const;

private:
    void advance(Time time);
    void handle(const KeyEvent& event);
    void handle(WindowEvent event);
    void show(Screen screen);
    void start_run();

    Launch launch_;
    Look look_;
    Time now_;
    Time shown_at_{};
    Screen screen_ = Screen::title;
    LiveRun live_;
    Controls controls_;
    bool hidden_ = false;
    bool done_ = false;
};

} // namespace kw
