// Playing, leaving, resuming and filing, with no menu.
#include "game/session/sessions.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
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
    first->keeper->name_score(" Ada ");

    const Score stored = Profile{folder.path()}.scores().at(0);
    CHECK(stored.points == ending.status.score);
    CHECK(stored.name == "Ada");
    CHECK(first->keeper->rank() == 1);
    CHECK(verify(load_replay(replay_path(folder.path(), stored.run))) == ending);
    CHECK(run_files(folder.path(), ".journal").empty());
    CHECK(sessions.start({&find_mode("arcade")}, {})->keeper->score_to_beat() == stored.points);
}

TEST_CASE("A session that is left is resumed by the next launch, and ends as one replay") {
    const Mode& mode = *GENERATE(from_range(scored_modes()));
    const Setup setup = stock_setup(mode.name);
    const Scratch folder;
    Profile profile{folder.path()};
    {
        Sessions first{{.setup = setup, .highest_rules = 1}, profile};
        const auto left = first.start({&mode}, {});
        fly(*left, 301);
        left->keeper->save_even_if_short();
    }

    Sessions sessions{{}, profile};
    const auto session = resume(sessions, profile, mode);
    CHECK(sessions.saved_runs.all().empty());
    fly(*session, 199);
    session->end();
    CHECK(verify(load_replay(run_files(folder.path(), ".kwr").at(0))) == record_autopilot(setup, 500).ending);
}

TEST_CASE("Leaving other runs never ends a saved one, and only a false start is not kept") {
    const Scratch folder;
    const Mode& arcade = find_mode("arcade");
    const Mode& expedition = find_mode("expedition");
    {
        Profile profile{folder.path()};
        Sessions sessions{stock_launch(), profile};
        fly(*sessions.start({&arcade}, {}), 120 * 60);
        fly(*sessions.start({.mode = &arcade, .daily = true}, {}), 120 * 5);
        for (const int seconds : {29, 35}) { // In its first chamber, an idle ship scores nothing.
            const auto idle = sessions.start({&expedition}, {});
            for (int tick = 0; tick < 120 * seconds; ++tick) {
                idle->step({});
            }
            REQUIRE(idle->run().status().score == 0);
        }
        sessions.start({&arcade}, {})->keeper->save_even_if_short();
        sessions.start({&arcade}, {});
        std::vector<int> seconds;
        for (const StoredRun& run : sessions.saved_runs.all()) {
            seconds.push_back(run.replay.ticks() / 120);
        }
        CHECK(seconds == std::vector{0, 35, 5, 60});
    }
    Profile profile{folder.path()};
    Sessions sessions{stock_launch(), profile};
    recover(sessions);
    CHECK(sessions.saved_runs.all().size() == 4);
    CHECK(run_files(folder.path(), ".journal").size() == 4);
    CHECK(profile.scores().empty());
}

TEST_CASE(
    "A false start that is killed leaves nothing to continue, and an old backup's journal ends no run") {
    const Scratch folder;
    const Scratch backup;
    const Mode& arcade = find_mode("arcade");
    {
        Profile profile{backup.path()};
        Sessions sessions{stock_launch(), profile};
        fly(*sessions.start({&arcade}, {}), 600);
        const auto young = sessions.start({&arcade}, {});
        young->keeper->save();
        copy_folder(backup / "replays", folder / "replays");
    }
    REQUIRE(run_files(folder.path(), ".journal").size() == 2);
    write_journal(journal_path(folder.path(), "19700101-000000-arcade-0000"),
                  record_autopilot(stock_setup("arcade", 9), 7200));
    Profile profile{folder.path()};
    Sessions sessions{stock_launch(), profile};
    recover(sessions);
    CHECK(sessions.saved_runs.all().size() == 2);
    CHECK(run_files(folder.path(), ".journal").size() == 2);
    CHECK(profile.scores().empty());
    CHECK(profile.folder.take_notices().empty());
}

TEST_CASE("Runs count in the lifetime figures while the clock is set back, or stands still") {
    const Scratch folder;
    replace_file(folder / "progress.toml", "[arcade.earlier]\nruns = 7\nuntil = '20400101-000000-1'\n");
    for (int launch = 0; launch < 2; ++launch) { // Each has the same seed, and the same time.
        Profile profile{folder.path()};
        Sessions sessions{stock_launch(), profile};
        play_and_end(sessions, {&find_mode("arcade")}, 600);
    }
    CHECK(Profile{folder.path()}.progress().of("arcade").lifetime().runs == 9);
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
