#include "game/replay/timeline.hpp"
#include "support/catch.hpp"
#include "support/replays.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("Seeking either way gives the world that playing straight through gives") {
    const Mode& mode = catalogue()[GENERATE(range<std::size_t>(0, catalogue().size()))];
    const int ticks = 40 * mode.ticks_per_second;
    std::vector<Summary> straight;
    Timeline timeline{record(stock_setup(mode.name), ticks, [&](const Run& run) {
        straight.push_back(run.summary());
        return run.autopilot();
    })};
    straight.push_back(timeline.replay().ending);
    CHECK_FALSE(timeline.explore());

    Run run{timeline.replay().setup};
    run.start_presenting(read_look(stock_tuning()));
    Rng rng{1};
    for (int seek = 0; seek < 30; ++seek) {
        const int tick = seek < 2 ? timeline.end() * (1 - seek) : rng.between(0, timeline.end() - 1);
        timeline.seek(run, tick);
        REQUIRE(run.summary() == straight[static_cast<std::size_t>(tick)]);
        timeline.step(run);
        REQUIRE(run.summary() == straight[static_cast<std::size_t>(std::min(tick + 1, timeline.end()))]);
    }
}

TEST_CASE("The timeline marks each wave and each lost ship, and can seek back from game over") {
    std::vector<int> changes;
    Status before{.level = 1, .lives = 3};
    Timeline timeline{
        record(stock_setup("arcade", 1, {"arcade.extra_life_every=0"}), 100000, [&](const Run& run) {
            const Status status = run.status();
            if (status.level != before.level || status.lives != before.lives) {
                changes.push_back(status.tick);
            }
            before = status;
            return status.level < 3 ? run.autopilot() : holding({Action::thrust});
        })};
    changes.push_back(timeline.end());
    timeline.explore();
    std::vector<int> marked;
    for (const Timeline::Mark& mark : timeline.marks()) {
        marked.push_back(mark.tick);
    }
    CHECK(marked.size() == 5);
    CHECK(marked == changes);

    Run run{timeline.replay().setup};
    timeline.seek(run, timeline.end());
    CHECK(run.status().over);
    timeline.seek(run, 10);
    CHECK(run.status().tick == 10);
}

TEST_CASE("A timeline ends where its replay stops verifying") {
    Replay replay = record_autopilot(stock_setup(), 1000);
    ++replay.hashes[2];
    Timeline timeline{replay};
    CHECK(timeline.explore() == "the hash differs at tick 360");
    CHECK(timeline.end() == 359);
}

TEST_CASE("A long seek is done a little at a time, and a large world keeps few snapshots") {
    Timeline timeline{record_autopilot(stock_setup("belt", 1, {"belt.rocks=3000"}), 1000)};
    timeline.explore();
    Run run{timeline.replay().setup};
    int calls = 1;
    for (; !timeline.seek(run, 1000, {counting_clock, std::chrono::microseconds{100}}); ++calls) {
    }
    CHECK(calls == (1000 - 600) / 50);
    CHECK(run.summary() == timeline.replay().ending);

    // Arcade, claiming to be as heavy as a million rocks.
    Mode heavy = find_mode("arcade");
    heavy.snapshot_bytes = [](const Tuning&) {
        return find_mode("belt").snapshot_bytes(stock_tuning({"belt.rocks=1000000"}));
    };
    Setup setup = stock_setup();
    setup.mode = &heavy;
    Timeline large{record_autopilot(setup, 21600)};
    large.explore();
    CHECK(large.snapshots() <= 4);
}
