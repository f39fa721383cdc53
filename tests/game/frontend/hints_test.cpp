#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// Once any banner has gone, hints are all that is on this layer.
std::size_t hint_lines(GameDriver& driver) {
    driver.wait(0.02);
    return driver.frame().menu.segments.size();
}

bool starts_with_hints(GameDriver& driver, std::string_view choice) {
    driver.choose("Play");
    choice == "Two players" ? driver.choose_for("Arcade", choice) : driver.choose(choice);
    driver.wait(choice == "Expedition" ? 4.6 : 2.7);
    return hint_lines(driver) > 0;
}

void back_to_title(GameDriver& driver) {
    driver.press(Key::escape);
    driver.choose({"Leave", "End the run", "Title"});
}

} // namespace

TEST_CASE("A ship that flies under a lesson is drawn over it") {
    GameDriver driver;
    driver.choose({"Play", "Crossing"});
    const auto ship = [&] {
        return driver.run().presentation().on_page(driver.run().simulation().ship(0).body.position);
    };
    const auto is_drawn_over = [&] {
        return std::ranges::any_of(driver.frame().menu.segments, [&](const Segment& line) {
            return line.pen.glow == 1 && glm::distance(line.a, ship()) < 20;
        });
    };
    driver.wait(1);
    CHECK_FALSE(is_drawn_over());

    // Straight up and round the edge, to where the lesson in turning is.
    driver.down(Key::up);
    for (int step = 0; step < 1000 && std::abs(ship().y - 480) > 8; ++step) {
        driver.wait(0.02);
    }
    REQUIRE(glm::distance(ship(), Vec2{512, 480}) < 60);
    CHECK(is_drawn_over());
}

TEST_CASE("Under Crossing's cards, each of two players is told of their own controls") {
    Launch launch = stock_launch();
    launch.setup.mode = &find_mode("crossing");
    launch.setup.players = 2;
    launch.skip_title = true;
    GameDriver driver{launch};
    driver.send(PadEvent{GameDriver::pad, false});
    if (driver.in_menu()) {
        driver.choose("Resume");
    }
    for (const Key key : {Key::space, Key::enter, Key::a, Key::right}) {
        driver.down(key);
    }
    for (int second = 0; second < 90 && !driver.run().feedback().choosing_from; ++second) {
        driver.wait(1);
    }
    REQUIRE(driver.run().feedback().choosing_from);
    const auto says = [&](std::string_view fire, std::string_view tractor) {
        const Label words{"Turn: choose      {}: take it      Hold {}: new cards (1 left)", fire, tractor};
        const Frame& frame = driver.frame();
        return std::ranges::any_of(std::array{&frame.hud, &frame.menu}, [&](const Layer* layer) {
            return std::ranges::any_of(layer->writings, [&](const Writing& writing) {
                return std::abs(writing.box.size().x - text_width(words, {11})) < 0.01f;
            });
        });
    };
    CHECK(says("Space", "C"));
    CHECK(says("Enter", "L"));
    driver.send(PadEvent{GameDriver::pad, true});
    CHECK(says("Space", "C"));
    CHECK(says("A", "X"));
}

TEST_CASE("Each control is shown until it has been used, once for each mode") {
    GameDriver driver;
    REQUIRE(starts_with_hints(driver, "Arcade"));
    for (const Key key : {Key::d, Key::up, Key::space, Key::h}) {
        const std::size_t before = hint_lines(driver);
        driver.press(key);
        CHECK(hint_lines(driver) < before);
    }
    CHECK(hint_lines(driver) == 0);
    back_to_title(driver);

    GameDriver later{stock_launch(), driver.scratch.path()};
    CHECK_FALSE(starts_with_hints(later, "Arcade"));
    back_to_title(later);
    CHECK(starts_with_hints(later, "Pocket"));
    back_to_title(later);
    later.choose(
        {"Options", "Accessibility", "Show controls in play", "Show controls in play", "Back", "Back"});
    CHECK(starts_with_hints(later, "Arcade"));
}

TEST_CASE("A player who got through a run without hyperspace is not shown the controls again") {
    GameDriver driver;
    driver.start();
    driver.press(Key::left);
    driver.play_to_the_end();
    driver.choose("Title");
    CHECK_FALSE(starts_with_hints(driver, "Arcade"));
}

TEST_CASE("With the option off, no mode shows a hint") {
    const std::string choice =
        GENERATE("Crossing", "Arcade", "Two players", "Endless", "Pocket", "Expedition", "Belt");
    for (const bool on : {true, false}) {
        GameDriver driver;
        driver.profile.change_settings({.show_controls = on});
        CHECK(starts_with_hints(driver, choice) == on);
    }
}

TEST_CASE("Turning the option off and on again during a run brings its hints back") {
    GameDriver driver;
    REQUIRE(starts_with_hints(driver, "Endless"));
    const std::size_t all = hint_lines(driver);
    for (const Key key : {Key::d, Key::up, Key::space}) {
        driver.press(key);
    }
    REQUIRE(hint_lines(driver) == 0);
    driver.press(Key::escape);
    driver.choose({"Options", "Accessibility", "Show controls in play", "Show controls in play", "Back",
                   "Back", "Resume"});
    driver.wait(0.1);
    CHECK(hint_lines(driver) == all);
}

TEST_CASE("A HUD names a key only while hints are on") {
    HudState hud;
    CHECK(hud.hint("Tab").empty());
    hud.shows_hints = true;
    CHECK(hud.hint("Tab") == "Tab");
}
