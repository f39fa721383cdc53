// Playing, and working every menu, with fingers alone.
#include "game/ui/hints.hpp"
#include "game/ui/layout.hpp"
#include "game/ui/touch_layout.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/tour.hpp"
#include "support/trial_driver.hpp"
#include <set>

using namespace kw;
using namespace kw::test;

namespace {

using Phase = TouchEvent::Phase;

constexpr ScreenEvent notched_phone{{844, 390}, {47, 0}, {797, 369}, true};

ScreenEvent plain_screen(Vec2 size) {
    return {size, {}, size, true};
}

Launch touch_launch(std::initializer_list<std::string_view> overrides = {}) {
    Launch launch = stock_launch(overrides);
    launch.in_browser = true;
    return launch;
}

void start_by_touch(GameDriver& driver, std::string_view title) {
    driver.use_touch(notched_phone);
    driver.choose({"Play", title});
}

void push_stick(GameDriver& driver, Vec2 from, Vec2 tilt, FingerId finger = 1) {
    driver.touch(Phase::down, from, finger);
    driver.touch(Phase::moved, from + tilt * stick_reach(driver.screen), finger);
}

Body ship_body(const GameDriver& driver) {
    return driver.run().simulation().ship(0).body;
}

void check_targets(GameDriver& driver) {
    const Page& page = driver.menu().page();
    const float scale = Camera{page.size}.pixels_per_unit(Size{driver.screen.size});
    for (std::size_t i = 0; i < page.items.size(); ++i) {
        driver.focus(i);
        const Rect place = driver.menu().place_of(page.items[i]).value();
        INFO(page.items[i].label);
        CHECK(std::min(place.size().x, place.size().y) * scale >= least_target);
        CHECK(Rect{{}, page.size}.grown({0.1f, 0.1f}).contains(place.min));
        CHECK(Rect{{}, page.size}.grown({0.1f, 0.1f}).contains(place.max));
        CHECK(std::ranges::count_if(page.items, [&](const Item& other) {
                  return driver.menu().place_of(other).value_or(Rect{}).overlaps(place.grown({-0.1f, -0.1f}));
              }) == 1);
    }
    CHECK(text_faults(driver.frame()).empty());
}

} // namespace

TEST_CASE("A finger reaches and leaves every screen, and all that it must hit is 44 points or more") {
    const Vec2 size = GENERATE(Vec2{844, 390}, Vec2{640, 330}, Vec2{1024, 768}, Vec2{768, 1024});
    GameDriver driver{touch_launch()};
    driver.use_touch(plain_screen(size));
    tour(driver, [&](const std::string& name) {
        INFO(name << " at " << size.x << "x" << size.y << ": " << text_faults(driver.frame()));
        check_targets(driver);
    });
    CHECK(driver.profile.scores().at(0).name == "ADA");

    // With two saved runs the title is at its longest.
    for (const std::string_view title : {"Arcade", "Crossing"}) {
        driver.choose({"Play", title});
        driver.pause();
        driver.choose({"Leave", "Save and leave"});
    }
    REQUIRE(driver.offers("Saved runs"));
    INFO(size.x << "x" << size.y << ": " << text_faults(driver.frame()));
    check_targets(driver);
}

TEST_CASE("Every action of every mode has a stick or a button, which is large, apart and clear of notches") {
    const Handedness hand = GENERATE(Handedness::right, Handedness::left);
    for (const ScreenEvent& screen : {notched_phone, plain_screen({568, 320}), plain_screen({1366, 1024})}) {
        for (const Mode& mode : catalogue()) {
            INFO(mode.name << " at " << screen.size.x);
            const auto buttons = touch_buttons(mode.controls(), screen, hand);
            // Pause has a button, and thrust, or fire with twin sticks, has none. Those have a map too.
            CHECK(buttons.size() == mode.actions.size() + (mode.twin_stick ? 1 : 0));
            for (const TouchButton& button : buttons) {
                CHECK(2 * button.radius >= least_target);
                CHECK(Rect{screen.safe_min, screen.safe_max}
                          .grown(Vec2{-button.radius})
                          .contains(button.centre));
                CHECK(std::ranges::count_if(buttons, [&](const TouchButton& other) {
                          return glm::distance(other.centre, button.centre) < other.radius + button.radius;
                      }) == 1);
            }
        }
    }
}

TEST_CASE("A stick turns every turning ship to face its way, and thrusts only at its rim") {
    const std::string_view title = GENERATE("Crossing", "Belt", "Arcade", "Endless", "Pocket");
    INFO(title);
    GameDriver driver{touch_launch({"belt.rocks=100"})};
    start_by_touch(driver, title);
    const Vec2 way = direction(ship_body(driver).angle + 2);
    const Vec2 from{200, 250};
    push_stick(driver, from, 0.6f * way);
    driver.wait(1);
    CHECK(turn_between(ship_body(driver).angle, angle_of(way)) == about(0, title == "Pocket" ? 0.11 : 0.02));
    const Vec2 before = ship_body(driver).position;

    // Past the rim the stick follows, so a short way back is enough to stop.
    driver.touch(Phase::moved, from + 3.0f * way * stick_reach(driver.screen));
    driver.wait(0.4);
    CHECK(glm::dot(unit(ship_body(driver).position - before), way) > 0.9f);
    driver.touch(Phase::moved, from + 2.6f * way * stick_reach(driver.screen));
    driver.wait(0.04);
    const float speed = glm::length(ship_body(driver).velocity);
    driver.wait(0.2);
    CHECK(glm::length(ship_body(driver).velocity) <= speed);
}

TEST_CASE("Three fingers steer, fire and hold the tractor at once, and a pause lets go of them all") {
    GameDriver driver{touch_launch()};
    start_by_touch(driver, "Crossing");
    driver.touch(Phase::down, driver.place_of(Role::grab), 3);
    driver.wait(2);
    CHECK(driver.run().tally().shots == 0);
    const float heading = ship_body(driver).angle;
    push_stick(driver, {200, 250}, {0.6f, 0});
    driver.touch(Phase::down, driver.place_of(Role::fire), 2);
    driver.touch(Phase::moved, {10, 10}, 2); // A thumb that slips keeps its button.
    driver.wait(1);
    CHECK(ship_body(driver).angle != heading);
    CHECK(driver.run().tally().shots > 2);

    driver.tap(driver.place_of(Role::pause), 4);
    REQUIRE(driver.page() == "Paused");
    driver.touch(Phase::up, driver.screen.size / 2.0f, 2);
    REQUIRE(driver.page() == "Paused");
    driver.choose("Resume");
    const auto shots = driver.run().tally().shots;
    driver.wait(1);
    CHECK(driver.run().tally().shots == shots);

    // The thumb that never left the screen steers again.
    driver.touch(Phase::moved, {200, 250});
    driver.touch(Phase::moved, {170, 250});
    driver.wait(1);
    CHECK(turn_between(ship_body(driver).angle, pi) == about(0, 0.02));
}

TEST_CASE("In Expedition one thumb moves, and the other aims and fires") {
    GameDriver driver{touch_launch()};
    start_by_touch(driver, "Expedition");
    push_stick(driver, {200, 250}, {-1, 0});
    driver.wait(0.3);
    CHECK(unit(ship_body(driver).velocity).x == about(-1, 0.01));
    CHECK(driver.run().tally().shots == 0);
    push_stick(driver, {600, 200}, {0, 1}, 2);
    driver.wait(0.3);
    CHECK(turn_between(ship_body(driver).angle, pi / 2) == about(0, 0.01));
    CHECK(driver.run().tally().shots > 0);
}

TEST_CASE("One tap opens Expedition's map, and the next closes it") {
    GameDriver driver{touch_launch()};
    start_by_touch(driver, "Expedition");
    for (const bool open : {true, false}) {
        driver.tap(driver.place_of(Role::map));
        driver.wait(0.2);
        CHECK((driver.frame().field.brightness < 1) == open);
    }
}

TEST_CASE("Left-handed, the right thumb steers and the left has the buttons and the aim, as the hints say") {
    GameDriver driver{touch_launch()};
    driver.use_touch(notched_phone);
    driver.choose({"Options", "Handling", "Left-handed touch", "Back", "Back", "Play", "Expedition"});
    CHECK(driver.place_of(Role::dash).x < 200);
    push_stick(driver, {600, 250}, {-1, 0});
    driver.wait(0.3);
    CHECK(unit(ship_body(driver).velocity).x == about(-1, 0.01));
    CHECK(driver.run().tally().shots == 0);
    push_stick(driver, {250, 200}, {0, 1}, 2);
    driver.wait(0.3);
    CHECK(turn_between(ship_body(driver).angle, pi / 2) == about(0, 0.01));
    CHECK(driver.run().tally().shots > 0);
    const Label moves = controls_for(find_mode("expedition").controls(), Role::left, Scheme::twin_stick, {},
                                     driver.frontend.prompts(), Device::touch);
    CHECK(std::string_view{moves} == "Right thumb");
}

TEST_CASE("On a phone no hint or lesson overlaps other text, as each mode starts") {
    for (const Mode& mode : catalogue()) {
        GameDriver driver{touch_launch({"belt.rocks=100"})};
        driver.use_touch(notched_phone);
        start_mode(driver, mode);
        for (int look = 0; look < 6 && !driver.in_menu(); ++look) {
            if (look == 1 && mode.has_trials()) {
                driver.tap(notched_phone.size / 2.0f); // To start its clock.
            }
            driver.wait(0.9);
            INFO(mode.name << " at tick " << driver.run().status().tick);
            CHECK(text_faults(driver.frame()).empty());
        }
    }
}

TEST_CASE("A tap chooses one of Crossing's cards, and the fire button takes it") {
    Launch launch = touch_launch({"crossing.lives=5"});
    launch.setup.mode = &find_mode("crossing");
    launch.setup.rules = launch.setup.mode->latest_rules();
    Run flown{launch.setup};
    flown.start_presenting({});
    Recorder recorder{{.setup = launch.setup}};
    while (!flown.feedback().choosing_from) {
        const Commands commands = flown.autopilot();
        flown.step(commands);
        recorder.record(flown, commands);
    }
    launch.replay = recorder.replay(flown);

    std::set<std::string> taken;
    for (std::size_t card = 0; card < 3; ++card) {
        GameDriver driver{launch};
        driver.use_touch(notched_phone);
        driver.tap({700, 310}); // The end of the timeline.
        driver.wait(3);
        driver.choose({"Take over", "Resume"});
        driver.wait(1);
        driver.tap(
            Camera{}.to_pixels(driver.run().feedback().cards[card].area.centre(), Size{driver.screen.size}));
        driver.wait(0.5);
        REQUIRE(driver.run().simulation().build().value().empty());
        driver.tap(driver.place_of(Role::fire));
        driver.wait(0.1);
        taken.insert(driver.run().simulation().build().value().at(0).title);
    }
    CHECK(taken.size() == 3);
}

TEST_CASE(
    "The controls for fingers show only after a touch, which the game waits for, and give way to a key") {
    Launch launch = touch_launch();
    launch.skip_title = true;
    GameDriver driver{launch};
    driver.use_touch(notched_phone);
    const int tick = driver.run().status().tick;
    driver.wait(1);
    CHECK(driver.run().status().tick == tick);
    CHECK(driver.frame().touch.segments.empty());
    driver.tap({200, 200});
    driver.wait(0.1);
    CHECK(driver.run().status().tick > tick);
    CHECK_FALSE(driver.frame().touch.segments.empty());
    driver.press(Key::space);
    CHECK(driver.frame().touch.segments.empty());
}

TEST_CASE("A finger that scrolls a page presses nothing, and a first tap on a mode only shows it") {
    GameDriver driver{touch_launch()};
    driver.use_touch(notched_phone);
    driver.choose({"Options", "Accessibility"});
    const Settings before = driver.settings();
    driver.touch(Phase::down, {600, 200});
    driver.touch(Phase::moved, {600, 150});
    driver.touch(Phase::up, {600, 150});
    CHECK(driver.menu().scroll() == about(50 * 384.0 / 390, 0.01));
    CHECK(driver.settings() == before);

    driver.choose({"Back", "Back", "Play"});
    driver.focus("Belt");
    CHECK(driver.menu().page().preview.value().mode->name == "belt");
    driver.confirm();
    CHECK_FALSE(driver.in_menu());
}

TEST_CASE("No button for a finger covers a HUD's words") {
    const ScreenEvent screen = GENERATE(values(
        {notched_phone, plain_screen({667, 375}), plain_screen({1024, 768}), plain_screen({1920, 1080})}));
    const Handedness hand = GENERATE(Handedness::right, Handedness::left);
    for (const Mode& mode : catalogue()) {
        GameDriver driver{touch_launch({"belt.rocks=100"})};
        driver.profile.change_settings({.left_handed = hand == Handedness::left});
        driver.use_touch(screen);
        start_mode(driver, mode);
        driver.wait(0.2);
        const Frame& frame = driver.frame();
        for (const Writing& writing : frame.hud.writings) {
            const Vec2 min = frame.hud.camera.to_pixels(writing.box.min, Size{screen.size});
            const Vec2 max = frame.hud.camera.to_pixels(writing.box.max, Size{screen.size});
            for (const TouchButton& button : touch_buttons(mode.controls(), screen, hand)) {
                INFO(mode.name << " at " << screen.size.x << ": " << button.name);
                CHECK(glm::distance(glm::clamp(button.centre, min, max), button.centre) > button.radius);
            }
        }
    }
}

TEST_CASE("A thumb that goes on hammering presses nothing on the results") {
    GameDriver driver{guarded_launch({"arcade.lives=1"})};
    start_by_touch(driver, "Arcade");
    driver.wait(0.5);
    push_stick(driver, {200, 250}, {1, 0.3f});
    while (!driver.run().status().over) {
        driver.wait(0.1);
    }
    for (int tap = 0; tap < 80; ++tap) {
        driver.tap(driver.in_menu() ? driver.screen.size * Vec2{0.8f, 0.8f} : driver.place_of(Role::fire), 2);
        driver.wait(0.1);
    }
    REQUIRE(driver.page() == "Game over");
    driver.wait(0.5);
    driver.tap(driver.screen.size * Vec2{0.8f, 0.8f}, 2);
    CHECK(driver.page() != "Game over");
}

TEST_CASE("By touch, a restart asks first, and two players are told what the second needs") {
    GameDriver driver{touch_launch()};
    driver.use_touch(notched_phone);
    driver.choose("Play");
    driver.choose_for("Arcade", "Two players");
    REQUIRE(driver.page() == "Two players");
    driver.choose("Start");
    CHECK(driver.run().setup().players == 2);
    driver.wait(1);
    driver.pause();
    driver.choose({"Restart", "Cancel"});
    CHECK(driver.run().status().tick > 100);
    driver.choose({"Restart", "Restart"});
    CHECK(driver.run().status().tick == 0);
}

TEST_CASE("A tap on a gauge sets it to that place, and a phone does not offer a text size") {
    GameDriver driver{touch_launch()};
    driver.use_touch(notched_phone);
    driver.choose({"Options", "Sound"});
    for (const float share : {0.3f, 0.9f}) {
        const Page& page = driver.menu().page();
        const Rect bar = gauge_area(driver.menu().place_of(page.items[0]).value());
        driver.tap(Camera{page.size}.to_pixels(part(bar, share, share).centre(), Size{driver.screen.size}));
        CHECK(driver.settings().master_volume == about(share, 0.001));
    }
    driver.choose({"Back", "Accessibility"});
    CHECK_FALSE(driver.offers(option("text_size").title));
}

TEST_CASE("The screens look as they did on a phone", "[gl][golden]") {
    Offscreen offscreen;
    const auto check = [&](GameDriver& driver, const std::string& name) {
        offscreen.check_golden("touch-" + name, driver.frame(), Quality::glow, Size{notched_phone.size});
    };
    GameDriver menus{touch_launch()};
    menus.use_touch(notched_phone);
    tour(menus, [&](const std::string& name) {
        if (name == "modes" || name == "name" || name == "scores") {
            check(menus, name);
        }
    });
    for (const std::string title : {"Crossing", "Expedition", "Belt"}) {
        GameDriver driver{touch_launch()};
        start_by_touch(driver, title);
        push_stick(driver, {150, 270}, {0.8f, -0.6f});
        driver.touch(Phase::down, driver.place_of(title == "Expedition" ? Role::dash : Role::fire), 2);
        driver.wait(1.5);
        check(driver, std::string{driver.run().setup().mode->name});
        if (title != "Crossing") {
            driver.touch(Phase::up, {});
            driver.profile.change_settings({.left_handed = true});
            driver.wait(0.1);
            check(driver, fmt::format("{}-left-handed", driver.run().setup().mode->name));
        }
    }
}

TEST_CASE("A tap on an enemy in the help says what it does") {
    GameDriver driver;
    driver.use_touch(notched_phone);
    driver.choose("How to play");
    driver.focus(2);
    driver.confirm();
    CHECK(driver.page() == "How to play");
    CHECK(driver.menu().focused().help == "The dart comes in a swarm, and charges.");
}
