#include "ui/shell.hpp"

#include "draw/font.hpp"

namespace kw {

Shell::Shell(const Launch& launch, Time now)
    : launch_(launch), look_(read_look(launch.setup.tuning)), now_(now), live_(launch.setup, look_, now) {
    if (launch.skip_title) {
        start_run();
    }
}

void Shell::update(std::span<const InputEvent> events, Time now) {
    live_.begin_frame(now);
    for (const InputEvent& event : events) {
        advance(event.time);
        std::visit([this](const auto& what) { handle(what); }, event.what);
    }
    advance(now);
}

void Shell::advance(Time time) {
    now_ = std::max(now_, time);
    if (still()) {
        live_.wait_until(now_);
        return;
    }
    Run& run = live_.run;
    live_.play_until(now_, [&] {
        run.step(launch_.autopilot || screen_ == Screen::title ? run.pilot() : controls_.take());
    });
    if (screen_ == Screen::play && run.status().over) {
        show(Screen::game_over);
    }
}

void Shell::show(Screen screen) {
    screen_ = screen;
    shown_at_ = now_;
    controls_.release_all();
}

void Shell::start_run() {
    live_ = LiveRun{launch_.setup, look_, now_};
    if (!launch_.keep_seed) {
        launch_.setup.seed = scramble(launch_.setup.seed + 1) >> 11U;
    }
    show(Screen::play);
}

void Shell::handle(const KeyEvent& event) {
    const bool confirm = event.key == Key::space || event.key == Key::enter;
    if (event.down && (event.key == Key::f11 || (event.key == Key::enter && event.alt))) {
        launch_.fullscreen = !launch_.fullscreen;
    } else if (screen_ == Screen::play) {
        controls_.handle(event);
        if (event.down && event.key == Key::escape) {
            show(Screen::pause);
        }
    } else if (!event.down) {
        return;
    } else if (screen_ == Screen::pause) {
        if (confirm || event.key == Key::escape) {
            show(Screen::play);
        }
        done_ = event.key == Key::q;
    } else if (confirm && (screen_ == Screen::title || now_ - shown_at_ > std::chrono::seconds{1})) {
        start_run();
    } else if (event.key == Key::escape) {
        done_ = true;
    }
}

void Shell::handle(WindowEvent event) {
    if (event == WindowEvent::hidden || event == WindowEvent::shown) {
        hidden_ = event == WindowEvent::hidden;
    }
    if (screen_ == Screen::play && (hidden_ || (event == WindowEvent::focus_lost && !launch_.autopilot))) {
        show(Screen::pause);
    }
    done_ = done_ || event == WindowEvent::closed;
}

void Shell::draw(Frame& frame) const {
    live_.draw(frame);
    if (screen_ == Screen::play) {
        return;
    }
    frame.field.brightness = 0.35f;
    const auto write = [&](std::string_view text, float y, float size, Ink ink) {
        draw_text(frame.menu, text, {page_size.x / 2, y},
                  {size, {look_.palette[ink], 1 + size / 60}, Align::centre});
    };
    if (screen_ == Screen::title) {
        frame.hud.clear();
        write("KIRKWOOD", 160, 72, Ink::ship);
        write("Press Space to play", 290, 20, Ink::accent);
        write("Arrows or WASD: turn and thrust     Space: fire     H or Enter: hyperspace", 400, 13,
              Ink::text);
        write("Esc: pause     F11 or Alt+Enter: fullscreen", 430, 13, Ink::text);
    } else if (screen_ == Screen::pause) {
        write("PAUSED", 240, 40, Ink::text);
        write("Esc: resume     Q: quit", 320, 15, Ink::accent);
    } else {
        write("GAME OVER", 240, 40, Ink::text);
        write("Space: play again     Esc: quit", 320, 15, Ink::accent);
    }
}

Soundtrack Shell::take_sound() {
    Soundtrack& sound = live_.run.stage().sound;
    const Soundtrack heard = screen_ == Screen::title || still() ? Soundtrack{} : sound;
    sound.cues.clear();
    return heard;
}

Summary Shell::summary() const {
    return screen_ == Screen::title ? Run{launch_.setup}.summary() : live_.run.summary();
}

} // namespace kw
