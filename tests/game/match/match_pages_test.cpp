// The pages round a match: its results, its replay, and arenas in the editor and on their cards.
#include "engine/core/find.hpp"
#include "game/editor/author.hpp"
#include "game/share/code.hpp"
#include "modes/stage/stock.hpp"
#include "support/pictures.hpp"
#include "support/tour.hpp"
#include "support/trial_driver.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// One round, between a person who does nothing and hard bots.
Launch short_match(std::size_t players, bool teams = false) {
    Launch launch = stock_launch({"duel.wins=1"});
    launch.setup.mode = &find_mode("duel");
    launch.setup.players = players;
    launch.seats = seats_for(players, {Seat::device}, Seat::hard_bot);
    launch.teams = teams;
    launch.skip_title = true;
    return launch;
}

void sit_out_the_match(GameDriver& driver) {
    for (int second = 0; second < 400 && !driver.in_menu(); ++second) {
        driver.wait(1);
    }
}

const Item& item_named(const GameDriver& driver, std::string_view label) {
    REQUIRE(driver.offers(label));
    return *find_row(driver.menu().page().items, label, &Item::label);
}

} // namespace

TEST_CASE("The results name the winner, the replay is listed with them, and one press plays again") {
    GameDriver driver{short_match(2)};
    sit_out_the_match(driver);
    REQUIRE(driver.page() == "Match over");
    CHECK(shows_words(driver, "BOT 2 WINS"));
    const Summary ending = driver.frontend.summary();
    const Setup first = driver.run().setup();

    SECTION("Again") {
        driver.confirm();
        REQUIRE(driver.frontend.is_in_flight());
        CHECK(driver.run().setup().seats() == first.seats());
        CHECK(driver.run().setup().stage->name == stock_arena_names()[1]);
        driver.pause();
        driver.choose({"Leave", "End the match"});
        CHECK(shows_words(driver, "UNFINISHED"));
        driver.choose({"Seats and arena", "Start"});
        CHECK(driver.run().setup().seats() == first.seats());
    }
    SECTION("The replay") {
        driver.choose({"Title", "Replays"});
        CHECK(driver.menu().focused().value == "Bot 2 wins");
        CHECK_THAT(driver.menu().focused().help, mentions("Court, 0-1"));
        driver.confirm();
        CHECK_FALSE(driver.offers("Race"));
        driver.wait(ending.status.tick / 120.0 + 10);
        CHECK(driver.frontend.summary() == ending);

        // Taken over near its start, the bot still flies its own seat.
        driver.press(Key::escape);
        driver.confirm();
        driver.choose({"Take over", "Resume"});
        sit_out_the_match(driver);
        CHECK(shows_words(driver, "BOT 2 WINS"));
    }
}

TEST_CASE("Four players' results fit without scrolling, with large text and on a phone") {
    GameDriver driver{short_match(4, GENERATE(false, true))};
    sit_out_the_match(driver);
    const auto check_fit = [&] {
        driver.wait(0.1);
        REQUIRE(driver.page() == "Match over");
        CHECK(driver.menu().page().overflow == 0);
        CHECK(text_faults(driver.frame()).empty());
    };
    check_fit();
    driver.profile.change_settings({.text_size = 1.5f});
    check_fit();
    driver.use_touch({{844, 390}, {47, 0}, {797, 369}, true});
    REQUIRE(driver.menu().page().finger > 0);
    check_fit();
}

TEST_CASE("A change to Duel's constants starts the match again, with its seed, arena and bots") {
    GameDriver driver{short_match(3)};
    driver.wait(1);
    const Setup before = driver.run().setup();
    driver.frontend.retune({stock_tuning({"duel.wins=1"}), stock_tuning({"duel.wins=2"})});
    const Setup& after = driver.run().setup();
    CHECK(driver.run().status().tick == 0);
    CHECK(after.tuning.whole("duel.wins") == 2);
    CHECK(after.seed == before.seed);
    CHECK(after.seats() == before.seats());
    CHECK(after.played_stage() == before.played_stage());
}

TEST_CASE("Duel's preview is a match between four bots") {
    GameDriver driver;
    driver.choose("Play");
    driver.focus("Duel");
    CHECK(driver.run().setup().mode->versus);
    CHECK(driver.run().setup().seats() == seats_for(4, {}, Seat::hard_bot));
}

TEST_CASE("A pasted arena is kept, and its card leads to a duel in it, whatever proof or ghost it has") {
    const SharedStage arena = read_stage("proof = '60 p4:thrust'\n" + stock_stage("pitch")->text, "sent");
    GameDriver driver;
    driver.send(PasteEvent{code_of({arena, dash_after(9), "Zoe"})});
    driver.wait(1);
    REQUIRE(driver.page() == "Stage");
    CHECK(text_faults(driver.frame()).empty());
    CHECK(driver.profile.stages.all().size() == 1);
    CHECK_FALSE((driver.offers("Watch the proof") || driver.offers("Watch the ghost")));
    driver.choose({"Play", "Start"});
    CHECK(driver.run().setup().mode->versus);
    CHECK(driver.run().setup().played_stage()->text == arena->text);
}

TEST_CASE("A stock arena, or a plain one, is a start for one's own") {
    GameDriver driver;
    driver.choose("Play");
    driver.choose_for("Duel", "Arenas");
    driver.wait(1);
    CHECK(text_faults(driver.frame()).empty());
    if (GENERATE(false, true)) {
        driver.choose({"Court", "Edit a copy"});
    } else {
        driver.choose("New arena");
    }
    driver.wait(0.1);
    REQUIRE(driver.page() == "Editor");
    driver.press(Key::enter);
    CHECK(driver.run().setup().played_stage()->players() == 4);
    CHECK(driver.frontend.is_in_flight());
}

TEST_CASE("An arena is made from nothing in the editor, and tried against bots with nothing kept") {
    Author author{Hand::mouse};
    GameDriver& driver = author.driver;
    author.tap({576, 100}); // A rock.
    author.press("Ship");
    author.tap({936, 324});
    author.tap({576, 540});
    CHECK(author.saved().goal == Goal::last_ship);
    CHECK(item_named(driver, "Seat").value == "3");
    CHECK_FALSE(driver.offers("Upgrades"));
    author.press("Stage");
    CHECK(driver.offers("Closes in"));
    CHECK_FALSE((driver.offers("Measure") || driver.offers("Throws")));

    author.press("Zone");
    author.tap({72, 108});
    author.press("Play"); // Goals lacks a zone and a ball.
    REQUIRE(driver.page() == "Editor");
    CHECK(author.saved().goal == Goal::goals);
    author.press("Undo");

    author.press("Play");
    CHECK(driver.run().setup().seats() == Seats{Seat::device, Seat::normal_bot});
    driver.wait(1);
    driver.pause();
    driver.choose("A bot at each start");
    CHECK(driver.run().setup().players == 3);
    driver.wait(31); // A real match would be saved by now.
    driver.pause();
    driver.choose("Back to the editor");
    CHECK(driver.page() == "Editor");
    CHECK(run_files(driver.scratch.path(), ".journal").empty());
    CHECK(driver.profile.progress().modes.empty());
}

TEST_CASE("A match's results look as they did", "[gl][golden]") {
    GameDriver driver{short_match(4)};
    sit_out_the_match(driver);
    driver.wait(1);
    Offscreen{}.check_golden("screen-results-duel", driver.frame());
}
