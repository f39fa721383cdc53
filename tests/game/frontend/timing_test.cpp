#include "modes/trace.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace kw;
using namespace kw::test;
using namespace std::chrono_literals;

namespace {

/// Forty seconds of random key presses, with a pause in them, shown at frames of `frame_time(rng)`.
template <class FrameTime>
Summary outcome_at(const Mode& mode, FrameTime frame_time) {
    Rng rng{5};
    std::vector<InputEvent> events;
    for (Time time = 0s; time < 39s; time += 1us * rng.between(200, 150000)) {
        const Key key =
            std::array{Key::left, Key::right, Key::up, Key::up, Key::space, Key::h}[rng.next() % 6];
        events.push_back({time, ButtonEvent{key, rng.coin()}});
        if (events.size() == 300) {
            events.push_back({time, ButtonEvent{Key::escape, true}});
            time += 1234ms;
            events.push_back({time, ButtonEvent{Key::escape, true}});
        }
    }

    Launch launch = stock_launch({"arcade.lives=50", "arcade.wave_rocks_base=10", "pocket.lives=99",
                                  "expedition.hull=100000", "belt.rocks=2000"});
    launch.setup.mode = &mode;
    if (mode.has_trials()) { // Nothing on it can end the try.
        launch.setup.choose(
            read_stage("goal = 'survive'\ntime = 60\nbumpers = [{ x = 300, y = 200 }]", "calm"));
    }
    launch.skip_title = true;
    GameDriver driver{launch};
    std::span<const InputEvent> left{events};
    for (Time now = 0s; now < 40s;) {
        now = std::min<Time>(40s, now + frame_time(rng));
        const auto due = static_cast<std::size_t>(std::ranges::upper_bound(left, now, {}, &InputEvent::time) -
                                                  left.begin());
        driver.frontend.update(left.first(due), now);
        left = left.subspan(due);
    }
    return driver.frontend.summary();
}

} // namespace

TEST_CASE("The same timed input gives the same world at any frame rate, and under jitter") {
    const Mode& mode = catalogue()[GENERATE(range<std::size_t>(0, catalogue().size()))];
    const Summary at_60 = outcome_at(mode, [](Rng&) { return time_of(1.0 / 60); });
    CHECK((mode.name != "arcade" || at_60.status.lives < 50)); // So slow motion is part of the test.
    CHECK(at_60.status.tick > 33 * mode.ticks_per_second);
    for (const int rate : {30, 144, 1000}) {
        CHECK(outcome_at(mode, [rate](Rng&) { return time_of(1.0 / rate); }) == at_60);
    }
    CHECK(outcome_at(mode, [](Rng& rng) { return Time{1us * rng.between(100, 120000)}; }) == at_60);
}

TEST_CASE("A stall of five seconds costs a quarter second of play, however many events it held") {
    GameDriver driver;
    driver.start();
    std::vector<InputEvent> events;
    for (Time time = 0s; time < 5s; time += 100ms) {
        events.push_back({time, ButtonEvent{Key::left, true}});
    }
    driver.frontend.update(events, 5s);
    CHECK(driver.run().status().tick == 30);
}

TEST_CASE("A tap shorter than a tick still fires") {
    GameDriver driver;
    driver.start();
    driver.wait(0.5);
    CHECK(driver.run().tally().shots == 0);
    driver.frontend.update(std::array{InputEvent{501ms, ButtonEvent{Key::space, true}},
                                      InputEvent{502ms, ButtonEvent{Key::space, false}}},
                           503ms);
    driver.wait(0.5);
    CHECK(driver.run().tally().shots == 1);
}

TEST_CASE("Motion is even between ticks, and takes the short way over an edge") {
    GameDriver driver{stock_launch({"arcade.speed_kept=1", "arcade.respawn_safety=100"})};
    driver.start();
    driver.down(Key::up);
    driver.wait(1);
    driver.up(Key::up);
    driver.wait(0.1);

    // The ship's outline is drawn with the widest pen of its colour; this is its nose.
    const Torus field = driver.run().simulation().field();
    const auto nose = [&] {
        const std::vector<Segment>& lines = driver.frame().field.segments;
        return field.wrap(
            std::ranges::find(lines, 1.15f, [](const Segment& line) { return line.pen.width; })->a);
    };
    Vec2 before = nose();
    int wraps = 0;
    for (int frame = 0; frame < 300; ++frame) {
        driver.wait(0.007);
        const Vec2 after = nose();
        REQUIRE(field.delta(before, after).y == about(-260 * 0.007, 0.02));
        wraps += after.y > before.y ? 1 : 0;
        before = after;
    }
    CHECK(wraps == 1);
}

TEST_CASE("Paused or minimised, the game is silent and draws nothing") {
    GameDriver driver;
    driver.start();
    driver.down(Key::up);
    driver.wait(0.1);
    CHECK(driver.last.sound.loops.size() == 1);
    driver.send(
        GENERATE(InputEvent::What{ButtonEvent{Key::escape, true}}, InputEvent::What{WindowEvent::hidden}));
    const Summary paused = driver.frontend.summary();
    driver.wait(3);
    CHECK(driver.last.sound.loops.empty());
    CHECK_FALSE(driver.frontend.needs_drawing());
    CHECK(driver.frontend.summary() == paused);
}

TEST_CASE("After a pause the field waits a moment, with a ring round the ship, unless something is pressed") {
    Launch launch = stock_launch();
    launch.resume_wait = Launch{}.resume_wait;
    GameDriver driver{launch};
    driver.start();
    driver.wait(0.5);
    REQUIRE(driver.run().status().tick > 0);
    if (GENERATE(false, true)) {
        driver.pause();
        driver.choose({"Leave", "Save and leave"});
        driver.choose("Continue Arcade");
        driver.wait(0.5);
    } else {
        driver.pause();
    }
    const int tick = driver.run().status().tick;
    driver.choose("Resume");
    driver.wait(0.6);
    CHECK(driver.run().status().tick == tick);
    const Vec2 ship = driver.run().presentation().on_page(driver.run().simulation().ship(0).body.position);
    CHECK(std::ranges::count_if(driver.frame().menu.segments, [&](const Segment& line) {
              return std::abs(glm::distance(line.a, ship) - 60) < 12;
          }) > 12);

    // It goes on from where it stood, and does not catch up.
    const bool presses = GENERATE(false, true);
    if (presses) {
        driver.down(Key::left);
    }
    driver.wait(0.5);
    CHECK(driver.run().status().tick - tick == Approx(presses ? 60 : 24).margin(6));
}

TEST_CASE("The whole game allocates nothing while it is being played") {
    GameDriver driver{stock_launch({"arcade.lives=50"})};
    Settings settings;
    settings.frame_times = true;
    driver.profile.change_settings(settings);
    driver.start();
    driver.frame();
    const std::size_t before = allocations();
    for (int round = 0; round < 300; ++round) {
        driver.down(round % 3 == 0 ? Key::up : Key::left);
        driver.press(Key::space);
        driver.wait(0.1);
        driver.up(Key::left);
        driver.frame();
    }
    CHECK(allocations() == before);
    CHECK(driver.run().status().score > 0);
}
