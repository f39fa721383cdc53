// Getting in, and getting in again: the title, the mode page, restarting, racing and the results.
#include "game/session/stored_runs.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("Two presses from a first launch fly Crossing, and later ones the mode played last") {
    const Scratch folder;
    for (const std::string_view expected : {"crossing", "arcade"}) {
        GameDriver driver{stock_launch(), folder.path()};
        driver.confirm();
        driver.confirm();
        REQUIRE_FALSE(driver.in_menu());
        CHECK(driver.run().setup().mode->name == expected);
        driver.press(Key::escape);
        driver.choose({"Leave", "End the run", "Title"});
        driver.start();
        driver.play_to_the_end();
    }
}

TEST_CASE("The title shows each lead mode in turn, and the mode page the focused one, inside a window") {
    GameDriver driver{stock_launch({"belt.rocks=3000"})};
    const auto check_shows = [&](std::string_view name) {
        INFO(name);
        CHECK(driver.run().setup().mode->name == name);
        const int tick = driver.run().status().tick;
        driver.wait(0.1);
        CHECK(driver.run().status().tick > tick);
        const Rect window = driver.menu().page().preview.value().window;
        const Frame& frame = driver.frame();
        CHECK(frame.floor.fills.size() + frame.field.segments.size() > 20);
        CHECK(std::ranges::all_of(frame.field.segments, [&](const Segment& line) {
            return window.grown({1, 1}).contains(line.a) && window.grown({1, 1}).contains(line.b);
        }));
        CHECK(std::ranges::none_of(driver.menu().page().items,
                                   [&](const Item& item) { return window.overlaps(item.rect); }));
    };
    for (const std::string_view name : {"crossing", "duel", "trials", "expedition", "belt"}) {
        check_shows(name);
        driver.wait(20);
    }
    driver.choose("Play");
    for (const std::string_view name :
         {"crossing", "duel", "trials", "expedition", "belt", "arcade", "endless", "pocket"}) {
        check_shows(name);
        driver.press(Key::down);
    }
}

TEST_CASE("A menu in a window without the focus stands still") {
    GameDriver driver;
    driver.send(WindowEvent::focus_lost);
    const int tick = driver.run().status().tick;
    for (int second = 0; second < 25; ++second) {
        driver.wait(1);
        REQUIRE_FALSE(driver.frontend.needs_drawing());
    }
    CHECK(driver.run().status().tick == tick);
    driver.send(WindowEvent::focus_gained);
    CHECK(driver.frontend.needs_drawing());
}

TEST_CASE("One page eases out and the next eases in, and takes input at once") {
    Launch launch = stock_launch();
    launch.page_fade = Launch{}.page_fade;
    GameDriver driver{launch};
    const auto light = [&] {
        return std::ranges::max(driver.frame().menu.segments, {},
                                [](const Segment& line) { return line.pen.colour.b; })
            .pen.colour.b;
    };
    driver.choose({"Options", "Sound"});
    CHECK(driver.page() == "Sound");
    std::vector<float> lights;
    for (int frame = 0; frame < 14; ++frame) {
        lights.push_back(light());
        driver.wait(0.02);
    }
    const auto darkest = std::ranges::min_element(lights);
    CHECK(*darkest < 0.2f * std::min(lights.front(), lights.back()));
    CHECK(std::is_sorted(lights.begin(), darkest, std::greater{}));
    CHECK(std::is_sorted(darkest, lights.end()));
    CHECK(driver.frontend.is_still());
}

TEST_CASE("Holding Restart starts the same kind of run within a second, and keeps the score") {
    const Control control = GENERATE(Control{Key::r}, Control{PadButton::right_stick});
    GameDriver driver;
    driver.choose("Play");
    driver.choose_for("Arcade", "Daily");
    driver.down(Key::space);
    driver.down(Key::left);
    driver.wait(4);
    driver.down(control);
    driver.wait(0.4);
    driver.up(control);
    driver.wait(1);
    REQUIRE(driver.run().status().tick > 600);

    driver.down(control);
    driver.wait(0.7);
    CHECK_FALSE(driver.in_menu());
    CHECK(driver.run().status().tick < 20);
    CHECK(driver.run().setup().seed == 20300704);
    CHECK(driver.profile.scores().size() == 1);
    driver.wait(2); // It is still held, and does not go off again.
    CHECK(driver.run().status().tick > 240);

    driver.press(Key::escape);
    driver.choose("Restart");
    CHECK_FALSE(driver.in_menu());
    CHECK(driver.run().status().tick == 0);
}

TEST_CASE("The results say what ended the run, show its last ten seconds, and lead to a race") {
    GameDriver driver;
    driver.start();
    driver.play_to_the_end();
    const Summary ending = driver.run().summary();
    CHECK_THAT(driver.run().simulation().results(ending.status).story,
               Catch::Matchers::StartsWith("Lost to a"));
    CHECK(driver.run().tally().losses.size() == 3);
    REQUIRE(ending.status.tick > 1500);

    driver.choose("Last ten seconds");
    driver.wait(1);
    CHECK(driver.run().status().tick == about(ending.status.tick - 9 * 120, 30));
    driver.choose("Race");
    CHECK(driver.run().setup().seed == ending.seed);
    driver.press(Key::escape);
    driver.choose("Restart");
    CHECK(driver.run().setup().seed == ending.seed);
}

TEST_CASE("Restart on the pause page asks first after a minute's play") {
    const int seconds = GENERATE(58, 66);
    GameDriver driver{stock_launch({"arcade.lives=99"})};
    driver.start();
    driver.wait(seconds);
    driver.pause();
    driver.choose("Restart");
    if (seconds > 60) {
        CHECK(driver.menu().focused().label == "Cancel");
        CHECK(driver.run().status().tick > 7200);
        driver.choose("Restart");
    }
    CHECK_FALSE(driver.in_menu());
    CHECK(driver.run().status().tick < 120);
}

TEST_CASE("Expedition's other ships are offered once their feats are earned, and are stock") {
    GameDriver driver;
    driver.profile.enter_progress(
        {.mode = "expedition", .feats = {{"bore_hole", 0}, {"return_to_sender", 8}}});
    driver.choose("Play");
    driver.choose_for("Expedition", "Ships");
    for (const std::size_t tile : {2U, 1U}) { // The shrike is still locked.
        driver.focus(tile);
        driver.confirm();
    }
    driver.choose("Start");
    CHECK(driver.run().setup().ship() == 2);
    CHECK_FALSE(is_tuned(driver.run().setup()));
}

TEST_CASE("A score's history spans a run of any length, at even steps") {
    ScoreHistory history;
    for (int tick = 0; tick <= 5000; ++tick) {
        history.note({.tick = tick, .score = std::int64_t{3} * tick});
    }
    const auto samples = history.samples();
    REQUIRE(samples.size() == 126);
    for (int i = 0; i < 126; ++i) {
        CHECK(samples[static_cast<std::size_t>(i)].score == std::int64_t{3} * 40 * i);
    }
}

TEST_CASE("A pointer on its way to a mode's choices does not pick the modes that it crosses") {
    GameDriver driver;
    driver.hand = Hand::mouse;
    driver.choose("Play");
    driver.focus("Expedition");
    const Vec2 from = driver.menu().focused().rect.centre();
    const Vec2 to = driver.menu().page().items.at(catalogue().size() + 1).rect.centre();
    for (int step = 0; step <= 100; ++step) {
        driver.send(PointerEvent{glm::round(blend(from, to, static_cast<float>(step) / 100))});
    }
    CHECK(driver.menu().focused().label == "Normal");
    CHECK(driver.menu().page().preview.value().mode == &find_mode("expedition"));
}

TEST_CASE("False starts leave no replay, and so push none out") {
    GameDriver driver;
    driver.start();
    driver.play_to_the_end();
    driver.choose("Play again");
    for (int start = 0; start < 25; ++start) {
        driver.press(Key::escape);
        driver.choose("Restart");
    }
    CHECK(recent_runs(driver.profile).get().size() == 1);
}
