#include "engine/platform/devices.hpp"

#include "engine/core/find.hpp"
#include "engine/core/unicode.hpp"
#include "engine/draw/camera.hpp"

#include <optional>
#include <utility>

namespace kw {
namespace {

using WindowMeaning = std::pair<Uint8, WindowEvent>;

constexpr std::array<WindowMeaning, 9> window_meanings{{
    {SDL_WINDOWEVENT_FOCUS_LOST, WindowEvent::focus_lost},
    {SDL_WINDOWEVENT_FOCUS_GAINED, WindowEvent::focus_gained},
    {SDL_WINDOWEVENT_MINIMIZED, WindowEvent::hidden},
    {SDL_WINDOWEVENT_HIDDEN, WindowEvent::hidden},
    {SDL_WINDOWEVENT_RESTORED, WindowEvent::shown},
    {SDL_WINDOWEVENT_MAXIMIZED, WindowEvent::shown},
    {SDL_WINDOWEVENT_SHOWN, WindowEvent::shown},
    {SDL_WINDOWEVENT_EXPOSED, WindowEvent::changed},
    {SDL_WINDOWEVENT_SIZE_CHANGED, WindowEvent::changed},
}};

/// Keys go by their place, but Escape by its meaning, since many people move it to Caps Lock's.
Key key_of(const SDL_Keysym& key) {
    if (key.sym == SDLK_ESCAPE) {
        return Key::escape;
    }
    return static_cast<Key>(key.sym == SDLK_CAPSLOCK && key.scancode == SDL_SCANCODE_ESCAPE
                                ? SDL_SCANCODE_CAPSLOCK
                                : key.scancode);
}

LayoutEvent current_layout() {
    LayoutEvent layout;
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        const SDL_Keycode character = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code));
        if (character > 0 && (character & SDLK_SCANCODE_MASK) == 0) {
            layout.characters.emplace_back(static_cast<Key>(code), static_cast<char32_t>(character));
        }
    }
    return layout;
}

/// The pointer moves in the window's units, which on a high-DPI screen are not its pixels.
PointerEvent pointer_at(Uint32 window, int x, int y) {
    Size size{};
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &size.x, &size.y);
    return {Camera{}.from_pixels({x, y}, glm::max(size, 1))};
}

/// A laptop's touchpad has fingers too, but they move the pointer.
std::optional<TouchEvent> touch_event(const SDL_TouchFingerEvent& event) {
    if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) {
        return std::nullopt;
    }
    Size size{};
    SDL_GetWindowSize(SDL_GetWindowFromID(event.windowID), &size.x, &size.y);
    TouchEvent touch{event.fingerId, TouchEvent::Phase::moved, Vec2{event.x, event.y} * Vec2{size}};
    if (event.type != SDL_FINGERMOTION) {
        touch.phase = event.type == SDL_FINGERDOWN ? TouchEvent::Phase::down : TouchEvent::Phase::up;
    }
    return touch;
}

/// SDL gives each line of dropped text as an event of its own.
void add_dropped_text(std::vector<InputEvent>& events, Time time, std::string_view line) {
    auto* const begun = events.empty() ? nullptr : std::get_if<DropEvent>(&events.back().what);
    if (begun != nullptr && begun->path.empty()) {
        begun->text.append("\n").append(line);
    } else {
        events.push_back({time, DropEvent{.text = std::string{line}}});
    }
}

} // namespace

Devices::Devices(std::string_view pad_mappings, bool rumbles) : pads(pad_mappings, rumbles) {
    events_.reserve(256);
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_StopTextInput(); // It starts enabled.
}

void Devices::set_typing(bool typing) {
    if (std::exchange(typing_, typing) != typing) {
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void Devices::poll() {
    // SDL does not know when a key really went down. Dating it from the last poll, the earliest that
    // it can have been, lets it act on this frame's ticks instead of waiting for the next frame's.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        translate(event);
    }
    if (!std::exchange(layout_known_, true)) {
        add(current_layout());
    }
    last_poll_ = wall_time();
}

void Devices::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (event.key.repeat == 0) {
            add(ButtonEvent{.control = key_of(event.key.keysym),
                            .down = event.type == SDL_KEYDOWN,
                            .alt = (event.key.keysym.mod & (KMOD_ALT | KMOD_MODE)) != 0});
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        add(pointer_at(event.button.windowID, event.button.x, event.button.y));
        add(ButtonEvent{{Device::mouse, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN});
        break;
    case SDL_MOUSEMOTION:
        // SDL also reports a pointer that stood still while a window opened under it.
        if (event.motion.xrel != 0 || event.motion.yrel != 0) {
            add(pointer_at(event.motion.windowID, event.motion.x, event.motion.y));
        }
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        if (const auto touch = touch_event(event.tfinger)) {
            add(*touch);
        }
        break;
    case SDL_MOUSEWHEEL:
        add(WheelEvent{event.wheel.y});
        break;
    case SDL_TEXTINPUT:
        for (std::string_view text = event.text.text; !text.empty();) {
            add(TextEvent{take_character(text)});
        }
        break;
    case SDL_KEYMAPCHANGED:
        layout_known_ = false;
        break;
    case SDL_DROPFILE:
        add(DropEvent{Owned<char, SDL_free>{event.drop.file}.get()});
        break;
    case SDL_DROPTEXT:
        add_dropped_text(events_, last_poll_, Owned<char, SDL_free>{event.drop.file}.get());
        break;
    case SDL_QUIT:
        add(WindowEvent::closed);
        break;
    case SDL_WINDOWEVENT:
        if (const auto* meaning = find_row(window_meanings, event.window.event, &WindowMeaning::first)) {
            add(meaning->second);
        }
        break;
    default:
        if (auto what = pads.translate(event)) {
            add(*what);
        }
    }
}

} // namespace kw
