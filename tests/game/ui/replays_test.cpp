#include "game/store/output.hpp"
#include "support/catch.hpp"
#include "support/replays.hpp"
#include "support/sitting.hpp"

using namespace kw;
using namespace kw::test;

namespace {

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> paths;
    for (const auto& entry : std::filesystem::directory_iterator{folder / "replays"}) {
        if (entry.path().extension() == extension) {
            paths.push_back(entry.path());
        }
    }
    return paths;
}

void fly_about(Sitting& sitting, double seconds) {
    sitting.down(Key::left);
    sitting.down(Key::space);
    sitting.wait(seconds);
    sitting.up(Key::left);
    sitting.up(Key::space);
}

void drop(Sitting& sitting, const Replay& replay) {
    write_output(sitting.scratch / "dropped.kwr", encode_replay(replay));
    sitting.send(DropEvent{name_of(sitting.scratch / "dropped.kwr")});
    sitting.wait(0.001);
}

int tick_of(const Sitting& sitting) {
    return sitting.shell.summary().status.tick;
}

} // namespace

TEST_CASE("A finished run can be watched from the results, the score table and the list, and it verifies") {
    Sitting sitting;
    sitting.start();
    sitting.play_to_the_end();
    const Summary played = sitting.shell.summary();
    const auto check_watching = [&] {
        REQUIRE(sitting.page() == "Replay");
        sitting.choose({"Faster", "Faster", "Faster", "Faster"});
        sitting.wait(played.status.tick / 120.0 / 16 + 1);
        CHECK(sitting.shell.summary() == played);
        CHECK_FALSE(sitting.shell.needs_drawing());
        sitting.back();
    };
    sitting.choose("Watch the replay");
    check_watching();
    sitting.choose({"Scores", ""});
    check_watching();
    sitting.back();
    sitting.choose({"Title", "Replays", "2030-07-04 00:00  Arcade"});
    check_watching();
    CHECK(verify(load_replay(files_in(sitting.scratch.path(), ".kwr").at(0))) == played);
    CHECK(files_in(sitting.scratch.path(), ".journal").empty());
}

TEST_CASE("The viewer pauses, steps, seeks both ways and runs from a quarter to sixteen times the speed") {
    Sitting sitting;
    drop(sitting, record_autopilot(stock_setup(), 7200));
    sitting.wait(1);
    sitting.press(Key::space);
    sitting.wait(1);
    CHECK(tick_of(sitting) == 120);
    sitting.press(Key::right);
    CHECK(tick_of(sitting) == 720);
    sitting.press(Key::left);
    sitting.choose({"Step", "Step", "Step back"});
    CHECK(tick_of(sitting) == 121);

    const auto ticks_in_a_second = [&](std::string_view button) {
        for (int press = 0; press < 8; ++press) {
            sitting.choose(button);
        }
        const int before = tick_of(sitting);
        sitting.choose("Play");
        sitting.wait(1);
        sitting.choose("Pause");
        return tick_of(sitting) - before;
    };
    CHECK(ticks_in_a_second("Slower") == about(30, 1));
    CHECK(ticks_in_a_second("Faster") == about(1920, 1));

    sitting.send(PointerEvent{{timeline_rect.max.x - 1, timeline_rect.centre().y}});
    sitting.down(MouseButton::left);
    CHECK(tick_of(sitting) == 7200);
    sitting.send(PointerEvent{{0, 0}});
    CHECK(tick_of(sitting) == 0);
}

TEST_CASE("Taking over gives the player the ship from that tick, as practice that keeps nothing") {
    Sitting sitting;
    drop(sitting, record_autopilot(stock_setup(), 7200));
    sitting.wait(10);
    const Summary watched = sitting.shell.summary();
    sitting.choose("Take over");
    CHECK(sitting.page() == "Paused");
    CHECK(sitting.run().summary() == watched);
    sitting.confirm();
    sitting.play_to_the_end();
    sitting.profile.folder.wait_until_saved();
    CHECK(sitting.run().status().score > watched.status.score);
    CHECK(sitting.profile.scores().empty());
    CHECK_FALSE(std::filesystem::exists(sitting.scratch / "replays"));
}

TEST_CASE("A file dropped during a run costs the run nothing, even if it is no replay") {
    Sitting sitting;
    sitting.start();
    fly_about(sitting, 1);
    sitting.send(DropEvent{name_of(fixture("stock-tuning.txt"))});
    CHECK(sitting.page() == "no menu");
    CHECK_FALSE(sitting.frame().overlay.segments.empty());
    const Summary before = sitting.shell.summary();
    drop(sitting, record_autopilot(stock_setup("arcade", 9), 600));
    sitting.wait(2);
    sitting.back();
    CHECK(sitting.page() == "Paused");
    CHECK(sitting.shell.summary() == before);
    drop(sitting, record_autopilot(stock_setup("arcade", 9), 600));
    sitting.choose({"Take over", "Back"});
    CHECK(sitting.shell.summary() == before);
}

TEST_CASE("A run that was quit resumes paused where it was, and ends as one whole replay") {
    const Scratch folder;
    Summary left;
    {
        Sitting sitting{stock_launch(), folder.path()};
        sitting.profile.change_settings({.autofire = true});
        sitting.start();
        fly_about(sitting, 3.3);
        sitting.profile.change_settings({});
        left = sitting.shell.summary();
    }
    Sitting sitting{stock_launch({"arcade.lives=7"}), folder.path()};
    sitting.confirm();
    CHECK(sitting.page() == "Paused");
    CHECK(sitting.shell.summary() == left);
    CHECK(sitting.run().tally().shots > 6);

    sitting.confirm();
    fly_about(sitting, 1);
    sitting.press(Key::escape);
    sitting.choose({"Leave", "Save and leave", "Continue Arcade", "Resume"});
    sitting.play_to_the_end();
    sitting.profile.folder.wait_until_saved();
    CHECK(verify(load_replay(files_in(folder.path(), ".kwr").at(0))) == sitting.shell.summary());
    CHECK(sitting.profile.scores().at(0).marks == Marks{.autofire = true});
    sitting.choose("Title");
    CHECK_FALSE(sitting.offers("Continue Arcade"));
}

TEST_CASE(
    "After a crash the run resumes at most two seconds earlier, and another copy cannot take a live run") {
    Sitting crashing;
    crashing.start();
    fly_about(crashing, 7.9);
    const std::string journal = contents(files_in(crashing.scratch.path(), ".journal").at(0));
    CHECK_FALSE(Sitting{stock_launch(), crashing.scratch.path()}.offers("Continue Arcade"));

    // The disk as a crash would leave it, in the middle of the next write.
    const Scratch folder;
    make_folder(folder / "replays");
    write_output(folder / "replays/20300704-000000-arcade-0000.journal", journal + "P\x10");
    for (int launch = 0, expected = 720; launch < 2; ++launch) {
        Sitting sitting{stock_launch(), folder.path()};
        sitting.choose("Continue Arcade");
        CHECK(tick_of(sitting) == expected);
        sitting.confirm();
        sitting.wait(1);
        expected = tick_of(sitting);
    }
}

TEST_CASE("There is one saved run for each mode: an older one is ended, and its score counts") {
    Sitting sitting;
    std::vector<Summary> left;
    for (int run = 0; run < 2; ++run) {
        sitting.start();
        fly_about(sitting, 4);
        left.push_back(sitting.shell.summary());
        sitting.press(Key::escape);
        sitting.choose({"Leave", run == 0 ? "Save and leave" : "Save in place of the older run"});
    }
    CHECK(sitting.profile.scores().at(0).points == left[0].status.score);
    sitting.choose("Continue Arcade");
    CHECK(sitting.shell.summary() == left[1]);
}

TEST_CASE("Starting a run and quitting at once does not cost the saved one") {
    const Scratch folder;
    Summary saved;
    for (const double seconds : {4.0, 0.0}) {
        Sitting sitting{stock_launch(), folder.path()};
        sitting.start();
        fly_about(sitting, seconds);
        saved = seconds > 0 ? sitting.shell.summary() : saved;
    }
    Sitting sitting{stock_launch(), folder.path()};
    sitting.choose("Continue Arcade");
    CHECK(sitting.shell.summary() == saved);
}

TEST_CASE("A run whose journal cannot be written is not offered for saving, and its score still counts") {
    const Scratch folder;
    write_output(folder / "replays", "a file in the way");
    {
        Sitting sitting{stock_launch(), folder.path()};
        sitting.start();
        fly_about(sitting, 4);
        sitting.press(Key::escape);
        sitting.choose("Leave");
        CHECK_FALSE(sitting.offers("Save and leave"));
    }
    CHECK(Profile{folder.path()}.scores().size() == 1);
}

TEST_CASE("Every mode can be started, left, continued, ended, scored and watched, by pad alone") {
    const ModeInfo& mode = catalogue()[GENERATE(range<std::size_t>(0, catalogue().size()))];
    Sitting sitting;
    sitting.hand = Hand::pad;
    sitting.choose({"Play", mode.title});
    sitting.send(StickEvent{Sitting::pad, {0.8f, 0}});
    while (sitting.run().status().score == 0) {
        REQUIRE(sitting.run().status().tick < 120 * mode.ticks_per_second);
        if (mode.twin_stick) {
            // Nothing comes to a ship that stays where it is, so the pad follows the autopilot's advice.
            const Command advice = sitting.run().pilot()[0];
            sitting.send(StickEvent{Sitting::pad, Vec2{advice.stick_x, advice.stick_y} / 127.0f});
            sitting.send(StickEvent{
                Sitting::pad, direction(tau * static_cast<float>(advice.aim) / Command::aim_steps), true});
        }
        sitting.press(mode.twin_stick ? PadButton::right_trigger : PadButton::a);
        sitting.wait(mode.twin_stick ? 1.0 / 120 : 0.2);
    }
    sitting.send(StickEvent{Sitting::pad, {}});
    const Summary left = sitting.shell.summary();
    sitting.press(PadButton::start);
    sitting.choose({"Leave", "Save and leave", fmt::format("Continue {}", mode.title)});
    CHECK(sitting.shell.summary() == left);
    sitting.choose({"Leave", "End the run", "Scores", ""});
    sitting.wait(static_cast<double>(left.status.tick) / mode.ticks_per_second + 2);
    CHECK(sitting.shell.summary() == left);
    CHECK(standings(sitting.profile.scores(), {std::string{mode.name}}).at(0).points == left.status.score);
}

TEST_CASE("Endless keeps the best score reached whenever the player leaves, once for each run") {
    const Scratch folder;
    std::int64_t best = 0;
    for (const std::string_view way_in : {"Endless", "Resume"}) {
        {
            Sitting sitting{stock_launch(), folder.path()};
            sitting.choose({way_in == "Endless" ? "Play" : "Continue Endless", way_in});
            while (sitting.run().status().points() <= std::max(best, sitting.run().status().score)) {
                fly_about(sitting, 1);
            }
            best = sitting.run().status().points();
        }
        Profile profile{folder.path()};
        REQUIRE(profile.scores().size() == 1);
        CHECK(profile.scores()[0].points == best);
        CHECK(verify(load_run(profile, profile.scores()[0].run).get()).status.best == best);
    }
}

TEST_CASE("A journal that cannot be read is kept and reported") {
    const Scratch folder;
    make_folder(folder / "replays");
    write_output(folder / "replays/20300704-000000-arcade-0000.journal", "nonsense");
    const Sitting sitting{stock_launch(), folder.path()};
    CHECK_THAT(sitting.notices, mentions("arcade-0000.journal.unreadable-1"));
    CHECK(contents(folder / "replays/20300704-000000-arcade-0000.journal.unreadable-1") == "nonsense");
}

TEST_CASE("The viewer's work in a frame is bounded by the clock, however dear a tick is") {
    Launch launch = stock_launch();
    launch.stopwatch = [] { return counting_clock() * 2500; }; // Each tick seems to take 5 ms.
    Sitting sitting{launch};
    drop(sitting, record_autopilot(stock_setup(), 7200));
    sitting.choose({"Faster", "Faster", "Faster", "Faster"});
    sitting.send(PointerEvent{{timeline_rect.max.x - 1, timeline_rect.centre().y}});
    for (int frame = 0; frame < 100; ++frame) {
        const int before = tick_of(sitting) + sitting.game().watch->timeline.explored();
        frame == 50 ? sitting.down(MouseButton::left) : sitting.wait(0.02);
        const int ticks = tick_of(sitting) + sitting.game().watch->timeline.explored() - before;
        REQUIRE((ticks >= 1 && ticks <= 12));
    }
}

TEST_CASE("The viewer's bar covers none of the HUD") {
    Sitting sitting;
    const std::string_view name = GENERATE("belt", "expedition");
    drop(sitting, record_autopilot(
                      stock_setup(name, 2, {"expedition.first_sector=6", "expedition.chambers=3"}), 3000));
    for (int second = 0; second < 24; ++second) {
        sitting.wait(1);
        sitting.send(PointerEvent{});
        const std::vector<Segment>& lines = sitting.frame().hud.segments;
        REQUIRE(std::ranges::all_of(lines,
                                    [](const Segment& line) { return line.a.y < timeline_rect.min.y - 5; }));
    }
}
