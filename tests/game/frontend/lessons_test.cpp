// The lessons of the lead modes: each is taken only once it was shown, and can always be done.
#include "engine/input/controls.hpp"
#include "game/ui/lesson_queue.hpp"
#include "modes/crossing/sim/events.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/tour.hpp"
#include "support/writings.hpp"

using namespace kw;
using namespace kw::test;

namespace {

constexpr std::string_view to_catch = "Hold to catch the marked rock";
constexpr std::string_view to_throw = "Hold a rock, and let go to throw it";
constexpr std::string_view to_bomb = "Use the bomb where rocks are thick";
constexpr std::string_view to_move = "Move. Follow the map to the next chamber";

/// Longer than any lesson takes to read, and the next to appear.
constexpr double a_reading = 2.2;

bool teaches(GameDriver& driver, std::string_view words) {
    return writing_of(driver.frame().menu, words) != nullptr;
}

Control key_for(const GameDriver& driver, Role role, Scheme scheme = Scheme::solo) {
    return driver.settings().bindings.table[scheme][role].front().value();
}

void end_run(GameDriver& driver) {
    driver.press(Key::escape);
    driver.choose({"Leave", "End the run", "Title"});
}

Launch crossing_for_two() {
    Launch launch = stock_launch();
    launch.setup.mode = &find_mode("crossing");
    launch.setup.players = 2;
    launch.skip_title = true;
    return launch;
}

void unplug_the_pad(GameDriver& driver) {
    driver.send(PadEvent{GameDriver::pad, false});
    if (driver.in_menu()) {
        driver.choose("Resume");
    }
}

} // namespace

TEST_CASE("Crossing teaches one move at a time, waits for each, and does so only once") {
    Launch launch = stock_launch();
    launch.setup.seed = GENERATE(1U, 2U, 3U, 4U);
    GameDriver driver{launch};
    driver.choose({"Play", "Crossing"});
    const auto expect = [&](std::string_view words) {
        driver.wait(a_reading);
        INFO(words);
        CHECK(teaches(driver, words));
        CHECK(driver.frame().menu.writings.size() == 2); // The key, and the words.
    };
    expect(to_catch);
    expect(to_catch);
    driver.down(key_for(driver, Role::grab));
    expect(to_throw);
    driver.up(key_for(driver, Role::grab));
    expect("Turn");
    driver.press(key_for(driver, Role::left));
    expect("Thrust");
    driver.press(key_for(driver, Role::thrust));
    expect("Fire at what is left");
    driver.press(key_for(driver, Role::fire));
    driver.wait(0.1);
    CHECK(driver.frame().menu.writings.empty());
    end_run(driver);
    driver.choose({"Play", "Crossing"});
    driver.wait(a_reading);
    CHECK(driver.frame().menu.writings.empty());
}

TEST_CASE("A tap of the tractor does not take the lesson in throwing, which has not been shown") {
    GameDriver driver;
    driver.choose({"Play", "Crossing"});
    driver.wait(2);
    REQUIRE(teaches(driver, to_catch));
    driver.press(key_for(driver, Role::grab));
    for (const Role role : {Role::left, Role::thrust, Role::fire}) {
        driver.wait(a_reading);
        driver.press(key_for(driver, role));
    }
    driver.wait(a_reading);
    REQUIRE(driver.run().simulation().results(driver.run().status()).figures.at(2).value == "1"); // Throws.
    CHECK((teaches(driver, to_throw) || teaches(driver, "Fly close to a rock, to catch and throw it")));
    CHECK(driver.settings().learned_controls.empty());
}

TEST_CASE("A lesson that is done at once still stays long enough to be read") {
    GameDriver driver;
    driver.choose({"Play", "Belt"});
    driver.down(key_for(driver, Role::left));
    driver.down(key_for(driver, Role::thrust));
    driver.wait(0.3);
    CHECK(teaches(driver, "Turn"));
    driver.up(key_for(driver, Role::thrust));
    driver.wait(1);
    REQUIRE(teaches(driver, "Hold to charge, and let go to cut"));
    driver.down(key_for(driver, Role::fire));
    driver.wait(1.2);
    driver.up(key_for(driver, Role::fire));
    driver.wait(0.6);
    CHECK(teaches(driver, "Thrust. Ore raises the multiplier")); // Though it was pressed before.
}

TEST_CASE("A rock that drifts into reach does not snatch away a lesson before it can be tried") {
    const Mode& crossing = find_mode("crossing");
    LessonQueue queue{crossing, crossing.lessons, 0, {}, std::nullopt};
    const auto events = std::make_unique<Events>();
    const auto shown_after = [&](int ticks, Actions not_ready) {
        for (int tick = 0; tick < ticks; ++tick) {
            queue.note({}, not_ready, *events);
        }
        return queue.shown()->words;
    };
    CHECK(shown_after(1, holding({Action::grab})[0].held) == "Turn");
    CHECK(shown_after(2 * crossing.ticks_per_second, {}) == "Turn");
    CHECK(shown_after(2 * crossing.ticks_per_second, {}) == to_catch);
}

TEST_CASE("A player who flies away from the first rock is asked to catch one only where that can be done") {
    GameDriver driver;
    driver.choose({"Play", "Crossing"});
    driver.down(key_for(driver, Role::left));
    driver.down(key_for(driver, Role::thrust));
    driver.down(key_for(driver, Role::fire));
    driver.wait(0.4);
    driver.up(key_for(driver, Role::left));
    int asked = 0;
    int sent_to_a_rock = 0;
    for (int look = 0; look < 200 && driver.run().status().level == 1 && !driver.run().stopped(); ++look) {
        driver.wait(0.1);
        sent_to_a_rock += teaches(driver, "Fly close to a rock, to catch it") ? 1 : 0;
        if (teaches(driver, to_catch)) {
            // In a copy of the game, obey it. A rock that is only marked is waited for where the ship is.
            const auto copy = driver.run().simulation().clone();
            const auto events = std::make_unique<Events>();
            copy->step(holding({Action::grab}), *events);
            const auto caught = std::ranges::count(*events, crossing::event_kind::caught, &Event::kind);
            asked += caught > 0 ? 1 : 0;
        }
    }
    CHECK(asked > 0);
    CHECK(sent_to_a_rock > 0);
}

TEST_CASE("With hints off, playing takes no lesson") {
    GameDriver driver;
    driver.profile.change_settings({.show_controls = false});
    driver.start();
    for (const Role role : {Role::left, Role::thrust, Role::fire, Role::special}) {
        driver.press(key_for(driver, role));
    }
    driver.play_to_the_end();
    CHECK(driver.settings().learned_controls.empty());
}

TEST_CASE("Each of two players has lessons of their own, on their own side") {
    GameDriver driver{crossing_for_two()};
    unplug_the_pad(driver);
    driver.wait(a_reading);
    CHECK(driver.frame().menu.writings.size() == 4);
    driver.down(key_for(driver, Role::grab, Scheme::first));
    driver.wait(a_reading);
    const Layer& page = driver.frame().menu;
    const Writing* const first = writing_of(page, to_throw);
    const Writing* const second = writing_of(page, to_catch);
    REQUIRE(first != nullptr);
    REQUIRE(second != nullptr);
    CHECK(first->box.max.x < page_size.x / 2);
    CHECK(second->box.min.x > page_size.x / 2);
}

TEST_CASE("A player whose ship is lost gets no lesson until the next one comes") {
    Launch launch = stock_launch();
    launch.setup.mode = &find_mode("crossing");
    launch.skip_title = true;
    for (const char* setting : {"first_wave=15", "respawn_delay=4", "shield_recharge=600", "lives=9"}) {
        launch.setup.tuning.assign(std::string{"crossing."} + setting);
    }
    GameDriver driver{launch};
    for (int step = 0; step < 240 && driver.run().status().lives == 9; ++step) {
        driver.wait(0.5);
    }
    REQUIRE(driver.run().status().lives == 8);
    driver.wait(a_reading);
    CHECK(driver.frame().menu.writings.empty());
    driver.wait(a_reading);
    CHECK(driver.frame().menu.writings.size() == 2); // The key, and the words.
}

TEST_CASE("Two players' lessons fit side by side, and go by themselves if they are ignored") {
    Launch launch = crossing_for_two();
    launch.setup.tuning.assign("crossing.first_par=3600");
    launch.setup.tuning.assign("crossing.respawn_safety=3600");
    GameDriver driver{launch};
    driver.profile.change_settings({.text_size = GENERATE(1.0f, 1.5f)});
    for (int lesson = 0; lesson < 5; ++lesson) {
        driver.wait(1);
        CHECK(driver.frame().menu.writings.size() >= 4);
        CHECK(text_faults(driver.frame()).empty());
        driver.wait(14.5);
    }
    driver.wait(15);
    CHECK(driver.frame().menu.writings.empty());
    CHECK(driver.settings().learned_controls.empty());
}

TEST_CASE("Belt's bomb is hinted at once it is charged, even if its key was tried before") {
    GameDriver driver{stock_launch({"belt.ore_per_bomb=1", "belt.safety=3600"})};
    driver.choose({"Play", "Belt"});
    driver.press(key_for(driver, Role::special));
    driver.down(Key::left);
    driver.down(Key::up);
    for (int cuts = 0; cuts < 6 || driver.run().feedback().not_ready[0].has(Action::special); ++cuts) {
        const bool charged = !driver.run().feedback().not_ready[0].has(Action::special);
        REQUIRE((charged || !teaches(driver, to_bomb)));
        driver.down(Key::space);
        driver.wait(0.7);
        driver.up(Key::space);
        driver.wait(0.1);
        REQUIRE_FALSE(driver.run().status().over);
    }
    driver.wait(3.1); // The lesson before it is given time to be tried.
    CHECK(teaches(driver, to_bomb));
}

TEST_CASE(
    "A lesson that a run never came to is kept for another, and those that were taken are not repeated") {
    GameDriver driver{stock_launch({"belt.time=6", "belt.ore_per_bomb=1000", "belt.safety=3600"})};
    driver.choose({"Play", "Belt"});
    driver.down(key_for(driver, Role::left));
    driver.wait(9);
    driver.up(key_for(driver, Role::left));
    CHECK(driver.settings().learned_controls == std::vector<std::string>{"belt.turn"});

    GameDriver later{stock_launch(), driver.scratch.path()};
    later.choose({"Play", "Belt"});
    later.wait(0.2);
    CHECK(teaches(later, "Hold to charge, and let go to cut"));
}

TEST_CASE("Expedition keeps its lesson on firing until there is a fight") {
    GameDriver driver;
    driver.choose({"Play", "Expedition"});
    driver.wait(0.1);
    CHECK(teaches(driver, to_move));
    driver.press(Key::w);
    driver.wait(5);
    CHECK(driver.frame().menu.segments.empty());
}
