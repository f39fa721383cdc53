// The seating page, and seats that belong to devices.
#include "game/ui/shown_words.hpp"
#include "game/ui/touch_layout.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"

using namespace kw;
using namespace kw::test;

namespace {

using Ships = std::vector<std::size_t>;
using ShipNames = std::vector<std::string>;

Launch quick_duels() {
    return stock_launch({"duel.first_countdown=0.1"});
}

Launch named_game(std::string_view mode, std::size_t players, const Seats& seats = {}) {
    Launch launch = quick_duels();
    launch.setup.mode = &find_mode(mode);
    launch.setup.rules = launch.setup.mode->latest_rules();
    launch.setup.players = players;
    launch.seats = seats;
    launch.skip_title = true;
    return launch;
}

/// Pads 1, 2 and so on are plugged in. Their identities are 10, 20 and so on, unless they are `alike`.
struct Sofa : GameDriver {
    explicit Sofa(PadId pads, bool alike = false, const Launch& launch = quick_duels()) : GameDriver(launch) {
        send(PadEvent{pad, false});
        for (PadId id = 1; id <= pads; ++id) {
            plug_in(id, alike ? 0 : 10 * static_cast<PadIdentity>(id));
        }
    }

    void plug_in(PadId id, PadIdentity identity) {
        send(PadEvent{.pad = id, .connected = true, .identity = identity});
    }
    void unplug(PadId id) { send(PadEvent{id, false}); }

    /// Opens Duel's seating page with this press.
    void open_duel(Control select, PadId id = 0) {
        choose("Play");
        focus("Duel");
        press(select, id);
        REQUIRE(page() == "Players");
    }

    /// The first opens the page and starts the match, and the others join in turn.
    void start_duel(std::initializer_list<PadId> pads) {
        open_duel(PadButton::a, *pads.begin());
        for (const PadId id : std::span{pads}.subspan(1)) {
            press(PadButton::a, id);
        }
        press(PadButton::a, *pads.begin());
    }

    Ships turned_by(const std::function<void()>& begin, const std::function<void()>& end) {
        REQUIRE_FALSE(in_menu());
        wait(0.2);
        const auto heading = [&](std::size_t player) { return run().simulation().ship(player).body.angle; };
        std::vector<float> before;
        for (std::size_t player = 0; player < run().setup().players; ++player) {
            before.push_back(heading(player));
        }
        begin();
        wait(0.05);
        end();
        Ships turned;
        for (const std::size_t player : local_players(run().setup().seats())) {
            if (heading(player) != before[player]) {
                turned.push_back(player + 1);
            }
        }
        return turned;
    }

    /// The numbers of the people's ships that turn.
    Ships ships_of(Control control, PadId id = 0) {
        return turned_by([&] { down(control, id); }, [&] { up(control, id); });
    }
    Ships ships_of(PadId id) { return ships_of(PadButton::left, id); }

    bool says(std::string_view words) { return shows_words(frame(), words); }
};

} // namespace

TEST_CASE("A newcomer is flying against an easy bot in two presses from the list of modes") {
    Sofa game{1};
    game.hand = GENERATE(Hand::keyboard, Hand::pad);
    game.plug_in(GameDriver::pad, 0);
    game.choose({"Play", "Duel"});
    game.confirm();
    REQUIRE_FALSE(game.in_menu());
    CHECK(game.run().setup().seats() == Seats{Seat::device, Seat::easy_bot});
    CHECK(game.ships_of(Key::a) == Ships{1});
    CHECK(game.ships_of(1) == Ships{1});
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
    const ShipNames ships{"crab", "ram", "skiff", "bat"};
    for (int match = 0; match < 2; ++match) {
        CHECK(game.run().setup().loadout().ships == ships);
        CHECK(game.ships_of(3) == Ships{1});
        CHECK(game.ships_of(1) == Ships{2});
        CHECK(game.ships_of(4) == Ships{3});
        CHECK(game.ships_of(2) == Ships{4});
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
    CHECK(game.run().setup().loadout().ships == ShipNames{"skiff", "skiff", "skiff", "crab"});
    CHECK(game.ships_of(Key::left) == Ships{1});
    CHECK(game.ships_of(1) == Ships{2});
    const auto push = [&] {
        game.touch(TouchEvent::Phase::down, {200, 500});
        game.touch(TouchEvent::Phase::moved, {200, 500 + 0.6f * stick_reach(game.screen)});
    };
    CHECK(game.turned_by(push, [&] { game.touch(TouchEvent::Phase::up, {}); }) == Ships{3});
    CHECK(game.ships_of(Key::a) == Ships{4});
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
    CHECK(game.ships_of(1) == Ships{1});
    CHECK(game.ships_of(2).empty());
    CHECK(game.ships_of(Key::a) == Ships{2});
    CHECK(game.ships_of(Key::left) == Ships{2});
}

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
    CHECK(game.ships_of(15) == Ships{2});
    CHECK(game.ships_of(13) == Ships{3});

    game.unplug(4);
    game.choose({"Use the keys", "Restart"});
    CHECK(game.ships_of(Key::a) == Ships{4});
    CHECK(game.ships_of(15) == Ships{2});
}

TEST_CASE("Of four pads of one model, one wakes into its seat, and several are asked for in turn") {
    Sofa game{4, true};
    game.start_duel({1, 2, 3, 4});
    game.unplug(3);
    game.plug_in(13, 0);
    game.choose("Resume");
    CHECK(game.ships_of(13) == Ships{3});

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
    CHECK(game.ships_of(12) == Ships{2});
    CHECK(game.ships_of(14) == Ships{4});

    game.pause();
    game.choose("Change pads");
    for (const PadId id : {14, 13, 12, 1}) {
        game.press(PadButton::a, id);
    }
    game.choose("Resume");
    CHECK(game.ships_of(14) == Ships{1});
    CHECK(game.ships_of(1) == Ships{4});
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
    CHECK(game.ships_of(12) == Ships{2});
}

TEST_CASE("A command's game starts at once if there are devices enough, and otherwise seats its people") {
    const std::string mode = GENERATE("duel", "crossing");
    Sofa enough{2, false, named_game(mode, 4)};
    CHECK(enough.ships_of(Key::a) == Ships{1});
    CHECK(enough.ships_of(Key::left) == Ships{2});
    CHECK(enough.ships_of(1) == Ships{3});
    CHECK(enough.ships_of(2) == Ships{4});

    Sofa few{1, false, named_game(mode, 4)};
    few.wait(1.1);
    few.plug_in(2, 20);
    REQUIRE(few.page() == "Players");
    few.press(PadButton::a, 2);
    few.press(Key::enter);
    few.press(PadButton::a, 1);
    few.press(Key::space);
    few.press(PadButton::a, 2);
    CHECK(few.ships_of(2) == Ships{1});
    CHECK(few.ships_of(Key::a) == Ships{4});
}

TEST_CASE("Each of four pads rumbles for its own ship") {
    Sofa game{4};
    game.choose("Play");
    game.focus("Crossing");
    game.focus("Together");
    for (const PadId id : {1, 2, 3, 4, 1}) {
        game.press(PadButton::a, id);
    }
    REQUIRE(game.run().setup().players == 4);
    game.rumbles.clear();
    for (const PadButton button : {PadButton::a, PadButton::left}) {
        game.down(button, 4);
    }
    for (int step = 0; step < 200 && game.rumbles.empty(); ++step) {
        (step % 10 < 5 ? game.down(PadButton::x, 4) : game.up(PadButton::x, 4));
        game.wait(0.1);
    }
    REQUIRE_FALSE(game.rumbles.empty());
    CHECK(game.rumbles.front().pad == 4);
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
        CHECK(text_faults(game.frame()) == "");
    }
    game.choose("Start");
    game.wait(2);
    CHECK(text_faults(game.frame()) == "");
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
        Ships all;
        for (std::size_t player = 0; player < commands.size(); ++player) {
            if (commands[player].pressed.has(Action::fire)) {
                all.push_back(player + 1);
            }
        }
        return all;
    };
    CHECK(takers(PadButton::a, 2) == Ships{1});
    CHECK(takers(Key::enter) == Ships{2});
    CHECK(takers(PadButton::a, 1) == Ships{3});
    CHECK(takers(Key::space) == Ships{4});
    CHECK(takers(PadButton::a, 3).empty());
}
