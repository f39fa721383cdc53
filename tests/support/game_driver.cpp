#include "support/game_driver.hpp"

#include "engine/core/language.hpp"
#include "game/ui/touch_layout.hpp"
#include "support/catch.hpp"

namespace kw::test {
namespace {

PadId id_for(Control control, PadId id) {
    return control.device == Device::pad ? id : 0;
}

Launch with_relay(Launch launch, MemoryRelay& relay) {
    launch.connect = launch.connect ? launch.connect : relay.connector();
    return launch;
}

} // namespace

Launch stock_launch(std::initializer_list<std::string_view> overrides) {
    using namespace std::chrono;
    return {.setup = stock_setup("arcade", 1, overrides),
            .page_fade = {},
            .resume_wait = {},
            .guards_presses = false,
            .new_code = [] { return std::string{"7K2MQ9XD"}; },
            .calendar = [] { return sys_seconds{sys_days{2030y / 7 / 4}}; },
            .stopwatch = counting_clock};
}

Launch guarded_launch(std::initializer_list<std::string_view> overrides) {
    Launch launch = stock_launch(overrides);
    launch.guards_presses = true;
    return launch;
}

GameDriver::GameDriver(const Launch& launch, std::optional<Path> data, Executor& executor)
    : profile(std::move(data).value_or(scratch.path()), executor),
      frontend(with_relay(launch, relay), profile, {}), show_in_([this](const std::string& language) {
          Settings shown = settings();
          shown.language = language;
          profile.override_settings(shown);
          frontend.restyle();
      }),
      reading_seconds_(launch.guards_presses ? 0.6 : 0) {
    send(PadEvent{pad, true});
}

GameDriver::~GameDriver() {
    use_language(english_language());
}

GameDriver::PageWords GameDriver::page_in_english() const {
    const std::string chosen = settings().language;
    const bool is_english = &language_in_use() == &english_language();
    if (!is_english) {
        show_in_("en");
    }
    PageWords words{menu().page().name, {}};
    for (const Item& item : menu().page().items) {
        words.labels.push_back(item.label);
    }
    if (!is_english) {
        show_in_(chosen);
    }
    return words;
}

void GameDriver::update(std::span<const InputEvent> events) {
    relay.advance_to(now);
    last = frontend.update(events, now);
    for (const std::string& notice : last.notices) {
        notices += notice + "\n";
    }
    rumbles.insert(rumbles.end(), last.rumbles.begin(), last.rumbles.end());
}

void GameDriver::send(InputEvent::What what) {
    update(std::array{InputEvent{now, std::move(what)}});
}

void GameDriver::down(Control control, PadId id) {
    send(ButtonEvent{control, true, id_for(control, id)});
}

void GameDriver::up(Control control, PadId id) {
    send(ButtonEvent{control, false, id_for(control, id)});
}

void GameDriver::press(Control control, PadId id) {
    down(control, id);
    up(control, id);
}

void GameDriver::type(std::u32string_view text) {
    for (const char32_t character : text) {
        send(TextEvent{character});
    }
}

void GameDriver::wait(double seconds) {
    for (const Time end = now + time_of(seconds); now < end;) {
        now = std::min(end, now + std::chrono::milliseconds{20});
        update({});
    }
}

void GameDriver::use_touch(const ScreenEvent& touch_screen) {
    hand = Hand::finger;
    screen = touch_screen;
    send(screen);
}

void GameDriver::touch(TouchEvent::Phase phase, Vec2 place, FingerId finger) {
    send(TouchEvent{finger, phase, place});
}

void GameDriver::tap(Vec2 place, FingerId finger) {
    touch(TouchEvent::Phase::down, place, finger);
    touch(TouchEvent::Phase::up, place, finger);
}

Vec2 GameDriver::place_of(Role button) const {
    const auto buttons = touch_buttons(run().setup().controls(0), screen, frontend.prompts().handedness());
    REQUIRE(std::ranges::count(buttons, button, &TouchButton::role) == 1);
    return std::ranges::find(buttons, button, &TouchButton::role)->centre;
}

void GameDriver::reach_for(std::size_t item) {
    const auto place = [&] { return menu().place_of(menu().page().items[item]); };
    for (int stroke = 0; stroke < 120 && !place(); ++stroke) {
        const Vec2 end = screen.size / 2.0f + Vec2{0, stroke < 60 ? -20 : 20};
        touch(TouchEvent::Phase::down, screen.size / 2.0f);
        touch(TouchEvent::Phase::moved, end);
        touch(TouchEvent::Phase::up, end);
    }
    REQUIRE(place());
    const float x = menu().page().items[item].adjust ? place()->max.x - 14 : place()->min.x + 10;
    finger_ = Camera{menu().page().size}.to_pixels({x, place()->centre().y}, Size{screen.size});
    if (menu().page().items[item].focus && !menu().page().items[item].marked) {
        tap(finger_);
    }
}

void GameDriver::step(std::size_t way) {
    if (hand == Hand::stick) {
        send(StickEvent{pad, std::array<Vec2, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}[way]});
        send(StickEvent{pad, {}});
    } else if (hand == Hand::pad) {
        press(std::array{PadButton::up, PadButton::down, PadButton::left, PadButton::right}[way]);
    } else {
        press(std::array{Key::up, Key::down, Key::left, Key::right}[way]);
    }
}

const Menu& GameDriver::menu() const {
    REQUIRE(in_menu());
    return *frontend.menu();
}

void GameDriver::focus(std::size_t item) {
    if (hand == Hand::finger) {
        reach_for(item);
        return;
    }
    const Menu& shown = menu();
    const auto there = [&] {
        return &shown.focused() == &shown.page().items.at(item) && shown.place_of(shown.focused());
    };
    if (hand == Hand::mouse) {
        const auto place = [&] { return shown.place_of(shown.page().items[item]); };
        for (int turn = 0; turn < 40 && !place(); ++turn) {
            send(WheelEvent{turn < 20 ? -1 : 1});
        }
        send(PointerEvent{-page_size}); // A pointer that is there already would have to move.
        send(PointerEvent{Vec2{place().value().min.x + 10, place().value().centre().y} *
                          settings().text_size});
    }
    // On the mode page, going up or down would change the choices on the right.
    for (int steps = 0; hand != Hand::mouse && shown.page().neighbour && !there() && steps < 12; ++steps) {
        step(shown.page().items[item].boxed ? 3 : 1);
    }
    // A random walk knows nothing of the layout, so it finds any item that can be reached at all.
    Rng rng{item};
    for (int steps = 0; hand != Hand::mouse && !there() && steps < 5000; ++steps) {
        step(rng.next() % (shown.focused().adjust ? 2 : 4));
    }
    INFO(shown.page().name << ": " << shown.page().items[item].label);
    REQUIRE(there());
}

bool GameDriver::offers(std::string_view label) const {
    return in_menu() && std::ranges::count(page_in_english().labels, label) > 0;
}

void GameDriver::focus(std::string_view label) {
    INFO(label << " on " << page());
    REQUIRE(offers(label));
    const std::vector<std::string> labels = page_in_english().labels;
    focus(static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin()));
}

void GameDriver::choose(std::string_view label) {
    wait(reading_seconds_);
    focus(label);
    confirm();
}

void GameDriver::choose_for(std::string_view mode, std::string_view choice) {
    focus(mode);
    choose(choice);
}

void GameDriver::choose(std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) {
        choose(label);
    }
}

void GameDriver::confirm() {
    if (hand == Hand::finger) {
        tap(finger_);
        return;
    }
    press(std::array<Control, 4>{Key::enter, PadButton::a, PadButton::a,
                                 MouseButton::left}[static_cast<std::size_t>(hand)]);
}

void GameDriver::pause() {
    if (hand == Hand::finger) {
        tap(place_of(Role::pause));
        return;
    }
    press(std::array<Control, 4>{Key::escape, PadButton::start, PadButton::start,
                                 MouseButton::middle}[static_cast<std::size_t>(hand)]);
}

void GameDriver::back() {
    wait(reading_seconds_);
    if (hand == Hand::finger) {
        for (const std::string_view label : {"Cancel", "Keep mine", "Keep playing"}) {
            if (offers(label)) {
                choose(label);
                return;
            }
        }
        choose("Back");
        return;
    }
    press(std::array<Control, 4>{Key::escape, PadButton::b, PadButton::b,
                                 MouseButton::right}[static_cast<std::size_t>(hand)]);
}

void GameDriver::play_to_the_end() {
    down(Key::up);
    down(Key::space);
    for (int second = 0; second < 600 && !in_menu(); ++second) {
        wait(1);
    }
    up(Key::up);
    up(Key::space);
    REQUIRE(page() == "Game over");
}

const Frame& GameDriver::frame() {
    frontend.draw(frame_);
    return frame_;
}

} // namespace kw::test
