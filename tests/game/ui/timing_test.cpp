#include "modes/trace.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/sitting.hpp"

using namespace kw;
using namespace kw::test;
using namespace std::chrono_literals;

namespace {

/// Forty seconds of random key presses, with a pause in them, shown at frames of `frame_time(rng)`.
template <class FrameTime>
Summary outcome_at(const ModeInfo& mode, FrameTime frame_time) {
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
    launch.skip_title = true;
    Sitting sitting{launch};
    std::span<const InputEvent> left{events};
    for (Time now = 0s; now < 40s;) {
        now = std::min<Time>(40s, now + frame_time(rng));
        const auto due = static_cast<std::size_t>(std::ranges::upper_bound(left, now, {}, &InputEvent::time) -
                                                  left.begin());
        sitting.shell.update(left.first(due), now);
        left = left.subspan(due);
    }
    return sitting.shell.summary();
}

} // namespace

TEST_CASE("The same timed input gives the same world at any frame rate, and under jitter") {
    const ModeInfo& mode = catalogue()[GENERATE(range<std::size_t>(0, catalogue().size()))];
    const Summary at_60 = outcome_at(mode, [](Rng&) { return time_of(1.0 / 60); });
    CHECK((mode.name != "arcade" || at_60.status.lives < 50)); // So slow motion is part of the test.
    CHECK(at_60.status.tick > 33 * mode.ticks_per_second);
    for (const int rate : {30, 144, 1000}) {
        CHECK(outcome_at(mode, [rate](Rng&) { return time_of(1.0 / rate); }) == at_60);
    }
    CHECK(outcome_at(mode, [](Rng& rng) { return Time{1us * rng.between(100, 120000)}; }) == at_60);
}

TEST_CASE("A stall of five seconds costs a quarter second of play, however many events it held") {
    Sitting sitting;
    sitting.start();
    std::vector<InputEvent> events;
    for (Time time = 0s; time < 5s; time += 100ms) {
        events.push_back({time, ButtonEvent{Key::left, true}});
    }
    sitting.shell.update(events, 5s);
    CHECK(sitting.run().status().tick == 30);
}

TEST_CASE("A tap shorter than a tick still fires") {
    Sitting sitting;
    sitting.start();
    sitting.wait(0.5);
    CHECK(sitting.run().tally().shots == 0);
    sitting.shell.update(std::array{InputEvent{501ms, ButtonEvent{Key::space, true}},
                                    InputEvent{502ms, ButtonEvent{Key::space, false}}},
                         503ms);
    sitting.wait(0.5);
    CHECK(sitting.run().tally().shots == 1);
}

TEST_CASE("Motion is even between ticks, and takes the short way over an edge") {
    Sitting sitting{stock_launch({"arcade.speed_kept=1", "arcade.respawn_safety=100"})};
    sitting.start();
    sitting.down(Key::up);
    sitting.wait(1);
    sitting.up(Key::up);
    sitting.wait(0.1);

    // The ship's outline is drawn with the widest pen of its colour; this is its nose.
    const Torus field = sitting.run().mode().field();
    const auto nose = [&] {
        const std::vector<Segment>& lines = sitting.frame().field.segments;
        return field.wrap(
            std::ranges::find(lines, 1.15f, [](const Segment& line) { return line.pen.width; })->a);
    };
    Vec2 before = nose();
    int wraps = 0;
    for (int frame = 0; frame < 300; ++frame) {
        sitting.wait(0.007);
        const Vec2 after = nose();
        REQUIRE(field.delta(before, after).y == about(-260 * 0.007, 0.02));
        wraps += after.y > before.y ? 1 : 0;
        before = after;
    }
    CHECK(wraps == 1);
}

TEST_CASE("Paused or minimised, the game is silent and draws nothing") {
    Sitting sitting;
    sitting.start();
    sitting.down(Key::up);
    sitting.wait(0.1);
    CHECK(sitting.last.sound.loops.size() == 1);
    sitting.send(
        GENERATE(InputEvent::What{ButtonEvent{Key::escape, true}}, InputEvent::What{WindowEvent::hidden}));
    const Summary paused = sitting.shell.summary();
    sitting.wait(3);
    CHECK(sitting.last.sound.loops.empty());
    CHECK_FALSE(sitting.shell.needs_drawing());
    CHECK(sitting.shell.summary() == paused);
}

TEST_CASE("The whole game allocates nothing while it is being played") {
    Sitting sitting{stock_launch({"arcade.lives=50"})};
    Settings settings;
    settings.frame_times = true;
    sitting.profile.change_settings(settings);
    sitting.start();
    sitting.frame();
    const std::size_t before = allocations();
    for (int round = 0; round < 300; ++round) {
        sitting.down(round % 3 == 0 ? Key::up : Key::left);
        sitting.press(Key::space);
        sitting.wait(0.1);
        sitting.up(Key::left);
        sitting.frame();
    }
    CHECK(allocations() == before);
    CHECK(sitting.run().status().score > 0);
}
