// Where each input event goes: to the ship, to the menus, or to the game as a whole.
#include "engine/core/text.hpp"
#include "game/ui/replays.hpp"
#include "game/ui/shell.hpp"

#include <utility>

namespace kw {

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

/// Whether a press is one more in a burst that began before the results came.
bool Shell::is_hammering() {
    constexpr Time longest_gap = std::chrono::milliseconds{400};
    if (game_.now - std::exchange(last_press_, game_.now) > longest_gap) {
        hammering_ends_ = {};
    }
    return game_.now < hammering_ends_;
}

void Shell::handle(const ButtonEvent& event) {
    if (event.down) {
        game_.controls.notice(event);
        use(event.control.device, event.pad);
        if (handle_anywhere(event) || is_hammering()) {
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
    menus.let_go();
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
    if (event.right) {
        return;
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
    game_.controls.handle(event);
    game_.menus.point(event.position);
}

void Shell::handle(const WheelEvent& event) {
    const Control control = event.steps > 0 ? MouseButton::wheel_up : MouseButton::wheel_down;
    if (event.steps == 0) {
        return;
    }
    if (!game_.menus.is_open()) {
        handle(ButtonEvent{control, true});
        handle(ButtonEvent{control, false});
    } else if (!game_.menus.capture(control)) {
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

void Shell::handle(const UnknownPadEvent& event) {
    game_.profile.folder.report(fmt::format(
        "The buttons of {} are not known. To use it, put a line for it in {}. SDL's controllermap "
        "tool, or AntiMicroX, makes one.",
        quote(event.name), name_of(game_.profile.folder.path() / "gamecontrollerdb.txt")));
}

void Shell::handle(const LayoutEvent& event) {
    game_.prompts.learn(event);
    game_.menus.refresh();
}

void Shell::handle(const DropEvent& event) {
    watch_file(game_, path_of(event.path));
}

void Shell::handle(WindowEvent event) {
    if (event == WindowEvent::hidden || event == WindowEvent::shown) {
        hidden_ = event == WindowEvent::hidden;
    }
    if (event == WindowEvent::hidden || event == WindowEvent::focus_lost) {
        game_.controls.release_all();
        game_.menus.let_go();
        navigator_.release();
        if (!game_.launch.autopilot) {
            pause_run(game_);
        }
    }
    if (event == WindowEvent::made_fullscreen || event == WindowEvent::made_windowed) {
        Settings settings = game_.settings();
        settings.fullscreen = event == WindowEvent::made_fullscreen;
        change_settings(game_, settings);
    }
    game_.done |= event == WindowEvent::closed;
}

} // namespace kw
