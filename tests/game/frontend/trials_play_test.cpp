#include "game/replay/playback.hpp"
#include "game/session/finished_runs.hpp"
#include "game/session/stored_runs.hpp"
#include "game/share/link.hpp"
#include "game/store/safe_files.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"
#include "support/trial_driver.hpp"

using namespace kw;
using namespace kw::test;

namespace {

std::optional<double> plain_best(const GameDriver& driver, const Stage& stage) {
    const SharedTry best = driver.profile.bests.plain(stage);
    return best ? std::optional{best->result.value} : std::nullopt;
}

void fail_dash(GameDriver& driver) {
    driver.press(Key::enter);
    wait_for_results(driver);
    REQUIRE(driver.page() == "Failed");
}

} // namespace

TEST_CASE("A trial stands still with its goal and hint, until a key, a stick or a finger moves the ship") {
    GameDriver driver{stage_launch({dash("Dash", R"(hint = "Straight on.")")})};
    driver.wait(3);
    CHECK(driver.run().status().tick == 0);
    CHECK(shows_words(driver, "Dash: Pass the gate in 6 s"));
    CHECK(shows_words(driver, "Straight on."));
    CHECK(driver.frontend.is_still());

    SECTION("a tap that is over before the first tick still counts") {
        driver.press(Key::up);
        driver.wait(0.5);
        CHECK(driver.run().status().tick == about(60, 1));
        CHECK(driver.run().simulation().ship(0).body.velocity.x > 0);
    }
    SECTION("a stick") {
        driver.send(StickEvent{GameDriver::pad, {1, 0}});
        driver.wait(0.5);
        CHECK(driver.run().status().tick == about(60, 1));
    }
    SECTION("a finger that lands waits for its push") {
        driver.use_touch({{844, 390}, {}, {844, 390}, true});
        driver.touch(TouchEvent::Phase::down, {150, 270});
        driver.wait(0.5);
        CHECK(driver.run().status().tick == 0);
        driver.touch(TouchEvent::Phase::moved, {250, 270});
        driver.wait(0.5);
        CHECK(driver.run().status().tick == about(60, 1));
    }
    CHECK_FALSE(shows_words(driver, "Straight on."));
}

TEST_CASE("Neither a pause, a lost focus nor a pointer that steers starts a trial's clock") {
    GameDriver driver{stage_launch({dash()})};
    driver.profile.change_setting(&Settings::point_to_steer, true);
    driver.send(WindowEvent::focus_lost);
    CHECK_FALSE(driver.in_menu());
    driver.pause();
    driver.choose("Resume");
    driver.send(PointerEvent{{500, 100}});
    driver.wait(1);
    CHECK(driver.run().status().tick == 0);
}

TEST_CASE("One press tries again: in flight, in the pause and at the results") {
    GameDriver driver{stage_launch({dash()}, guarded_launch())};
    const Control again = GENERATE(Control{Key::r}, Control{PadButton::right_stick});
    driver.down(Key::left);
    driver.wait(1);
    SECTION("in flight") {}
    SECTION("paused") {
        driver.pause();
    }
    SECTION("at the results") {
        wait_for_results(driver);
        REQUIRE(driver.page() == "Failed");
        CHECK(shows_words(driver, "The time ran out."));
    }
    driver.press(again);
    CHECK_FALSE(driver.in_menu());
    driver.wait(1); // The key that is still held does not start the next try.
    CHECK(driver.run().status().tick == 0);
    driver.press(Key::up);
    driver.wait(0.1);
    CHECK(driver.run().status().tick > 0);
}

TEST_CASE("On a phone a button across from Pause tries again, for either hand") {
    GameDriver driver{stage_launch({dash()})};
    const bool left_handed = GENERATE(false, true);
    driver.profile.change_setting(&Settings::left_handed, left_handed);
    driver.use_touch({{844, 390}, {}, {844, 390}, true});
    driver.tap({422, 200});
    driver.wait(1);
    REQUIRE(driver.run().status().tick > 0);
    driver.touch(TouchEvent::Phase::down, driver.place_of(Role::fire),
                 2); // It stays there, and starts nothing.
    driver.tap({844 - driver.place_of(Role::pause).x, driver.place_of(Role::pause).y});
    driver.wait(1);
    CHECK_FALSE(driver.in_menu());
    CHECK(driver.run().status().tick == 0);
    CHECK(text_faults(driver.frame()).empty());
}

TEST_CASE("The results give the medal and what the next needs, and only a better try replaces the best") {
    const SharedStage stage = dash();
    GameDriver driver{stage_launch({stage})};
    const Outcome slow = fly_dash(driver, 3);
    CHECK(driver.page() == "Bronze");
    CHECK(shows_words(driver, result_words(*stage, slow.result.value())));
    CHECK(shows_words(driver, "Silver needs 3.00 s."));

    driver.choose("Again");
    const Outcome quick = fly_dash(driver, 0);
    CHECK(driver.page() == "Gold");
    CHECK(quick.result.value() == about(*slow.result - 3, 0.02));
    CHECK(shows_words(driver, fmt::format("A new best! It was {:.2f} s.", *slow.result)));

    driver.choose("Again");
    fly_dash(driver, 1.5);
    CHECK(driver.page() == "Silver");
    CHECK(shows_words(driver, fmt::format("Your best is {:.2f} s.", *quick.result)));
    CHECK(plain_best(driver, *stage) == quick.result);

    // The next launch has the best, and its commands give its result.
    const GameDriver next{stock_launch(), driver.scratch.path()};
    ScriptCheck check{stage, next.profile.bests.plain(*stage)->script_for(*stage).value()};
    REQUIRE(check.advance());
    CHECK(check.outcome() == quick);
}

TEST_CASE("Your best and a sent ghost fly beside you, and the results say who won") {
    const SharedStage stage = dash();
    GameDriver driver{stage_launch({stage, dash_after(120), "Ada"})};
    const Outcome slow = fly_dash(driver, 2);
    const double sent = slow.result.value() - 1;
    CHECK(shows_words(driver, fmt::format("Ada is still ahead, with {:.2f} s.", sent)));

    driver.press(Key::r);
    driver.down(Key::up);
    driver.wait(0.5);
    CHECK(shows_words(driver, "BEST"));
    CHECK(shows_words(driver, "Ada"));
    wait_for_results(driver);
    CHECK(shows_words(driver, fmt::format("You beat Ada, who has {:.2f} s.", sent)));
}

TEST_CASE("A result is shared as a ghost, under the name that the player gives") {
    GameDriver driver{stage_launch({dash()})};
    const Outcome flown = fly_dash(driver, 0.5);
    driver.choose({"Share the result", "Enter your name", "A", "D", "A", "Done"});
    driver.focus("Copy the code");
    driver.down(Key::enter);
    const Parcel sent = parcel_in(driver.last.tasks.copy.value(), "the code");
    CHECK(sent.ghost_name == "ADA");
    ScriptCheck check{sent.stage, sent.ghost.value()};
    check.advance();
    CHECK(check.outcome() == flown);
}

TEST_CASE("A paused game keeps its own controls through a stage that is pasted over it") {
    GameDriver driver;
    driver.choose({"Play", "Expedition"});
    driver.pause();
    driver.send(PasteEvent{dash_text()});
    driver.choose("Play");
    fly_dash(driver, 0);
    driver.choose({"Back", "Back", "Resume"});
    const Vec2 before = driver.run().simulation().ship(0).body.position;
    driver.down(Key::s); // Only with twin sticks does it move the ship down.
    driver.wait(0.5);
    CHECK(driver.run().simulation().ship(0).body.position.y > before.y + 10);
}

TEST_CASE("A try allocates nothing in flight, beside its ghosts") {
    GameDriver driver{stage_launch({dash(), dash_after(300), "Ada"})};
    fly_dash(driver, 3);
    driver.press(Key::r);
    driver.press(Key::enter);
    driver.wait(0.5);
    driver.frame();
    const std::size_t before = allocations();
    for (int frame = 0; frame < 60; ++frame) {
        driver.wait(0.02);
        driver.frame();
    }
    CHECK(allocations() == before);
}

TEST_CASE("A try with an aid has a best of its own, and a tuned or piloted one has none") {
    const SharedStage stage = dash("Dash", dash_proof);
    SECTION("an aid") {
        GameDriver driver{stage_launch({stage})};
        const Outcome plain = fly_dash(driver, 3);
        driver.profile.change_settings(GENERATE(Settings{.autofire = true}, Settings{.game_speed = 0.5f}));
        driver.choose("Again");
        const Outcome aided = fly_dash(driver, 0);
        CHECK(plain_best(driver, *stage) == plain.result);
        CHECK(driver.profile.bests.overall(*stage)->assisted);
        CHECK(driver.profile.bests.overall(*stage)->result.value == aided.result);
    }
    SECTION("changed constants") {
        GameDriver driver{stage_launch({stage}, stock_launch({"crossing.thrust=900"}))};
        CHECK(fly_dash(driver, 0).won);
        CHECK(driver.profile.bests.is_empty());
        CHECK_FALSE(driver.offers("Share the result"));
    }
    SECTION("the autopilot, which waits for nobody") {
        Launch launch = stage_launch({stage});
        launch.autopilot = true;
        GameDriver driver{launch};
        wait_for_results(driver);
        CHECK(driver.page() == "Gold");
        CHECK(driver.profile.bests.is_empty());
        CHECK(driver.profile.stages.all().empty());
    }
}

TEST_CASE("After three failures the proof is offered, and taking it over is only practice") {
    GameDriver driver{stage_launch({dash("Dash", dash_proof)})};
    driver.press(Key::r); // A try that never began is no failure.
    driver.press(Key::enter);
    driver.wait(2);
    driver.press(Key::r); // One that is given up is.
    fail_dash(driver);
    CHECK_FALSE(driver.offers("Watch the proof"));
    driver.choose("Again");
    fail_dash(driver);
    driver.choose("Watch the proof");
    driver.wait(0.5);
    REQUIRE(driver.page() == "Replay");
    CHECK(driver.run().simulation().ship(0).body.velocity.x > 0);

    driver.choose("Take over");
    CHECK(fly_dash(driver, 0).won);
    CHECK(shows_words(driver, "This was practice, so nothing is kept."));
    CHECK(driver.profile.bests.is_empty());
    driver.choose("Again");
    fly_dash(driver, 0);
    CHECK_FALSE(driver.profile.bests.is_empty());
}

TEST_CASE("Tries leave no score, replay or saved run, but one can be watched, saved and raced") {
    const SharedStage stage = dash();
    GameDriver driver{stage_launch({stage})};
    for (int each = 0; each < 3; ++each) {
        fly_dash(driver, 0.5);
        driver.press(Key::r);
    }
    const Outcome last = fly_dash(driver, 1);
    CHECK(files_in(driver.scratch / "replays").empty());
    CHECK(driver.profile.scores().empty());

    driver.choose({"Watch the replay", "Save"});
    const std::vector<Path> saved = files_in(driver.scratch / "replays/trials");
    REQUIRE(saved.size() == 1);
    CHECK(verify(load_replay(saved[0])).status.tick == last.ticks);
    CHECK(recent_runs(driver.profile).get().empty());

    driver.choose("Race");
    fly_dash(driver, 0);
    CHECK(shows_words(driver, fmt::format("You beat Pilot, who has {:.2f} s.", last.result.value())));

    // Even among the other replays it enters no table.
    std::filesystem::copy_file(saved[0], replay_path(driver.scratch.path(), "20300704-000000-trials-0a0a"));
    GameDriver next{stock_launch(), driver.scratch.path()};
    next.wait(3);
    CHECK(next.profile.scores().empty());
    CHECK(next.notices.empty());
}

TEST_CASE("A stage's file that is edited is played as it is now, and one with a mistake as it was") {
    const Scratch folder;
    replace_file(folder / "dash.toml", dash_text());
    Launch launch = stage_launch({dash()});
    launch.stage_file = folder / "dash.toml";
    GameDriver driver{launch};
    const auto edit = [&](const std::string& text) {
        const auto later = last_write_time(*launch.stage_file) + std::chrono::seconds{2};
        replace_file(*launch.stage_file, text);
        last_write_time(*launch.stage_file, later);
        driver.wait(0.5);
    };
    const Outcome near = fly_dash(driver, 0);
    edit(dash_text("Dash", "", 500));
    driver.press(Key::r);
    driver.wait(0.1);
    CHECK(driver.run().setup().stage->things.back().place.x == 500);
    edit("goal = ");
    CHECK(driver.run().setup().stage->things.back().place.x == 500);

    CHECK(fly_dash(driver, 0).result > near.result);
    CHECK(plain_best(driver, *dash()) == near.result);
    CHECK(plain_best(driver, *dash("Dash", "", 500)) > near.result);
    CHECK(driver.profile.stages.all().empty());
}

TEST_CASE("A stage that is sent to a newcomer teaches, and one that is sent to a player does not") {
    const bool is_new = GENERATE(true, false);
    const Scratch folder;
    if (!is_new) {
        Profile{folder.path()}.change_setting(&Settings::learned_controls, {"crossing"});
    }
    GameDriver driver{stage_launch({dash()}), folder.path()};
    driver.press(Key::enter);
    driver.wait(1);
    CHECK(driver.frame().menu.writings.empty() == !is_new);
}
