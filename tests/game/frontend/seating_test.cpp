// The seating page.
#include "game/ui/touch_layout.hpp"
#include "support/sofa.hpp"
#include "support/tour.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("A newcomer is flying against an easy bot in two presses from the list of modes") {
    Sofa game{1};
    game.hand = GENERATE(Hand::keyboard, Hand::pad);
    game.plug_in(GameDriver::pad, 0);
    game.choose({"Play", "Duel"});
    game.confirm();
    REQUIRE_FALSE(game.in_menu());
    CHECK(game.run().setup().seats() == Seats{Seat::device, Seat::easy_bot});
    CHECK(game.ships_of(Key::a) == ShipNumbers{1});
    CHECK(game.ships_of(1) == ShipNumbers{1});
}

TEST_CASE("Four pads join, choose ships at the same time, and keep their seats for the next match") {
    Sofa game{5};
    game.open_duel(PadButton::a, 3);
    for (const PadId id : {1, 4, 2, 5}) {
        game.press(PadButton::a, id);
    }
    // Two sticks are over together, and one trembles. Each is one step.
    game.send(StickEvent{3, {1, 0}});
    game.send(StickEvent{1, {-1, 0}});
    game.send(StickEvent{3, {0.95f, 0}});
    game.send(StickEvent{1, {}});
    game.send(StickEvent{3, {}});
    for (const PadButton button : {PadButton::right, PadButton::down, PadButton::right, PadButton::a}) {
        game.press(button, 2);
    }
    CHECK(game.menu().focused().label == "Start");
    game.press(PadButton::start, 4);
    REQUIRE_FALSE(game.in_menu());
    const ChosenShips ships{"crab", "ram", "skiff", "bat"};
    for (int match = 0; match < 2; ++match) {
        CHECK(game.run().setup().loadout().ships == ships);
        CHECK(game.ships_of(3) == ShipNumbers{1});
        CHECK(game.ships_of(1) == ShipNumbers{2});
        CHECK(game.ships_of(4) == ShipNumbers{3});
        CHECK(game.ships_of(2) == ShipNumbers{4});
        CHECK(game.ships_of(5).empty());
        CHECK(game.ships_of(Key::left).empty());
        game.pause();
        game.choose({"Leave", "End the match", "Play again"});
    }
}

TEST_CASE("A pad, both halves of the keyboard and the touch screen fly a ship each") {
    Sofa game{1};
    game.use_touch({{1024, 768}, {}, {1024, 768}});
    game.tap({});
    game.hand = Hand::keyboard;
    game.open_duel(Key::enter);
    game.press(PadButton::x, 1);
    game.hand = Hand::finger;
    game.choose("Join");
    game.press(Key::space);
    game.press(Key::d);
    game.choose("Start");
    CHECK(game.run().setup().loadout().ships == ChosenShips{"skiff", "skiff", "skiff", "crab"});
    CHECK(game.ships_of(Key::left) == ShipNumbers{1});
    CHECK(game.ships_of(1) == ShipNumbers{2});
    const auto push = [&] {
        game.touch(TouchEvent::Phase::down, {200, 500});
        game.touch(TouchEvent::Phase::moved, {200, 500 + 0.6f * stick_reach(game.screen)});
    };
    CHECK(game.turned_by(push, [&] { game.touch(TouchEvent::Phase::up, {}); }) == ShipNumbers{3});
    CHECK(game.ships_of(Key::a) == ShipNumbers{4});
}

TEST_CASE("Two on one keyboard sit left to right, whoever came first, and can team up against bots") {
    Sofa game{1};
    game.hand = Hand::keyboard;
    game.open_duel(Key::enter);
    game.press(Key::space);
    game.hand = Hand::mouse;
    game.choose({"Add a bot", "Add a bot", "Teams", "Teams", "Start"});
    CHECK(game.run().setup().has_teams());
    CHECK(game.ships_of(Key::a) == ShipNumbers{1});
    CHECK(game.ships_of(Key::left) == ShipNumbers{3});
}

TEST_CASE("Whoever leaves makes room, a lone keyboard is whole, and the page remembers who is seated") {
    Sofa game{2};
    game.open_duel(PadButton::a, 1);
    game.press(Key::space);
    game.press(PadButton::a, 2);
    game.press(Key::enter);
    game.press(PadButton::b, 2);
    game.press(Key::c);
    game.press(Key::escape);
    REQUIRE(game.page() == "Play");
    game.press(PadButton::a, 1);
    game.hand = Hand::mouse;
    game.choose({"Add a bot", "Easy bot", "Normal bot", "Teams", "Start"});
    CHECK(game.run().setup().seats() == Seats{Seat::device, Seat::device, Seat::hard_bot});
    CHECK(game.run().setup().has_teams());
    CHECK(game.ships_of(1) == ShipNumbers{1});
    CHECK(game.ships_of(2).empty());
    CHECK(game.ships_of(Key::a) == ShipNumbers{2});
    CHECK(game.ships_of(Key::left) == ShipNumbers{2});
}

TEST_CASE("A seat whose pad sleeps on the seating page holds the match up until it wakes") {
    Sofa game{3};
    game.open_duel(PadButton::a, 1);
    game.press(PadButton::a, 2);
    game.press(PadButton::a, 3);
    game.unplug(2);
    game.press(PadButton::a, 1);
    REQUIRE(game.page() == "Players");
    CHECK(game.says("Waiting for player 2"));
    game.plug_in(12, 20);
    game.press(PadButton::a, 1);
    CHECK(game.ships_of(12) == ShipNumbers{2});
}

TEST_CASE("A command's game starts at once if there are devices enough, and otherwise seats its people") {
    const std::string mode = GENERATE("duel", "crossing");
    Sofa enough{2, false, named_game(mode, 4)};
    CHECK(enough.ships_of(Key::a) == ShipNumbers{1});
    CHECK(enough.ships_of(Key::left) == ShipNumbers{2});
    CHECK(enough.ships_of(1) == ShipNumbers{3});
    CHECK(enough.ships_of(2) == ShipNumbers{4});

    Sofa few{1, false, named_game(mode, 4)};
    few.wait(1.1);
    few.plug_in(2, 20);
    REQUIRE(few.page() == "Players");
    few.press(PadButton::a, 2);
    few.press(Key::enter);
    few.press(PadButton::a, 1);
    few.press(Key::space);
    few.press(PadButton::a, 2);
    CHECK(few.ships_of(2) == ShipNumbers{1});
    CHECK(few.ships_of(Key::a) == ShipNumbers{4});
}

TEST_CASE("Seats are changed from a match's results, and the page opens with that match's people and bots") {
    Sofa game{2, false, named_game("duel", 3, {Seat::hard_bot, Seat::device, Seat::easy_bot})};
    game.press(PadButton::start, 2);
    game.choose({"Leave", "End the match"});
    game.focus(1);
    game.press(PadButton::a, 2);
    REQUIRE(game.page() == "Players");
    game.press(PadButton::a, 1);
    game.press(PadButton::a, 2);
    CHECK(game.run().setup().seats() == Seats{Seat::hard_bot, Seat::device, Seat::easy_bot, Seat::device});
    CHECK(game.ships_of(2) == ShipNumbers{2});
    CHECK(game.ships_of(1) == ShipNumbers{4});
}

TEST_CASE("The seating page sets the game and the arena, and says when an arena has too few starts") {
    Sofa game{3};
    game.profile.stages.receive(
        {read_stage("title = 'Nook'\ngoal = 'last_ship'\nrocks = [{x = 576, y = 99}]\n"
                    "start = [{x = 200, y = 324}, {x = 900, y = 324}]\n",
                    "nook")});
    game.open_duel(PadButton::a, 1);
    game.press(PadButton::a, 2);
    game.press(PadButton::a, 3);
    game.hand = Hand::mouse;
    game.choose("Arena");
    for (int turn = 0; turn < 4 && !game.offers("Nook"); ++turn) {
        game.choose("More →");
    }
    game.choose({"Nook", "Start"});
    REQUIRE(game.page() == "Players");
    CHECK(game.says("has 2 starts, which is too few for 3 players"));
    if (GENERATE(false, true)) {
        game.press(PadButton::b, 3);
        game.choose("Start");
        CHECK(game.run().setup().played_stage()->title == "Nook");
    } else {
        game.choose({"Game", "Start"});
        CHECK(game.run().setup().played_stage()->goal == Goal::goals);
    }
}

namespace {

void check_text(Sofa& game) {
    const std::string faults = text_faults(game.frame());
    INFO(faults);
    CHECK(faults.empty());
}

} // namespace

TEST_CASE("No text of a full seating page, or of four players' lessons, is clipped or overlaps") {
    Sofa game{2};
    game.profile.change_settings({.text_size = GENERATE(1.0f, 1.5f)});
    game.open_duel(Key::enter);
    game.press(Key::space);
    game.press(PadButton::a, 1);
    game.press(PadButton::a, 2);
    game.hand = Hand::mouse;
    game.choose("Teams");
    for (int ship = 0; ship < 6; ++ship) {
        game.press(Key::d);
        check_text(game);
    }
    game.choose("Start");
    game.wait(2);
    check_text(game);
}
