// The game on a disk that misbehaves, or that another copy is using.
#include "app/output.hpp"
#include "engine/core/thread_executor.hpp"
#include "game/session/stored_runs.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"

using namespace kw;
using namespace kw::test;
namespace fs = std::filesystem;

namespace {

/// A disk that does nothing until it is let.
class HeldExecutor final : public InlineExecutor {
public:
    void post(Job job) override { jobs_.push_back(std::move(job)); }
    void wait() override {
        for (Job& job : std::exchange(jobs_, {})) {
            std::exchange(job, nullptr)();
        }
    }

private:
    std::vector<Job> jobs_;
};

void score_some_points(GameDriver& driver) {
    driver.start();
    driver.down(Key::left);
    driver.down(Key::space);
    driver.wait(4.5);
    REQUIRE(driver.run().status().score > 0);
}

} // namespace

#ifndef _WIN32 // There an open file can be neither removed nor replaced.
TEST_CASE("A run whose journal is removed, replaced or cut short is saved afresh") {
    const Scratch folder;
    Summary left;
    {
        GameDriver driver{stock_launch(), folder / "data"};
        score_some_points(driver);
        const Path journal = run_files(folder / "data", ".journal").at(0);
        SECTION("the folder is removed") {
            fs::remove_all(folder / "data");
        }
        SECTION("a copy is renamed over it") {
            write_output(journal, contents(journal));
        }
        SECTION("it is cut short") {
            fs::resize_file(journal, 10);
        }
        driver.wait(0.5);
        left = driver.frontend.summary();
    }
    GameDriver driver{stock_launch(), folder / "data"};
    driver.choose("Continue Arcade");
    CHECK(driver.frontend.summary() == left);
}

TEST_CASE("A save that fails for a while does not cost the run") {
    const Scratch folder;
    write_output(folder / "replays", "in the way");
    {
        GameDriver driver{stock_launch(), folder.path()};
        score_some_points(driver);
        driver.press(Key::escape);
        fs::remove(folder / "replays");
    }
    CHECK(GameDriver{stock_launch(), folder.path()}.offers("Continue Arcade"));
}

TEST_CASE("If the last save of a run fails, the game says so and enters its score") {
    GameDriver driver;
    score_some_points(driver);
    const std::int64_t points = driver.run().status().score;
    fs::remove_all(driver.scratch / "replays");
    write_output(driver.scratch / "replays", "in the way");
    driver.frontend.close();
    CHECK_THAT(driver.profile.folder.take_notices().at(0), mentions("cannot be saved"));
    CHECK(Profile{driver.scratch.path()}.scores().at(0).points == points);
}
#endif

TEST_CASE("While the disk does not answer, the game starts, plays and can be steered out of waiting") {
    const Scratch folder;
    Summary left;
    {
        GameDriver driver{stock_launch(), folder.path()};
        score_some_points(driver);
        left = driver.frontend.summary();
    }
    HeldExecutor disk;
    GameDriver driver{stock_launch(), folder.path(), disk};
    driver.choose({"Replays", "Cancel", "Replays"});
    CHECK(driver.page() == "Reading");
    disk.wait();
    driver.wait(0.1);
    driver.choose({"Back", "Continue Arcade"});
    driver.wait(1);
    CHECK(driver.page() == "Reading");
    disk.wait();
    driver.wait(0.1);
    CHECK(driver.frontend.summary() == left);
    driver.choose("Resume");
    driver.wait(5);
    CHECK(driver.run().status().tick > left.status.tick + 480);
}

TEST_CASE("What is changed while another copy holds the lock is saved once it lets go", "[threads]") {
    const Scratch folder;
    write_output(folder / "settings.toml", "shake = 0");
    File other = lock_file(folder / ".lock", {});
    ThreadExecutor executor;
    {
        Profile profile{folder.path(), executor};
        CHECK(profile.settings().shake == 0);
        profile.change_settings({.shake = 0, .flashes = 0});
        profile.enter_score({.run = "a", .mode = "arcade", .points = 5, .date = date_of(utc_now())});
        profile.folder.wait_until_saved();
        CHECK_THAT(profile.folder.take_notices().at(0), mentions("another copy"));
        other.reset();
    }
    const Profile profile{folder.path()};
    CHECK(profile.settings().flashes == 0);
    CHECK(profile.scores().size() == 1);
}

TEST_CASE("A run is saved, continued, ended and filed with the disk's work on another thread", "[threads]") {
    ThreadExecutor executor;
    GameDriver driver{stock_launch(), {}, executor};
    score_some_points(driver);
    driver.press(Key::escape);
    driver.choose({"Leave", "Save and leave", "Continue Arcade"});
    executor.wait();
    driver.wait(0.1);
    driver.choose("Resume");
    driver.play_to_the_end();
    const std::string name = driver.profile.scores().at(0).run;
    CHECK(verify(load_run(driver.profile, name).get()) == driver.frontend.summary());
}

TEST_CASE("A saved run that has gone is not blamed on another copy of the game") {
    GameDriver driver;
    score_some_points(driver);
    driver.press(Key::escape);
    driver.choose({"Leave", "Save and leave"});
    const std::string name = name_of(run_files(driver.scratch.path(), ".journal").at(0).stem());
    fs::remove_all(driver.scratch / "replays");
    CHECK_THROWS_WITH(claim_run(driver.profile, name).get(), mentions("cannot read"));
    driver.choose("Continue Arcade");
    CHECK_FALSE(driver.offers("Continue Arcade"));
}
