// Only its player ends a saved run.
#include "game/store/run_files.hpp"
#include "game/ui/shown_words.hpp"
#include "support/game_driver.hpp"
#include "support/replays.hpp"
#include "support/sessions.hpp"

#ifndef _WIN32
#include "support/full_disk.hpp"
#endif

using namespace kw;
using namespace kw::test;

namespace {

void spin_and_fire(GameDriver& driver, double seconds) {
    driver.down(Key::left);
    driver.down(Key::space);
    driver.wait(seconds);
    driver.up(Key::left);
    driver.up(Key::space);
    REQUIRE(driver.run().status().score > 0);
}

Summary save_and_leave(GameDriver& driver) {
    const Summary left = driver.frontend.summary();
    driver.pause();
    driver.choose({"Leave", "Save and leave"});
    return left;
}

Summary leave_a_run(GameDriver& driver, double seconds) {
    driver.start();
    spin_and_fire(driver, seconds);
    return save_and_leave(driver);
}

bool says(GameDriver& driver, std::string_view words) {
    return shows_words(driver.frame(), words);
}

} // namespace

TEST_CASE("Saved runs lists every run, newest first, and ends one only when it is asked twice") {
    GameDriver driver;
    const std::array left{leave_a_run(driver, 4), leave_a_run(driver, 5), leave_a_run(driver, 6)};
    CHECK(driver.profile.scores().empty());
    // On Windows a file's time is to the second, so the order cannot rest on it.
    auto time = std::filesystem::file_time_type::clock::now();
    for (const Path& journal : run_files(driver.profile.folder.path(), ".journal")) {
        last_write_time(journal, time += std::chrono::seconds{1});
    }
    driver.hand = GENERATE(Hand::keyboard, Hand::pad, Hand::mouse);
    driver.choose("Saved runs");
    REQUIRE(driver.menu().page().items.size() == 7); // Continue and End for each, and Back.

    driver.focus(3);
    driver.confirm();
    driver.choose("Keep it");
    CHECK(driver.profile.scores().empty());
    driver.focus(3);
    driver.confirm();
    driver.choose("End the run");
    driver.wait(1);
    CHECK(driver.page() == "Run ended");
    CHECK(driver.frontend.summary() == left[1]);
    CHECK(driver.profile.scores().at(0).points == left[1].status.score);

    driver.choose({"Title", "Saved runs"});
    REQUIRE(driver.menu().page().items.size() == 5);
    driver.focus(2);
    driver.confirm();
    driver.wait(1);
    CHECK(driver.frontend.summary() == left[0]);
}

TEST_CASE("A race that is continued has its ghost, at the same moment") {
    const Scratch folder;
    const Replay ghost = record_autopilot(stock_setup("arcade", 5), 2400);
    Launch launch = stock_launch();
    launch.replay = ghost;
    {
        GameDriver driver{launch, folder.path()};
        driver.choose("Race");
        spin_and_fire(driver, 8);
    }
    GameDriver driver{stock_launch(), folder.path()};
    driver.choose("Continue Arcade");
    driver.wait(1);
    const Status status = driver.run().status();
    const std::int64_t lead = status.score - record_autopilot(ghost.setup, status.tick).ending.status.score;
    REQUIRE(lead < 0);
    CHECK(says(driver, fmt::format("{} BEHIND", Thousands{-lead})));
    driver.choose({"Leave", "End the run"});
    CHECK(says(driver, "The ghost won"));
    CHECK(std::distance(std::filesystem::directory_iterator{folder / "replays"}, {}) == 1);
}

TEST_CASE("The viewer and a race say what a replay was played with") {
    Launch launch = stock_launch();
    launch.replay =
        record(latest_setup("crossing", 1, {"crossing.small_points=10000", "crossing.difficulty=3"}), 1200,
               [](const Run& /*run*/) { return holding({Action::autofire}); });
    GameDriver driver{launch};
    driver.wait(0.1);
    CHECK(says(driver, "changed constants (small_points = 10000) and auto-fire"));
    driver.wait(9);
    CHECK(says(driver, "AUTO-FIRE, TUNED"));
    driver.choose("Race");
    driver.wait(0.1);
    CHECK(says(driver, "small_points"));
    CHECK(says(driver, ", TUNED"));
}

TEST_CASE("What one copy of the game shows includes what another has saved meanwhile") {
    const Scratch folder;
    GameDriver b{stock_launch(), folder.path()};
    b.start();
    spin_and_fire(b, 4);
    {
        Profile profile{folder.path()};
        Sessions a{{.setup = stock_setup("arcade", 2)}, profile};
        REQUIRE(play_and_end(a, {&find_mode("arcade")}, 3600).points > b.run().status().score);
        fly(*a.start({&find_mode("pocket")}, {}), 300);
    }
    b.pause();
    b.choose({"Leave", "End the run"});
    CHECK(says(b, "Number 2 in the top ten"));
    CHECK_FALSE(says(b, "A new best score"));
    b.choose("Title");
    CHECK(b.offers("Continue Pocket"));

    std::optional<GameDriver> c{std::in_place, stock_launch(), folder.path()};
    b.focus("Options");
    c->choose("Continue Pocket");
    b.wait(2.1);
    CHECK(b.menu().focused().label == "Options");
    CHECK_FALSE(b.offers("Continue Pocket"));
    c.reset();
    b.wait(2.1);
    CHECK(b.offers("Continue Pocket"));
}

TEST_CASE("Scores and Progress each start afresh on purpose, and leave the other alone") {
    const bool of_scores = GENERATE(true, false);
    GameDriver driver;
    driver.start();
    driver.play_to_the_end();
    driver.choose({"Title", of_scores ? "Scores" : "Progress", "Start afresh", "Keep mine", "Start afresh"});
    CHECK(driver.profile.scores().size() == 1);
    driver.choose(of_scores ? "Empty the tables" : "Erase my progress");
    driver.wait(5);
    CHECK(driver.profile.scores().size() == (of_scores ? 0 : 1));
    CHECK(driver.profile.progress().of("arcade").lifetime().runs == (of_scores ? 1 : 0));
    CHECK(driver.notices ==
          (of_scores ? "The score tables have started afresh.\n" : "Your progress has started afresh.\n"));
}

TEST_CASE("The desktop's results show the seed, and lead to the replay's file") {
    Launch launch = stock_launch();
    launch.setup.seed = 987654321;
    GameDriver driver{launch};
    driver.start();
    driver.play_to_the_end();
    CHECK(says(driver, "Seed 987654321"));
    driver.focus("Replay folder");
    driver.down(Key::enter);
    const Path replay = run_files(driver.scratch.path(), ".kwr").at(0);
    CHECK(driver.last.tasks.open_folder == replay.parent_path());
    CHECK(says(driver, name_of(replay.filename())));
}

#ifndef _WIN32
TEST_CASE("A full disk ends no saved run and claims nothing, and all is saved once there is room") {
    const Scratch folder;
    GameDriver driver{stock_launch(), folder.path()};
    const Summary first = leave_a_run(driver, 4);
    Summary second;
    {
        const FullDisk full;
        driver.start();
        spin_and_fire(driver, 5);
        second = driver.frontend.summary();
        driver.pause();
        driver.choose("Leave");
        driver.focus("End the run");
        const bool claims_to_save = driver.offers("Save and leave") || says(driver, "counts");
        driver.frontend.close();
        driver.profile.finish();
        CHECK_FALSE(claims_to_save);
    }
    for (const std::string& notice : driver.profile.folder.take_notices()) {
        CHECK_THAT(notice, mentions("cannot") && !mentions("counts"));
    }
    driver.profile.finish();

    Profile profile{folder.path()};
    const Sessions sessions{stock_launch(), profile};
    REQUIRE(sessions.saved_runs.all().size() == 2);
    CHECK(sessions.saved_runs.all()[0].replay.ending == second);
    CHECK(sessions.saved_runs.all()[1].replay.ending == first);
}

TEST_CASE("A run that ends on a full disk has its score, name and replay once there is room") {
    GameDriver driver;
    {
        const FullDisk full;
        driver.start();
        driver.play_to_the_end();
        driver.choose({"Enter your name", "Z", "Done"});
    }
    CHECK(Profile{driver.scratch.path()}.scores().empty());
    driver.wait(2.1);
    const Score score = Profile{driver.scratch.path()}.scores().at(0);
    CHECK(score.name == "Z");
    CHECK(verify(load_replay(replay_path(driver.scratch.path(), score.run))) == driver.frontend.summary());
}

TEST_CASE("Replays and scores are dated by the player's own clock") {
    setenv("TZ", "XXX+5", 1); // The launch's clock stands at midnight in UTC, at the start of 4 July.
    tzset();
    GameDriver driver;
    driver.start();
    driver.play_to_the_end();
    driver.choose({"Title", "Replays"});
    const std::string label = driver.menu().page().items.at(0).label;
    setenv("TZ", "UTC0", 1);
    tzset();
    CHECK(label == "2030-07-03 19:00  Arcade");
    CHECK(spell(driver.profile.scores().at(0).date) == "2030-07-03");
}
#endif

TEST_CASE("A pause shows the whole score, even while the HUD is counting up to it") {
    GameDriver driver;
    driver.choose({"Play", "Arcade"});
    const auto shown = [&] {
        return driver.run().presentation().effects.score.shown(driver.run().status().score);
    };
    driver.down(Key::left);
    for (int shot = 0; shot < 500 && shown() == driver.run().status().score; ++shot) {
        driver.press(Key::space);
        driver.wait(0.02);
    }
    REQUIRE(shown() < driver.run().status().score);
    driver.pause();
    CHECK(shown() == driver.run().status().score);
}
