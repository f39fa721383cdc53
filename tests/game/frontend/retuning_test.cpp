#include "game/replay/playback.hpp"
#include "game/session/stored_runs.hpp"
#include "game/store/run_files.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("A change to the rules restarts the same seed, and files nothing of the abandoned run") {
    GameDriver driver;
    driver.start();
    driver.down(Key::left);
    driver.down(Key::space);
    driver.wait(5);
    driver.up(Key::left);
    const Summary first = driver.frontend.summary();
    REQUIRE(first.status.score > 0);
    driver.frontend.retune({stock_tuning(), stock_tuning({"arcade.lives=1"})});
    CHECK(driver.frontend.summary() == Run{stock_setup("arcade", first.seed, {"arcade.lives=1"})}.summary());
    driver.play_to_the_end();
    const Summary second = driver.frontend.summary();

    REQUIRE(driver.profile.scores().size() == 1);
    CHECK(verify(load_run(driver.profile, driver.profile.scores()[0].run).get()) == second);
    CHECK(std::distance(std::filesystem::directory_iterator{driver.scratch / "replays"}, {}) == 1);
    CHECK(driver.profile.progress().of("arcade").runs.empty());
}

TEST_CASE("A change to the rules does not end a run that was saved") {
    GameDriver driver;
    driver.start();
    driver.wait(1);
    driver.pause();
    driver.choose({"Leave", "Save and leave", "Continue Arcade"});
    const Summary saved = driver.frontend.summary();
    driver.frontend.retune({stock_tuning(), stock_tuning({"arcade.lives=1"})});
    driver.pause();
    driver.choose({"Leave", "End the run", "Title", "Continue Arcade"});
    CHECK(driver.frontend.summary() == saved);
}

TEST_CASE("A change to a colour, or to another mode, leaves the run going") {
    GameDriver driver;
    driver.start();
    driver.wait(1);
    const Summary before = driver.frontend.summary();
    driver.frontend.retune({stock_tuning(), stock_tuning({"colour.ship=#ff0000", "belt.time=9"})});
    CHECK(driver.frontend.summary() == before);
    CHECK(driver.run().presentation().effects.look.palette[Ink::ship] == Colour{1, 0, 0});
}

TEST_CASE("A change leaves alone a run that has constants of its own") {
    GameDriver driver{stock_launch({"arcade.lives=8"})};
    driver.start();
    driver.wait(1);
    const Summary before = driver.frontend.summary();
    driver.frontend.retune({stock_tuning(), stock_tuning({"arcade.lives=9"})});
    CHECK(driver.frontend.summary() == before);
}

TEST_CASE("A run that restarts while the player is in another window waits for them") {
    GameDriver driver;
    driver.start();
    driver.wait(1);
    driver.send(WindowEvent::focus_lost);
    driver.frontend.retune({stock_tuning(), stock_tuning({"arcade.lives=9"})});
    driver.wait(1);
    CHECK(driver.in_menu());
    CHECK(driver.run().status().tick == 0);
    CHECK(driver.run().status().lives == 9);
}

TEST_CASE("A restart keeps the run's difficulty, unless that is what has changed") {
    Launch launch = stock_launch();
    launch.setup = latest_setup("crossing");
    launch.difficulty = Difficulty::easy;
    launch.skip_title = true;
    GameDriver driver{launch};
    const Tuning faster = stock_tuning({"crossing.thrust=500"});
    driver.frontend.retune({stock_tuning(), faster});
    CHECK(driver.run().setup().difficulty() == Difficulty::easy);
    driver.frontend.retune({faster, stock_tuning({"crossing.difficulty=3"})});
    CHECK(driver.run().setup().difficulty() == Difficulty::hard);
    CHECK_FALSE(is_tuned(driver.run().setup()));
}
