#include "support/catch.hpp"
#include "support/game_driver.hpp"

#include <map>

using namespace kw;
using namespace kw::test;

namespace {

/// What a player feels of losing a ship: the most shake, flash and rumble, and the ticks lost to slow motion.
std::array<float, 4> jolts_of_a_crash(const Settings& settings) {
    const Scratch folder;
    Profile{folder.path()}.change_settings(settings);
    GameDriver driver{stock_launch(), folder.path()};
    driver.start();
    driver.down(PadButton::left_trigger);
    std::array<float, 4> most{};
    for (int frames_after = 0; frames_after < 50; frames_after += driver.run().status().lives < 3 ? 1 : 0) {
        driver.wait(0.025);
        const Frame& frame = driver.frame();
        most[0] = std::max(most[0], glm::length(frame.field.camera.origin));
        most[1] = std::max(most[1], frame.background.r);
    }
    most[2] = driver.rumbles.empty() ? 0 : std::ranges::max(driver.rumbles, {}, &Rumble::strength).strength;
    most[3] = std::round(static_cast<float>(seconds_in(driver.now)) * 120) -
              static_cast<float>(driver.run().status().tick);
    return most;
}

} // namespace

TEST_CASE("Shake, flashes, rumble and slow motion each go down to off") {
    for (const float amount : jolts_of_a_crash({})) {
        CHECK(amount > 0);
    }
    CHECK(jolts_of_a_crash({.shake = 0, .flashes = 0, .slow_motion = 0, .rumble = 0}) ==
          std::array<float, 4>{});
}

TEST_CASE("Volumes apply to their own sounds") {
    GameDriver driver;
    driver.profile.change_settings({.master_volume = 0.5f, .heartbeat_volume = 0});
    driver.start();
    driver.down(Key::space);
    std::map<std::string_view, float> volumes;
    for (int frame = 0; frame < 50; ++frame) {
        driver.wait(0.02);
        for (const Cue& cue : driver.last.sound.cues) {
            volumes[cue.sound] = cue.volume;
        }
    }
    CHECK(volumes.at("shot") == 0.25f * driver.run().setup().mode->loudness);
    CHECK(volumes.at("beat_high") == 0);
}

TEST_CASE("A score is saved as the game ends, and its name is remembered for the next") {
    const Scratch folder;
    Status first;
    {
        GameDriver driver{stock_launch(), folder.path()};
        driver.start();
        driver.play_to_the_end();
        first = driver.run().status();
        driver.profile.folder.wait_until_saved();
        CHECK(Profile{folder.path()}.scores().size() == 1);

        driver.choose("Enter your name");
        driver.press(Key::s); // These would move the focus and press it, on any other page.
        driver.press(Key::space);
        driver.type(U"Zoë \"Z\" \\ and more");
        driver.press(Key::backspace);
        driver.press(Key::enter);
    }
    GameDriver driver{stock_launch(), folder.path()};
    const Score score = driver.profile.scores().at(0);
    CHECK(score.name == "Zoë \"Z\" \\ a");
    CHECK(score.points == first.score);
    CHECK(score.level == first.level);
    CHECK(spell(score.date) == "2030-07-04");
    CHECK(score.table() == Table{"arcade", 1, League::standard});
    driver.start();
    driver.play_to_the_end();
    CHECK(driver.profile.scores().at(1).name == score.name);
}

TEST_CASE("The first name given goes on the scores that had none") {
    GameDriver driver;
    driver.start();
    driver.play_to_the_end();
    driver.confirm();
    driver.play_to_the_end();
    driver.choose({"Enter your name", "Z", "Done"});
    CHECK(std::ranges::count(driver.profile.scores(), "Z", &Score::name) == 2);
}

TEST_CASE("An aid used for even a moment puts the score in the assisted table") {
    const std::string aid = GENERATE("Auto-fire", "Game speed");
    GameDriver driver;
    driver.start();
    const auto set_aid = [&](Key key) {
        driver.press(Key::escape);
        driver.choose({"Options", "Accessibility"});
        driver.focus(aid);
        for (int step = 0; step < 11; ++step) {
            driver.press(key);
        }
        driver.choose({"Back", "Back", "Resume"});
    };
    set_aid(Key::left);
    driver.wait(1);
    CHECK(driver.run().status().tick == about(aid == "Auto-fire" ? 120 : 60, 1));
    CHECK((driver.run().tally().shots >= 6) == (aid == "Auto-fire"));
    set_aid(Key::right);
    driver.play_to_the_end();
    const Score score = driver.profile.scores().at(0);
    CHECK(score.assists == Assists{.autofire = aid == "Auto-fire", .slowed = aid == "Game speed"});
    CHECK(score.table().league == League::assisted);
}

TEST_CASE("Changed rules, two players and the daily game each have a table of their own") {
    const auto table_after = [](const Launch& launch, std::string_view choice) {
        GameDriver driver{launch};
        driver.choose("Play");
        driver.choose_for("Arcade", choice);
        driver.play_to_the_end();
        CHECK(driver.frontend.summary().seed == (choice == "Daily" ? 20300704 : 1));
        return driver.profile.scores().at(0).table();
    };
    CHECK(table_after(stock_launch({"arcade.lives=2"}), "Arcade") == Table{"arcade", 1, League::assisted});
    CHECK(table_after(stock_launch({"look.stars=0"}), "Arcade") == Table{"arcade", 1, League::standard});
    CHECK(table_after(stock_launch(), "Two players") == Table{"arcade", 2, League::standard});
    CHECK(table_after(stock_launch(), "Daily") == Table{"arcade", 1, League::daily});
}

TEST_CASE("Accuracy counts a player's own shots and hits") {
    Run run{stock_setup()};
    Tally counted;
    for (int tick = 0; tick < 1000; ++tick) { // Before any saucer or crash: each point is from a shot.
        const std::int64_t before = run.status().score;
        run.step(run.autopilot());
        counted.hits += run.status().score > before ? 1 : 0;
    }
    CHECK(counted.hits > 10);
    CHECK(run.tally().hits == counted.hits);
    CHECK(run.tally().shots >= counted.hits);
}

TEST_CASE("The autopilot saves no score") {
    Launch launch = stock_launch({"arcade.lives=1", "arcade.extra_life_every=0", "arcade.rock_speed_max=400",
                                  "arcade.wave_rocks_base=20"});
    launch.autopilot = launch.skip_title = true;
    GameDriver driver{launch};
    driver.play_to_the_end();
    CHECK(driver.run().status().score > 0);
    CHECK(driver.profile.scores().empty());
}
