#include "support/catch.hpp"
#include "support/sitting.hpp"

#include <map>

using namespace kw;
using namespace kw::test;

namespace {

/// What a player feels of losing a ship: the most shake, flash and rumble, and the ticks lost to slow motion.
std::array<float, 4> jolts_of_a_crash(const Settings& settings) {
    const Scratch folder;
    Profile{folder.path()}.change_settings(settings);
    Sitting sitting{stock_launch(), folder.path()};
    sitting.start();
    sitting.down(PadButton::left_trigger);
    std::array<float, 4> most{};
    for (int frames_after = 0; frames_after < 50; frames_after += sitting.run().status().lives < 3 ? 1 : 0) {
        sitting.wait(0.025);
        const Frame& frame = sitting.frame();
        most[0] = std::max(most[0], glm::length(frame.field.camera.origin));
        most[1] = std::max(most[1], frame.background.r);
    }
    most[2] = sitting.rumbles.empty() ? 0 : std::ranges::max(sitting.rumbles, {}, &Rumble::strength).strength;
    most[3] = std::round(static_cast<float>(seconds_in(sitting.now)) * 120) -
              static_cast<float>(sitting.run().status().tick);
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
    Sitting sitting;
    sitting.profile.change_settings({.master_volume = 0.5f, .heartbeat_volume = 0});
    sitting.start();
    sitting.down(Key::space);
    std::map<std::string_view, float> volumes;
    for (int frame = 0; frame < 50; ++frame) {
        sitting.wait(0.02);
        for (const Cue& cue : sitting.last.sound.cues) {
            volumes[cue.sound] = cue.volume;
        }
    }
    CHECK(volumes.at("shot") == 0.25f);
    CHECK(volumes.at("beat_high") == 0);
}

TEST_CASE("A score is saved as the game ends, and its name is remembered for the next") {
    const Scratch folder;
    Status first;
    {
        Sitting sitting{stock_launch(), folder.path()};
        sitting.start();
        sitting.play_to_the_end();
        first = sitting.run().status();
        sitting.profile.folder.wait_until_saved();
        CHECK(Profile{folder.path()}.scores().size() == 1);

        sitting.choose("Enter your name");
        sitting.press(Key::s); // These would move the focus and press it, on any other page.
        sitting.press(Key::space);
        sitting.type(U"Zoë \"Z\" \\ and more");
        sitting.press(Key::backspace);
        sitting.press(Key::enter);
    }
    Sitting sitting{stock_launch(), folder.path()};
    const Score score = sitting.profile.scores().at(0);
    CHECK(score.name == "Zoë \"Z\" \\ a");
    CHECK(score.points == first.score);
    CHECK(score.level == first.level);
    CHECK(spell(score.date) == "2030-07-04");
    CHECK(score.table() == Table{"arcade", 1, League::standard});
    sitting.start();
    CHECK(sitting.game().play->best == first.score);
    sitting.play_to_the_end();
    CHECK(sitting.profile.scores().at(1).name == score.name);
}

TEST_CASE("The first name given goes on the scores that had none") {
    Sitting sitting;
    sitting.start();
    sitting.play_to_the_end();
    sitting.confirm();
    sitting.play_to_the_end();
    sitting.choose({"Enter your name", "Z", "Done"});
    CHECK(std::ranges::count(sitting.profile.scores(), "Z", &Score::name) == 2);
}

TEST_CASE("An aid used for even a moment puts the score in the assisted table") {
    const std::string aid = GENERATE("Auto-fire", "Game speed");
    Sitting sitting;
    sitting.start();
    const auto set_aid = [&](Key key) {
        sitting.press(Key::escape);
        sitting.choose({"Options", "Accessibility"});
        sitting.focus(aid == "Auto-fire" ? 5 : 6);
        for (int step = 0; step < 11; ++step) {
            sitting.press(key);
        }
        sitting.choose({"Back", "Back", "Resume"});
    };
    set_aid(Key::left);
    sitting.wait(1);
    CHECK(sitting.run().status().tick == about(aid == "Auto-fire" ? 120 : 60, 1));
    CHECK((sitting.run().tally().shots >= 6) == (aid == "Auto-fire"));
    set_aid(Key::right);
    sitting.play_to_the_end();
    const Score score = sitting.profile.scores().at(0);
    CHECK(score.marks == Marks{.autofire = aid == "Auto-fire", .slowed = aid == "Game speed"});
    CHECK(score.table().league == League::assisted);
}

TEST_CASE("Changed rules, two players and the daily game each have a table of their own") {
    const auto table_after = [](const Launch& launch, std::string_view choice) {
        Sitting sitting{launch};
        sitting.choose({"Play", choice});
        sitting.play_to_the_end();
        CHECK(sitting.shell.summary().seed == (choice == "Daily" ? 20300704 : 1));
        return sitting.profile.scores().at(0).table();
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
        run.step(run.pilot());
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
    Sitting sitting{launch};
    sitting.play_to_the_end();
    CHECK(sitting.run().status().score > 0);
    CHECK(sitting.profile.scores().empty());
}
