// Playing, leaving, resuming and filing, with no menu.
#include "game/session/sessions.hpp"
#include "support/catch.hpp"
#include "support/replays.hpp"
#include "support/sessions.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("A session files its replay and its score at game over, and the next has that score to beat") {
    const Scratch folder;
    Profile profile{folder.path()};
    Sessions sessions{{.setup = stock_setup("arcade", 1, {"arcade.lives=1"})}, profile};
    const auto first = sessions.start({&find_mode("arcade")}, {});
    while (!first->has_ended()) {
        first->step(holding({Action::thrust, Action::fire}));
    }
    const Summary ending = first->run().summary();
    first->step({});
    first->name_score(" Ada ");

    const Score stored = Profile{folder.path()}.scores().at(0);
    CHECK(stored.points == ending.status.score);
    CHECK(stored.name == "Ada");
    CHECK(first->rank() == 1);
    CHECK(verify(load_replay(replay_path(folder.path(), stored.run))) == ending);
    CHECK(run_files(folder.path(), ".journal").empty());
    CHECK(sessions.start({&find_mode("arcade")}, {})->score_to_beat() == stored.points);
}

TEST_CASE("A session that is left is resumed by the next launch, and ends as one replay") {
    const Mode& mode = catalogue()[GENERATE(range<std::size_t>(0, catalogue().size()))];
    const Setup setup = stock_setup(mode.name);
    const Scratch folder;
    Profile profile{folder.path()};
    fly(*Sessions{{.setup = setup, .highest_rules = 1}, profile}.start({&mode}, {}), 301);

    Sessions sessions{{}, profile};
    const auto session = resume(sessions, profile, mode);
    CHECK(sessions.saved_runs.all().empty());
    fly(*session, 199);
    session->end();
    CHECK(verify(load_replay(run_files(folder.path(), ".kwr").at(0))) == record_autopilot(setup, 500).ending);
}

TEST_CASE("A short run that is left does not end a long one that was saved, and its own score counts") {
    const auto [first, second, kept] =
        GENERATE(table<int, int, int>({{60, 29, 60}, {60, 30, 30}, {59, 10, 10}}));
    const Scratch folder;
    const Mode& arcade = find_mode("arcade");
    {
        Profile profile{folder.path()};
        Sessions sessions{stock_launch(), profile};
        for (const int seconds : {first, second}) {
            fly(*sessions.start({&arcade}, {}), 120 * seconds);
        }
    }
    Profile profile{folder.path()};
    const Sessions sessions{stock_launch(), profile};
    REQUIRE(sessions.saved_runs.all().size() == 1);
    CHECK(sessions.saved_runs.of(arcade)->replay.ticks() == 120 * kept);
    CHECK(profile.scores().size() == 1);
}

TEST_CASE("Practice and the autopilot keep nothing") {
    const Scratch folder;
    Profile profile{folder.path()};
    Sessions sessions{{.setup = stock_setup(), .autopilot = true}, profile};
    ReplayViewer viewer = sessions.view(record_autopilot(stock_setup(), 10), {}, {});
    for (const auto& session : {sessions.start({&find_mode("arcade")}, {}), sessions.practise(viewer)}) {
        fly(*session, 600);
        session->end();
        CHECK(session->run().status().score > 0);
    }
    CHECK(profile.scores().empty());
    CHECK_FALSE(std::filesystem::exists(folder / "replays"));
}

TEST_CASE("The viewer's work in a frame is bounded by the clock, however dear a tick is") {
    Profile profile{std::nullopt};
    const Sessions sessions{{.stopwatch = [] { return counting_clock() * 2500; }}, profile}; // 5 ms a tick.
    ReplayViewer viewer = sessions.view(record_autopilot(stock_setup(), 7200), {}, {});
    viewer.change_speed(10);
    const auto ticks_done = [&] { return viewer.live.run.status().tick + viewer.timeline.explored(); };
    for (int frame = 1; frame < 100; ++frame) {
        const int before = ticks_done();
        if (frame == 50) {
            viewer.seek(7200);
        }
        viewer.begin_frame(std::chrono::milliseconds{20} * frame);
        viewer.play_until(std::chrono::milliseconds{20} * frame);
        viewer.work();
        REQUIRE((ticks_done() - before >= 1 && ticks_done() - before <= 12));
    }
}
