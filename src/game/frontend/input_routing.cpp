// Where each input event goes: to the ships, to the top screen, or to the game as a whole.
#include "engine/core/text.hpp"
#include "game/frontend/frontend.hpp"
#include <utility>

namespace kw {

void Frontend::send(Input input) {
    input.pointer = pointer_ / look_.text_size;
    apply(top().handle(input));
}

void Frontend::use(Device device, PadId pad) {
    if (prompts_.use(device, pad) && menu() != nullptr) {
        top().refresh();
    }
}

void Frontend::set_fullscreen(bool fullscreen) {
    Settings settings = profile_.settings();
    settings.fullscreen = fullscreen;
    profile_.change_settings(settings);
}

bool Frontend::is_bound(const ButtonEvent& event) const {
    const Bindings& bindings = profile_.settings().bindings;
    return controls_.role_of(event, 0, bindings) || controls_.role_of(event, 1, bindings);
}

bool Frontend::handle_anywhere(const ButtonEvent& event) {
    if (event.control == Key::f12) {
        requests_.errands.screenshot = true;
        return true;
    }
    if (event.control == Key::f11 ||
        (event.alt && (event.control == Key::enter || event.control == Key::keypad_enter))) {
        set_fullscreen(!profile_.settings().fullscreen);
        return true;
    }
    if (event.control == Inspector::key && top().traits().inspectable && !is_bound(event)) {
        inspector_.toggle();
        return true;
    }
    return false;
}

void Frontend::handle(const ButtonEvent& event) {
    if (event.down) {
        focused_ = true;
        controls_.notice(event);
        use(event.control.device, event.pad);
        if (handle_anywhere(event)) {
            return;
        }
    }
    const bool flies = top().traits().controls_ships;
    const std::optional<Move> move = flies ? std::nullopt : navigator_.handle(event, now_, takes_text());

    // A key that is held through a pause still flies the ship afterwards, unless it closed the menu.
    const bool clicks = event.down && event.control == MouseButton::left;
    if (flies || (!clicks && move != Move::confirm && move != Move::back)) {
        controls_.handle(event);
    }
    send({.event = event, .move = move, .bound = is_bound(event)});
}

void Frontend::handle(const StickEvent& event) {
    controls_.handle(event);
    if (glm::length(event.position) > 0.6f) {
        use(Device::pad, event.pad);
    }
    if (event.right) {
        return;
    }
    // The navigator follows the stick in flight too, so that one that is still tilted does not move a new
    // menu.
    if (const auto move = navigator_.handle(event, now_); top().traits().controls_ships) {
        navigator_.release();
    } else if (move) {
        send({.move = move});
    }
}

void Frontend::handle(const PointerEvent& event) {
    if (menu() != nullptr) {
        use(Device::mouse);
    }
    controls_.handle(event);
    pointer_ = event.position;
    send({event});
}

void Frontend::handle(const TouchEvent& event) {
    focused_ = true;
    use(Device::touch);

    // If the first touch makes a small menu grow, the finger is no longer on what it was meant for.
    if (!std::exchange(touched_, true) && fit_to_fingers() && look_.finger > 30 && menu() != nullptr) {
        return;
    }
    pointer_ = Camera{}.from_pixels(event.position, Size{screen_.size});
    send({event});
}

void Frontend::handle(const ScreenEvent& event) {
    const bool was_for_fingers = std::exchange(screen_, event).for_fingers;
    if (event.for_fingers && !was_for_fingers) {
        use(Device::touch);
    }
    if (touched_ || event.for_fingers || was_for_fingers) {
        fit_to_fingers();
    }
}

void Frontend::handle(const WheelEvent& event) {
    if (event.steps != 0 && top().traits().controls_ships) {
        handle(ButtonEvent{event.control(), true});
        handle(ButtonEvent{event.control(), false});
    } else if (event.steps != 0) {
        send({event});
    }
}

void Frontend::handle(const TextEvent& event) {
    send({event});
}

void Frontend::handle(const PadEvent& event) {
    if (!event.connected) {
        // Losing a spare pad is no reason to stop the game.
        if (controls_.pad_of(0) == event.pad || controls_.pad_of(1) == event.pad) {
            apply(top().interrupt(Screen::Interruption::player_away));
            notices_.add("A pad was disconnected.");
        }
        navigator_.release();
        use(Device::keyboard);
    }
    controls_.handle(event);
    prompts_.learn(event);
}

void Frontend::handle(const UnknownPadEvent& event) {
    profile_.folder.report(
        fmt::format("The buttons of {} are not known. To use it, put a line for it in {}. SDL's "
                    "controllermap tool, or AntiMicroX, makes one.",
                    quote(event.name), name_of(profile_.folder.path() / "gamecontrollerdb.txt")));
}

void Frontend::handle(const LayoutEvent& event) {
    prompts_.learn(event);
    if (menu() != nullptr) {
        top().refresh();
    }
}

void Frontend::handle(const DropEvent& event) {
    dropped_ = profile_.folder.fetch([path = path_of(event.path)] { return load_replay(path); });
}

void Frontend::handle(WindowEvent event) {
    if (event == WindowEvent::hidden || event == WindowEvent::shown) {
        hidden_ = event == WindowEvent::hidden;
    }
    if (event == WindowEvent::focus_lost || event == WindowEvent::focus_gained) {
        focused_ = event == WindowEvent::focus_gained;
    }
    if (event == WindowEvent::hidden || event == WindowEvent::focus_lost) {
        controls_.release_all();
        navigator_.release();
        if (!sessions_.is_autopiloted()) {
            apply(top().interrupt(Screen::Interruption::player_away));
        }
    }
    if (event == WindowEvent::made_fullscreen || event == WindowEvent::made_windowed) {
        set_fullscreen(event == WindowEvent::made_fullscreen);
    }
    done_ |= event == WindowEvent::closed;
}

} // namespace kw
