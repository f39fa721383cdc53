// Where each input event goes: to the ships, to the top screen, or to the game as a whole.
#include "engine/core/text.hpp"
#include "engine/core/translation.hpp"
#include "game/frontend/frontend.hpp"
#include "game/screens/screens.hpp"

#include <chrono>
#include <utility>

namespace kw {
namespace {

/// A press that lasts this long is a hold, and no half of a double tap.
constexpr Time shortest_hold = std::chrono::milliseconds{250};

} // namespace

void Frontend::note_new_screen(bool asked_for) {
    const bool flies = top().traits().controls_ships;
    guard_.note({.time = now_,
                 .pointer = pointer_,
                 .asked_for = asked_for,
                 .to_flight = flies,
                 .takes_second_press = menu() != nullptr && menu()->page().takes_second_press,
                 .players = run().setup().players,
                 .run_is_over = run().status().over});
    navigator_.release();
    deferred_.reset();
    for (std::size_t i = 0; flies && i < fingers_.size(); ++i) {
        send({.event = fingers_[i], .held_over = true});
    }
}

void Frontend::defer(const InputEvent::What& press) {
    if (top().traits().controls_ships && !run().feedback().choosing_from) {
        deferred_ = InputEvent{now_ + shortest_hold, press};
    }
}

void Frontend::advance_to(Time time) {
    if (deferred_ && deferred_->time <= time) {
        const InputEvent held = *std::exchange(deferred_, std::nullopt);
        play_until(held.time);
        if (const auto* button = std::get_if<ButtonEvent>(&held.what)) {
            route(*button);
        } else {
            send({std::get<TouchEvent>(held.what)});
        }
    }
    play_until(time);
}

void Frontend::send(Input input) {
    input.pointer = pointer_ / look_.text_size;
    input.time = now_;
    input.mover = navigator_.mover();
    apply(top().handle(input), true);
}

void Frontend::use(Device device, PadId pad) {
    if (prompts_.use(device, pad)) {
        refresh_menu();
    }
}

bool Frontend::is_bound(const ButtonEvent& event) const {
    return controls_.role_of(event, profile_.settings().bindings).has_value();
}

bool Frontend::works_a_ship(const ButtonEvent& event) const {
    const auto role = controls_.role_of(event, profile_.settings().bindings);
    return role && role != Role::pause && role != Role::restart;
}

bool Frontend::handle_anywhere(const ButtonEvent& event) {
    if (event.control == Key::f12) {
        requests_.tasks.screenshot = true;
        return true;
    }
    if (event.control == Key::f11 ||
        (event.alt && (event.control == Key::enter || event.control == Key::keypad_enter))) {
        profile_.change_setting(&Settings::fullscreen, !profile_.settings().fullscreen);
        return true;
    }
    if (event.control == Inspector::key && top().traits().inspectable && !is_bound(event)) {
        inspector_.toggle();
        return true;
    }
    return false;
}

bool Frontend::has_players_seated() const {
    const auto any_screen = [this](bool ScreenTraits::*trait) {
        return std::ranges::any_of(screens_, [trait](const auto& screen) { return screen->traits().*trait; });
    };
    return any_screen(&ScreenTraits::controls_ships) && !any_screen(&ScreenTraits::hands_out_seats);
}

bool Frontend::seats_spare_pad(const ButtonEvent& press) {
    const std::optional<std::size_t> player =
        has_players_seated() ? controls_.seat_spare_pad(press) : std::nullopt;
    if (player) {
        rumble_in_welcome(services_, press.pad);
        requests_.sound.play({"menu_select"});
        refresh_menu();
    }
    return player.has_value();
}

void Frontend::handle(const ButtonEvent& event) {
    if (asks_to_paste(event)) {
        requests_.tasks.paste = true;
        return;
    }
    if (event.down) {
        focused_ = true;
        controls_.notice(event);
        use(event.control.device, event.pad);
        if (handle_anywhere(event) || seats_spare_pad(event)) {
            return;
        }
        const bool flies = works_a_ship(event);
        if (!guard_.admits({event.control, event.pad, pointer_, now_, move_of(event.control), flies})) {
            // A press that was meant for the last screen still flies the ship if it stays down.
            if (flies && top().traits().controls_ships) {
                defer(event);
            } else if (flies) {
                controls_.handle(event);
            }
            return;
        }
    } else if (const auto* waiting = deferred_ ? std::get_if<ButtonEvent>(&deferred_->what) : nullptr;
               waiting != nullptr && waiting->control == event.control) {
        deferred_.reset();
    }
    route(event);
}

void Frontend::route(const ButtonEvent& event) {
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
    const std::optional<Move> move = navigator_.handle(event, now_);
    const bool is_meant = !move || guard_.admits({PadButton::left_stick, event.pad, {}, now_, move, true});
    if (!is_meant || top().traits().controls_ships) {
        navigator_.release();
    } else if (move) {
        send({.move = move});
    }
}

void Frontend::handle(const PointerEvent& event) {
    const bool moved = std::exchange(pointer_, event.position) != event.position;
    if (!moved || !guard_.admits_pointer(event.position)) {
        return;
    }
    if (menu() != nullptr) {
        use(Device::mouse);
    }
    controls_.handle(event);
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
    fingers_.remove_if([&](const TouchEvent& each) { return each.finger == event.finger; });
    if (event.phase != TouchEvent::Phase::up) {
        fingers_.add(event);
    } else {
        guard_.note_lift(pointer_);
        if (const auto* waiting = deferred_ ? std::get_if<TouchEvent>(&deferred_->what) : nullptr;
            waiting != nullptr && waiting->finger == event.finger) {
            deferred_.reset();
        }
    }
    if (event.phase == TouchEvent::Phase::down &&
        !guard_.admits({.control = InputGuard::finger, .place = pointer_, .time = now_, .flies = true})) {
        defer(event);
        return;
    }
    send({event});
}

void Frontend::handle(const ScreenEvent& event) {
    const bool was_for_fingers = std::exchange(screen_, event).for_fingers;
    if (event.for_fingers && !was_for_fingers) {
        use(Device::touch);
    }
    if (touched_ || event.for_fingers || was_for_fingers) {
        fit_to_fingers();
    } else {
        refresh_menu(); // A QR code is fitted to the screen's points.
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

void Frontend::handle(const PadEvent& event) {
    const std::optional<std::size_t> player = event.connected ? std::nullopt : controls_.player_of(event.pad);
    controls_.handle(event);
    prompts_.learn(event);
    if (!event.connected) {
        navigator_.release();
        use(screen_.for_fingers ? Device::touch : Device::keyboard);
    }
    // Losing a spare pad is no reason to stop the game.
    if (player) {
        apply(top().interrupt(Screen::Interruption::player_away));
        const Seating& seating = controls_.seating();
        if (seating.players == 1) {
            notices_.add(tr("A pad was disconnected."));
        } else if (has_players_seated() &&
                   !(seating.by_device && menu() != nullptr && menu()->page().names_lost_pads)) {
            notices_.add(tr("Player {number}'s pad was disconnected.", seating.numbers.at(*player)));
        }
    }
    refresh_menu();
}

void Frontend::handle(const UnknownPadEvent& event) {
    profile_.folder.report(
        tr("The buttons of {pad} are not known. To use it, put a line for it in {file}. SDL's "
           "controllermap tool, or AntiMicroX, makes one.",
           quote(event.name), name_of(profile_.folder.path() / "gamecontrollerdb.txt")));
}

void Frontend::handle(const LayoutEvent& event) {
    prompts_.learn(event);
    refresh_menu();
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
        fingers_.clear();
        deferred_.reset();
        navigator_.release();
        if (!sessions_.is_autopiloted()) {
            apply(top().interrupt(Screen::Interruption::player_away));
        }
    }
    if (event == WindowEvent::made_fullscreen || event == WindowEvent::made_windowed) {
        profile_.change_setting(&Settings::fullscreen, event == WindowEvent::made_fullscreen);
    }
    done_ |= event == WindowEvent::closed;
}

} // namespace kw
