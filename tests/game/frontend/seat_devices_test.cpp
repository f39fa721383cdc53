// Seats that belong to devices, in play.
#include "support/sofa.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("An unplugged pad pauses the match and is named, and it or a spare takes the seat again") {
    Sofa game{5};
    game.start_duel({1, 2, 3, 4});
    game.unplug(5);
    REQUIRE_FALSE(game.in_menu());
    game.unplug(3);
    game.unplug(2);
    REQUIRE(game.page() == "Paused");
    CHECK(game.says("Player 2 has no pad"));
    CHECK(game.says("Player 3 has no pad"));
    game.plug_in(13, 30);
    CHECK_FALSE(game.says("Player 3 has no pad"));
    game.plug_in(15, 50);
    game.press(PadButton::a, 15);
    REQUIRE(game.page() == "Paused"); // That press only took the seat.
    CHECK_FALSE(game.says("has no pad"));
    game.press(PadButton::a, 15);
    CHECK(game.ships_of(15) == ShipNumbers{2});
    CHECK(game.ships_of(13) == ShipNumbers{3});

    game.unplug(4);
    game.choose({"Use the keys", "Restart"});
    CHECK(game.ships_of(Key::a) == ShipNumbers{4});
    CHECK(game.ships_of(15) == ShipNumbers{2});
}

TEST_CASE("Of four pads of one model, one wakes into its seat, and several are asked for in turn") {
    Sofa game{4, true};
    game.start_duel({1, 2, 3, 4});
    game.unplug(3);
    game.plug_in(13, 0);
    game.choose("Resume");
    CHECK(game.ships_of(13) == ShipNumbers{3});

    game.unplug(4);
    game.unplug(2);
    game.plug_in(14, 0);
    game.plug_in(12, 0);
    for (const auto& [call, id] :
         {std::pair{"Player 2 has no pad. Plug", 12}, {"Player 4 has no pad. Plug", 14}}) {
        CHECK(game.says(call));
        game.press(PadButton::a, id);
    }
    game.choose("Resume");
    CHECK(game.ships_of(12) == ShipNumbers{2});
    CHECK(game.ships_of(14) == ShipNumbers{4});

    game.pause();
    game.choose("Change pads");
    for (const PadId id : {14, 13, 12, 1}) {
        game.press(PadButton::a, id);
    }
    game.choose("Resume");
    CHECK(game.ships_of(14) == ShipNumbers{1});
    CHECK(game.ships_of(1) == ShipNumbers{4});
}

TEST_CASE("In a match, a toggled tractor that has missed is still on after the next press") {
    Launch launch = named_game("duel", 2, {Seat::device, Seat::remote});
    launch.setup.choose(read_stage("goal = 'last_ship'\nrocks = [{x = 500, y = 324}]\n"
                                   "start = [{x = 150, y = 324, angle = 0}, {x = 900, y = 100}]\n",
                                   "lane"));
    Sofa game{0, false, launch};
    game.profile.change_settings({.toggle_tractor = true});
    game.wait(0.3);
    for (int press = 0; press < 2; ++press) {
        REQUIRE(game.run().simulation().ship(0).ready_to_catch.value().has(Action::grab));
        game.press(Key::c);
        game.wait(1);
    }
    // Only a tractor that is on takes the rock that the ship then flies into.
    const auto is_empty_handed = [&] {
        return game.run().simulation().ship(0).ready_to_catch.value().has(Action::grab);
    };
    game.down(Key::up);
    for (int step = 0; step < 60 && is_empty_handed(); ++step) {
        game.wait(0.05);
    }
    CHECK_FALSE(is_empty_handed());
}

TEST_CASE("Each of four pads rumbles for its own ship") {
    Sofa game{4};
    game.choose("Play");
    game.focus("Crossing");
    game.focus("Same screen");
    for (const PadId id : {1, 2, 3, 4, 1}) {
        game.press(PadButton::a, id);
    }
    REQUIRE(game.run().setup().players == 4);
    game.rumbles.clear();
    for (const PadButton button : {PadButton::a, PadButton::left}) {
        game.down(button, 4);
    }
    for (int step = 0; step < 200 && game.rumbles.empty(); ++step) {
        game.send(ButtonEvent{PadButton::x, step % 10 < 5, 4});
        game.wait(0.1);
    }
    REQUIRE_FALSE(game.rumbles.empty());
    CHECK(game.rumbles.front().pad == 4);
}

TEST_CASE("With the tractor as a toggle, each press with empty hands tries a catch, and a throw tries none") {
    Controls controls;
    controls.seat({1, false, true});
    Handling handling;
    handling.toggles[0][Role::grab] = true;
    Actions empty_handed;
    empty_handed.add(Action::grab);
    const auto press = [&](Actions ready) {
        controls.handle(ButtonEvent{Key::c, true});
        controls.handle(ButtonEvent{Key::c, false});
        PlayView view;
        view.ships[0].ready_to_catch = ready;
        const Command command = controls.take({}, handling, view)[0];
        return std::pair{command.pressed.has(Action::grab), command.held.has(Action::grab)};
    };
    CHECK(press(empty_handed) == std::pair{true, true});
    CHECK(press(empty_handed) == std::pair{true, true});
    CHECK(press({}) == std::pair{false, false});
}

TEST_CASE("Each of four players takes a card with their own device, and a spare pad takes none") {
    using Kind = SeatDevice::Kind;
    Controls controls;
    for (const PadId id : {1, 2, 3}) {
        controls.handle(PadEvent{id, true});
    }
    for (const SeatDevice device :
         {SeatDevice{Kind::pad, 2}, {Kind::right_keys}, {Kind::pad, 1}, {Kind::left_keys}}) {
        controls.devices().insert(controls.devices().size(), device);
    }
    controls.seat({.players = 4, .tractor = true, .by_device = true});
    const auto takers = [&](Control control, PadId id = 0) {
        controls.handle(ButtonEvent{control, true, id});
        controls.handle(ButtonEvent{control, false, id});
        const Commands commands = controls.take({}, {}, {.choosing = true});
        ShipNumbers all;
        for (std::size_t player = 0; player < commands.size(); ++player) {
            if (commands[player].pressed.has(Action::fire)) {
                all.push_back(player + 1);
            }
        }
        return all;
    };
    CHECK(takers(PadButton::a, 2) == ShipNumbers{1});
    CHECK(takers(Key::enter) == ShipNumbers{2});
    CHECK(takers(PadButton::a, 1) == ShipNumbers{3});
    CHECK(takers(Key::space) == ShipNumbers{4});
    CHECK(takers(PadButton::a, 3).empty());
}
