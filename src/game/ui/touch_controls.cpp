#include "game/ui/touch_controls.hpp"

#include "game/ui/layout.hpp"

namespace kw {
namespace {

void draw_button(Layer& layer, const TouchButton& button, bool held, const Palette& palette) {
    const Colour colour = held ? palette[Ink::accent] : palette[Ink::ship] * 0.7f;
    layer.light(button.centre, button.radius * 1.2f, colour * (held ? 0.4f : 0.12f));
    layer.ring(button.centre, button.radius, {colour * 0.8f, 1.1f, held ? 1 : 0.3f});
    if (button.role != Role::pause) {
        draw_fitted_text(layer, button.name, button.centre, {11, {colour * 1.25f, 1.3f, 0}, Align::centre},
                         Vec2{1.7f, 0.85f} * button.radius);
        return;
    }
    for (const float x : {-5.0f, 5.0f}) {
        layer.line(button.centre + Vec2{x, -8}, button.centre + Vec2{x, 8}, {colour, 2.6f, 0});
    }
}

} // namespace

std::optional<Role> TouchControls::button_at(Vec2 place) const {
    // A thumb cannot see what it covers, so a near miss counts.
    float least = 14;
    std::optional<Role> nearest;
    for (const TouchButton& button : buttons()) {
        if (const float miss = glm::distance(place, button.centre) - button.radius; miss < least) {
            least = miss;
            nearest = button.role;
        }
    }
    return nearest;
}

const TouchControls::Finger* TouchControls::holder_of_stick(bool aims) const {
    const Finger* const found =
        std::ranges::find_if(fingers_, [&](const Finger& each) { return !each.button && each.aims == aims; });
    return found == fingers_.end() ? nullptr : found;
}

bool TouchControls::handle(const TouchEvent& event, bool choosing) {
    if (Finger* known = std::ranges::find(fingers_, event.finger, &Finger::id); known != fingers_.end()) {
        if (event.phase == TouchEvent::Phase::moved) {
            move(*known, event.position);
            return false;
        }
        lift(*known);
        fingers_.remove_if([&](const Finger& each) { return each.id == event.finger; });
    }
    // A thumb that came down during a pause or the cards may still take a stick by moving.
    const std::optional<Role> button = button_at(event.position);
    if (event.phase == TouchEvent::Phase::up ||
        (event.phase == TouchEvent::Phase::moved && (button || choosing))) {
        return false;
    }
    const bool aims = (event.position.x > screen_.size.x / 2) == (prompts_.handedness() == Handedness::right);
    if (button == Role::pause) {
        return true;
    }
    if (button) {
        if (fingers_.add({event.finger, button})) {
            controls_.handle(ButtonEvent{touch_control(*button), true});
        }
    } else if (choosing) {
        controls_.tap(Camera{}.from_pixels(event.position, Size{screen_.size}));
    } else if (holder_of_stick(aims) == nullptr && (ship_.twin_stick || !aims)) {
        fingers_.add({event.finger, std::nullopt, aims, event.position, event.position});
    }
    return false;
}

void TouchControls::adopt(const TouchEvent& resting) {
    const std::optional<Role> button = button_at(resting.position);
    if (button && button != Role::pause && fingers_.add({resting.finger, button})) {
        controls_.hold(touch_control(*button));
    }
}

void TouchControls::move(Finger& finger, Vec2 place) {
    if (finger.button) {
        return;
    }
    const float reach = stick_reach(screen_);
    finger.place = place;
    if (glm::distance(finger.origin, place) > reach) {
        finger.origin = place - unit(place - finger.origin) * reach;
    }
    controls_.tilt_by_finger((place - finger.origin) / reach, finger.aims);
}

void TouchControls::lift(const Finger& finger) {
    if (!finger.button) {
        controls_.tilt_by_finger({}, finger.aims);
    } else if (std::ranges::count(fingers_, finger.button, &Finger::button) == 1) {
        controls_.handle(ButtonEvent{touch_control(*finger.button), false});
    }
}

void TouchControls::let_go() {
    while (!fingers_.empty()) {
        handle({fingers_[0].id, TouchEvent::Phase::up}, false);
    }
}

void TouchControls::draw_stick(Layer& layer, const Palette& palette, bool aims) const {
    const Finger* const finger = holder_of_stick(aims);
    const float reach = stick_reach(screen_);
    const Vec2 origin = finger != nullptr ? finger->origin : stick_home(screen_, aims, prompts_.handedness());
    const Vec2 knob = finger != nullptr ? finger->place : origin;
    const bool thrusts = !ship_.twin_stick && glm::distance(origin, knob) >= finger_thrust_tilt * reach;
    const Colour colour = palette[Ink::ship] * (finger != nullptr ? 0.75f : 0.35f);
    layer.ring(origin, reach, thrusts ? Pen{palette[Ink::flame], 1.4f} : Pen{colour * 0.7f, 1, 0});
    layer.light(knob, 0.5f * reach, colour * 0.25f);
    layer.ring(knob, 0.38f * reach, {colour, 1.2f, 0.3f});
}

void TouchControls::draw(Layer& layer, const Palette& palette, bool choosing) const {
    layer.camera = {screen_.size};
    for (const TouchButton& button : buttons()) {
        draw_button(layer, button, controls_.is_on(touch_control(button.role)), palette);
    }
    if (!choosing) {
        draw_stick(layer, palette, false);
    }
    if (ship_.twin_stick) {
        draw_stick(layer, palette, true);
    }
}

void TouchControls::draw_pause_only(Layer& layer, const Palette& palette) const {
    layer.camera = {screen_.size};
    draw_button(layer, buttons()[0], false, palette);
}

} // namespace kw
