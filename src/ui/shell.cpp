#include "ui/shell.hpp"

#include "ui/layout.hpp"
#include "ui/styling.hpp"

#include <utility>

namespace kw {
namespace {

/// Long enough to watch the wreck, and for a thumb to stop hammering on fire.
constexpr Time results_delay = std::chrono::milliseconds{2200};

Game new_game(const Launch& launch, Profile& profile, Time now) {
    const Look look = styled(read_look(launch.setup.tuning), profile.settings());

    // A seed of its own, or the title would give away the player's first wave.
    const Setup attract{.seed = ~launch.setup.seed, .tuning = launch.setup.tuning};
    return {launch, profile, now, look, LiveRun{attract, look, now}};
}

} // namespace

Shell::Shell(const Launch& launch, Profile& profile, Time now) : game_(new_game(launch, profile, now)) {
    if (launch.skip_title) {
        start_run(game_, {launch.setup.mode, launch.setup.players});
    } else {
        show_title(game_);
    }
}

Requests Shell::update(std::span<const InputEvent> events, Time now) {
    frame_graph_.note(now - game_.now);
    changed_ = !events.empty() || !still();
    live().begin_frame(now);
    for (const InputEvent& event : events) {
        advance(event.time);
        std::visit([this](const auto& what) { handle(what); }, event.what);
    }
    advance(now);
    if (const auto move = navigator_.repeat(now); move && game_.menus.is_open()) {
        game_.menus.move(*move);
        changed_ = true;
    }

    Requests requests{.sound = take_sound(),
                      .screenshot = std::exchange(screenshot_, false),
                      .notices = game_.profile.folder.take_notices()};
    if (game_.play) {
        requests.rumbles = std::exchange(game_.play->rumbles, {});
    }
    for (const std::string& notice : requests.notices) {
        game_.notices.add(notice);
    }
    changed_ |= game_.notices.update(now);
    return requests;
}

LiveRun& Shell::live() {
    return game_.play ? game_.play->live : game_.attract;
}

bool Shell::still() const {
    // Behind the results, the field of a finished game drifts on.
    return hidden_ || (game_.play && game_.menus.is_open() && !game_.play->live.run.mode().status().over);
}

void Shell::advance(Time time) {
    game_.now = std::max(game_.now, time);
    live().run.stage().effects.look = game_.look;
    if (still()) {
        live().wait_until(game_.now);
    } else if (game_.play) {
        advance_play(*game_.play);
    } else {
        Run& run = game_.attract.run;
        game_.attract.play_until(game_.now, 1, [&] { run.step(run.pilot()); });
        if (run.status().over) {
            game_.attract =
                LiveRun{{.seed = run.setup().seed + 1, .tuning = run.setup().tuning}, game_.look, game_.now};
        }
    }
}

void Shell::advance_play(Play& play) {
    play.live.play_until(game_.now, game_.settings().game_speed,
                         [&] { fly(play, game_.controls, game_.settings()); });
    if (game_.settings().show_controls && play.players() == 1 && play.all_tried()) {
        Settings settings = game_.settings();
        settings.show_controls = false;
        change_settings(game_, settings);
    }
    if (!play.ended && play.live.run.status().over) {
        end_run(game_);
    }
    if (play.ended && !play.results_shown && game_.now - *play.ended >= results_delay) {
        show_results(game_);
    }
}

void Shell::use(Device device, PadId pad) {
    if (game_.prompts.use(device, pad)) {
        game_.menus.refresh();
    }
}

bool Shell::handle_anywhere(const ButtonEvent& event) {
    if (event.control == Key::f12) {
        screenshot_ = true;
        return true;
    }
    if (event.control == Key::f11 ||
        (event.alt && (event.control == Key::enter || event.control == Key::keypad_enter))) {
        Settings settings = game_.settings();
        settings.fullscreen = !settings.fullscreen;
        change_settings(game_, settings);
        return true;
    }
    return false;
}

bool Shell::asks_for_pause(const ButtonEvent& event) const {
    const auto pauses = [&](std::size_t player) {
        return game_.controls.role_of(event, player, game_.settings().bindings) == Role::pause;
    };
    return event.down &&
           (event.control == Key::escape || event.control == PadButton::start || pauses(0) || pauses(1));
}

void Shell::handle(const ButtonEvent& event) {
    if (event.down) {
        use(event.control.device, event.pad);
        if (handle_anywhere(event)) {
            return;
        }
    }
    if (game_.menus.is_open()) {
        handle_in_menus(event);
    } else if (!asks_for_pause(event)) {
        game_.controls.handle(event);
    } else if (game_.play->ended) {
        show_results(game_);
    } else {
        pause_run(game_);
    }
    if (!game_.menus.is_open()) {
        navigator_.release();
    }
}

void Shell::handle_in_menus(const ButtonEvent& event) {
    Menus& menus = game_.menus;
    if (event.down && menus.capture(event.control)) {
        return;
    }
    const std::optional<Move> move = navigator_.handle(event, game_.now, menus.typing());
    const bool click = event.down && event.control == MouseButton::left;

    // A key that is held through a pause still flies the ship afterwards, unless it closed the menu.
    if (!click && move != Move::confirm && move != Move::back) {
        game_.controls.handle(event);
    }
    if (click) {
        menus.click();
    } else if (move) {
        menus.move(*move);
    } else if (game_.play && !game_.play->ended && menus.depth() == 1 && asks_for_pause(event)) {
        resume_run(game_);
    }
}

void Shell::handle(const StickEvent& event) {
    game_.controls.handle(event);
    if (glm::length(event.position) > 0.6f) {
        use(Device::pad, event.pad);
    }
    if (const auto move = navigator_.handle(event, game_.now); !game_.menus.is_open()) {
        navigator_.release();
    } else if (move) {
        game_.menus.move(*move);
    }
}

void Shell::handle(const PointerEvent& event) {
    if (game_.menus.is_open()) {
        use(Device::mouse);
    }
    game_.menus.point(event.position);
}

void Shell::handle(const WheelEvent& event) {
    if (game_.menus.is_open()) {
        game_.menus.turn_wheel(event.steps);
    }
}

void Shell::handle(const TextEvent& event) {
    game_.menus.type(event.character);
}

void Shell::handle(const PadEvent& event) {
    if (!event.connected) {
        // Losing a spare pad is no reason to stop the game.
        if (game_.controls.pad_of(0) == event.pad || game_.controls.pad_of(1) == event.pad) {
            pause_run(game_);
            game_.notices.add("A pad was disconnected.");
        }
        navigator_.release();
        use(Device::keyboard);
    }
    game_.controls.handle(event);
    game_.prompts.learn(event);
}

void Shell::handle(const LayoutEvent& event) {
    game_.prompts.learn(event);
    game_.menus.refresh();
}

void Shell::handle(WindowEvent event) {
    if (event == WindowEvent::hidden || event == WindowEvent::shown) {
        hidden_ = event == WindowEvent::hidden;
    }
    if (event == WindowEvent::hidden || event == WindowEvent::focus_lost) {
        game_.controls.release_all();
        navigator_.release();
        if (!game_.launch.autopilot) {
            pause_run(game_);
        }
    }
    game_.done |= event == WindowEvent::closed;
}

Soundtrack Shell::take_sound() {
    Soundtrack heard = std::exchange(game_.menus.sound, {});
    Soundtrack& field = live().run.stage().sound;
    if (game_.play) { // The attract game is silent.
        for (const Cue& cue : field.cues) {
            heard.play(cue);
        }
        heard.loops = still() ? decltype(field.loops){} : field.loops;
    }
    field.cues.clear();

    const Settings& settings = game_.settings();
    for (const std::span<Cue> cues : {std::span<Cue>{heard.cues}, std::span<Cue>{heard.loops}}) {
        for (Cue& cue : cues) {
            // Squared, since the ear hears even steps in the square as more even.
            const float volume =
                settings.master_volume *
                (cue.bus == Bus::heartbeat ? settings.heartbeat_volume : settings.effects_volume);
            cue.volume *= volume * volume;
        }
    }
    return heard;
}

void Shell::draw(Frame& frame) const {
    const Palette& palette = game_.look.palette;
    if (game_.play) {
        draw_play(*game_.play, frame);
    } else {
        game_.attract.draw(frame);
    }
    if (game_.menus.is_open()) {
        draw_menus(game_.menus, frame);
        draw_caption(frame.menu,
                     Label{"{}: select      {}: back", game_.prompts.confirm(), game_.prompts.back()},
                     {page_size.x / 2, page_size.y - 17}, palette[Ink::faint]);
    } else {
        draw_play_prompts(*game_.play, game_.controls, game_.prompts, game_.settings(), frame.menu);
    }
    game_.notices.draw(frame.overlay, palette);
    if (game_.settings().frame_times) {
        frame_graph_.draw(frame.overlay, palette);
    }
}

Summary Shell::summary() const {
    return game_.play ? game_.play->live.run.summary() : Run{game_.launch.setup}.summary();
}

} // namespace kw
