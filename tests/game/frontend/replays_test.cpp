#include "app/output.hpp"
#include "game/session/stored_runs.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/replays.hpp"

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

void fly_about(GameDriver& driver, double seconds) {
    driver.down(Key::left);
    driver.down(Key::space);
    driver.wait(seconds);
    driver.up(Key::left);
    driver.up(Key::space);
}

void drop(GameDriver& driver, const Replay& replay) {
    write_output(driver.scratch / "dropped.kwr", encode_replay(replay));
    driver.send(DropEvent{name_of(driver.scratch / "dropped.kwr")});
    driver.wait(0.001);
}

int tick_of(const GameDriver& driver) {
    return driver.frontend.summary().status.tick;
}

} // namespace

TEST_CASE("A finished run can be watched from the results, the score table and the list, and it verifies") {
    GameDriver driver;
    driver.start();
    driver.play_to_the_end();
    const Summary played = driver.frontend.summary();
    const auto check_watching = [&] {
        REQUIRE(driver.page() == "Replay");
        driver.choose({"Faster", "Faster", "Faster", "Faster"});
        driver.wait(played.status.tick / 120.0 / 16 + 1);
        CHECK(driver.frontend.summary() == played);
        driver.wait(12); // Its field drifts on for a while.
        CHECK_FALSE(driver.frontend.needs_drawing());
        driver.back();
    };
    driver.choose("Watch the replay");
    check_watching();
    driver.choose({"Scores", ""});
    check_watching();
    driver.back();
    driver.choose({"Title", "Replays", "2030-07-04 00:00  Arcade"});
    check_watching();
    CHECK(verify(load_replay(files_in(driver.scratch.path(), ".kwr").at(0))) == played);
    CHECK(files_in(driver.scratch.path(), ".journal").empty());
}

TEST_CASE("The viewer pauses, steps, seeks both ways and runs from a quarter to sixteen times the speed") {
    GameDriver driver;
    drop(driver, record_autopilot(stock_setup(), 7200));
    driver.wait(1);
    driver.press(Key::space);
    driver.wait(1);
    CHECK(tick_of(driver) == 120);
    driver.press(Key::right);
    CHECK(tick_of(driver) == 720);
    driver.press(Key::left);
    driver.choose({"Step", "Step", "Step back"});
    CHECK(tick_of(driver) == 121);

    const auto ticks_in_a_second = [&](std::string_view button) {
        for (int press = 0; press < 8; ++press) {
            driver.choose(button);
        }
        const int before = tick_of(driver);
        driver.choose("Play");
        driver.wait(1);
        driver.choose("Pause");
        return tick_of(driver) - before;
    };
    CHECK(ticks_in_a_second("Slower") == about(30, 1));
    CHECK(ticks_in_a_second("Faster") == about(1920, 1));

    const Rect bar = driver.menu().page().items[0].rect;
    driver.send(PointerEvent{{bar.max.x - 1, bar.centre().y}});
    driver.down(MouseButton::left);
    CHECK(tick_of(driver) == 7200);
    driver.send(PointerEvent{{0, 0}});
    CHECK(tick_of(driver) == 0);
}

TEST_CASE("Taking over gives the player the ship from that tick, as practice that keeps nothing") {
    GameDriver driver;
    drop(driver, record_autopilot(stock_setup(), 7200));
    driver.wait(10);
    const Summary watched = driver.frontend.summary();
    driver.choose("Take over");
    CHECK(driver.page() == "Paused");
    CHECK(driver.run().summary() == watched);
    driver.confirm();
    driver.play_to_the_end();
    driver.profile.folder.wait_until_saved();
    CHECK(driver.run().status().score > watched.status.score);
    CHECK(driver.profile.scores().empty());
    CHECK_FALSE(std::filesystem::exists(driver.scratch / "replays"));
}

TEST_CASE("A file dropped during a run costs the run nothing, even if it is no replay") {
    GameDriver driver;
    driver.start();
    fly_about(driver, 1);
    driver.send(DropEvent{name_of(fixture("stock-tuning.txt"))});
    CHECK(driver.page() == "no menu");
    CHECK_FALSE(driver.frame().overlay.segments.empty());
    const Summary before = driver.frontend.summary();
    drop(driver, record_autopilot(stock_setup("arcade", 9), 600));
    driver.wait(2);
    driver.back();
    CHECK(driver.page() == "Paused");
    CHECK(driver.frontend.summary() == before);
    drop(driver, record_autopilot(stock_setup("arcade", 9), 600));
    driver.choose({"Take over", "Back"});
    CHECK(driver.frontend.summary() == before);
}

TEST_CASE("A run that was quit resumes paused where it was, and ends as one whole replay") {
    const Scratch folder;
    Summary left;
    {
        GameDriver driver{stock_launch(), folder.path()};
        driver.profile.change_settings({.autofire = true});
        driver.start();
        fly_about(driver, 3.3);
        driver.profile.change_settings({});
        left = driver.frontend.summary();
    }
    GameDriver driver{stock_launch({"arcade.lives=7"}), folder.path()};
    driver.confirm();
    CHECK(driver.page() == "Paused");
    CHECK(driver.frontend.summary() == left);
    CHECK(driver.run().tally().shots > 6);

    driver.confirm();
    fly_about(driver, 1);
    driver.press(Key::escape);
    driver.choose({"Leave", "Save and leave", "Continue Arcade", "Resume"});
    driver.play_to_the_end();
    driver.profile.folder.wait_until_saved();
    CHECK(verify(load_replay(files_in(folder.path(), ".kwr").at(0))) == driver.frontend.summary());
    CHECK(driver.profile.scores().at(0).assists == Assists{.autofire = true});
    driver.choose("Title");
    CHECK_FALSE(driver.offers("Continue Arcade"));
}

TEST_CASE(
    "After a crash the run resumes at most two seconds earlier, and another copy cannot take a live run") {
    GameDriver crashing;
    crashing.start();
    fly_about(crashing, 7.9);
    const std::string journal = contents(files_in(crashing.scratch.path(), ".journal").at(0));
    CHECK_FALSE(GameDriver{stock_launch(), crashing.scratch.path()}.offers("Continue Arcade"));

    // The disk as a crash would leave it, in the middle of the next write.
    const Scratch folder;
    make_folder(folder / "replays");
    write_output(folder / "replays/20300704-000000-arcade-0000.journal", journal + "P\x10");
    for (int launch = 0, expected = 720; launch < 2; ++launch) {
        GameDriver driver{stock_launch(), folder.path()};
        driver.choose("Continue Arcade");
        CHECK(tick_of(driver) == expected);
        driver.confirm();
        driver.wait(1);
        expected = tick_of(driver);
    }
}

TEST_CASE("Starting a run and quitting at once does not cost the saved one") {
    const Scratch folder;
    Summary saved;
    for (const double seconds : {4.0, 0.0}) {
        GameDriver driver{stock_launch(), folder.path()};
        driver.start();
        fly_about(driver, seconds);
        saved = seconds > 0 ? driver.frontend.summary() : saved;
    }
    GameDriver driver{stock_launch(), folder.path()};
    driver.choose("Continue Arcade");
    CHECK(driver.frontend.summary() == saved);
}

TEST_CASE("A run whose journal cannot be written is not offered for saving, and its score still counts") {
    const Scratch folder;
    write_output(folder / "replays", "a file in the way");
    {
        GameDriver driver{stock_launch(), folder.path()};
        driver.start();
        fly_about(driver, 4);
        driver.press(Key::escape);
        driver.choose("Leave");
        CHECK_FALSE(driver.offers("Save and leave"));
    }
    CHECK(Profile{folder.path()}.scores().size() == 1);
}

TEST_CASE("Every scored mode can be started, left, continued, ended, scored and watched, by pad alone") {
    const Mode& mode = *GENERATE(from_range(scored_modes()));
    GameDriver driver;
    driver.hand = Hand::pad;
    driver.choose({"Play", mode.title});
    while (driver.run().status().score == 0) {
        REQUIRE(driver.run().status().tick < 120 * mode.ticks_per_second);
        // Each mode scores in its own way, so the pad follows the autopilot's advice.
        const Command advice = driver.run().autopilot()[0];
        const Vec2 aim = direction(tau * static_cast<float>(advice.aim) / Command::aim_steps);
        driver.send(StickEvent{GameDriver::pad, Vec2{advice.stick_x, advice.stick_y} / 127.0f});
        driver.send(StickEvent{GameDriver::pad, aim, true});
        for (const auto& [action, button] : {std::pair{Action::left, PadButton::left},
                                             {Action::right, PadButton::right},
                                             {Action::thrust, PadButton::left_trigger},
                                             {Action::fire, PadButton::right_trigger}}) {
            driver.send(ButtonEvent{button, advice.active(action), GameDriver::pad});
        }
        driver.wait(1.0 / mode.ticks_per_second);
    }
    driver.send(StickEvent{GameDriver::pad, {}});
    const Summary left = driver.frontend.summary();
    driver.press(PadButton::start);
    driver.choose({"Leave", "Save and leave", fmt::format("Continue {}", mode.title)});
    CHECK(driver.frontend.summary() == left);
    driver.choose({"Leave", "End the run", "Scores", ""});
    driver.wait(static_cast<double>(left.status.tick) / mode.ticks_per_second + 2);
    CHECK(driver.frontend.summary() == left);
    CHECK(standings(driver.profile.scores(), {.mode = std::string{mode.name}, .rules = mode.latest_rules()})
              .at(0)
              .points == left.status.score);
}

TEST_CASE("Endless keeps the best score reached whenever the player leaves, once for each run") {
    const Scratch folder;
    std::int64_t best = 0;
    for (const std::string_view way_in : {"Endless", "Resume"}) {
        {
            GameDriver driver{stock_launch(), folder.path()};
            driver.choose({way_in == "Endless" ? "Play" : "Continue Endless", way_in});
            while (driver.run().status().points() <= std::max(best, driver.run().status().score)) {
                fly_about(driver, 1);
            }
            best = driver.run().status().points();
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
    const GameDriver driver{stock_launch(), folder.path()};
    CHECK_THAT(driver.notices, mentions("arcade-0000.journal.unreadable-1"));
    CHECK(contents(folder / "replays/20300704-000000-arcade-0000.journal.unreadable-1") == "nonsense");
}

TEST_CASE("The viewer's bar covers none of the HUD") {
    GameDriver driver;
    const std::string_view name = GENERATE("belt", "crossing", "expedition");
    drop(driver, record_autopilot(
                     stock_setup(name, 2, {"expedition.first_sector=6", "expedition.chambers=3"}), 3000));
    for (int second = 0; second < 24; ++second) {
        driver.wait(1);
        driver.send(PointerEvent{{10 * second, 0}});
        const std::vector<Segment>& lines = driver.frame().hud.segments;
        REQUIRE(std::ranges::all_of(lines, [top = driver.menu().page().items[0].rect.min.y](
                                               const Segment& line) { return line.a.y < top - 5; }));
    }
}
