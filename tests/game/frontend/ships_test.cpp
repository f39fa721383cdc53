// Choosing a ship and a danger in the menus, and what each ship's buttons and lessons are.
#include "game/screens/unlock_words.hpp"
#include "game/ui/touch_layout.hpp"
#include "modes/crossing/sim/events.hpp"
#include "support/addresses.hpp"
#include "support/catch.hpp"
#include "support/tour.hpp"
#include "support/writings.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// The tiles are the first items of the page, in the order of the records.
enum ShipTile : std::uint8_t { skiff_tile, crab_tile, bat_tile };

void open_ships_page(GameDriver& driver) {
    driver.choose("Play");
    driver.choose_for("Crossing", "Ships");
}

void press_tile(GameDriver& driver, ShipTile tile) {
    driver.focus(std::size_t{tile});
    driver.confirm();
}

Launch launch_with_ships(const std::vector<std::string>& ships) {
    Launch launch = stock_launch();
    launch.setup = latest_setup("crossing");
    launch.setup.players = ships.size();
    launch.setup.choose(Loadout{ships});
    launch.skip_title = true;
    return launch;
}

Control stock_key(Role role, Scheme scheme = Scheme::solo) {
    return Bindings{}.table[scheme][role].front().value();
}

/// Counts a player's events of one kind over some seconds, tick by tick.
int count_events(GameDriver& driver, double seconds, EventKind kind, std::uint8_t player = 0) {
    int count = 0;
    int seen = driver.run().status().tick;
    for (int step = 0; step < seconds * 480; ++step) {
        driver.wait(1.0 / 480);
        if (std::exchange(seen, driver.run().status().tick) != driver.run().status().tick) {
            count += static_cast<int>(std::ranges::count_if(driver.run().events(), [&](const Event& event) {
                return event.kind == kind && event.player == player;
            }));
        }
    }
    return count;
}

} // namespace

TEST_CASE("Each hand can choose an open ship and danger, and no locked one, and the choice is remembered") {
    GameDriver driver;
    driver.hand = GENERATE(Hand::keyboard, Hand::pad, Hand::mouse, Hand::finger);
    if (driver.hand == Hand::finger) {
        driver.use_touch({{844, 390}, {}, {844, 390}, true});
    }
    driver.profile.enter_progress(
        {.mode = "crossing", .feats = {{"under_way", 5}, {"catch_and_return", 2}}, .dangers = {{"crab", 2}}});
    open_ships_page(driver);
    press_tile(driver, crab_tile);
    press_tile(driver, bat_tile);
    CHECK_THAT(driver.menu().focused().help,
               mentions("Throw back 5 thrown rocks in one run. Your best: 2 of 5."));
    driver.choose({"Danger", "Danger", "Danger", "Danger", "Danger"}); // Round 0, 1 and 2, and on to 2 again.
    CHECK(writing_of(driver.menu().page().art,
                     "To open danger 3, win at danger 2 with the crab, on normal or hard.") != nullptr);
    driver.choose("Start");
    CHECK(driver.run().setup().loadout() == Loadout{{"crab"}, 2});
    CHECK_FALSE(driver.run().assists().any());

    GameDriver later{stock_launch(), driver.scratch.path()};
    later.choose({"Play", "Crossing"});
    CHECK(later.run().setup().loadout() == Loadout{{"crab"}, 2});
}

TEST_CASE("The line under the ships gives the rule of the one in focus, though it is locked") {
    GameDriver driver;
    driver.hand = GENERATE(Hand::keyboard, Hand::mouse);
    open_ships_page(driver);
    const auto says = [&](std::string_view words) {
        return writing_of(driver.menu().page().art, words) != nullptr;
    };
    constexpr std::string_view crab = "Crab: No gun, and two tractors. Fire works the left one.";
    constexpr std::string_view skiff = "Skiff: A gun, a tractor and a shield.";
    press_tile(driver, crab_tile);
    CHECK(says(crab));
    CHECK_FALSE(says(skiff));
    driver.choose("Danger");
    CHECK(says(skiff));
    CHECK_FALSE(says(crab));
}

TEST_CASE("Each of two players has a ship of their own, which Play again and a link keep") {
    GameDriver driver;
    driver.choose({"Options", "Open everything", "Back"});
    open_ships_page(driver);
    press_tile(driver, bat_tile);
    driver.choose({"Danger", "Same screen"});
    for (const Key key : {Key::space, Key::d, Key::d, Key::enter}) {
        driver.press(key);
    }
    driver.press(Key::escape);
    driver.choose({"Leave", "End the run", "Play again"});
    const Loadout chosen{{"turret", "bat"}, 1}; // The left half of the keyboard has the first seat.
    CHECK(driver.run().setup().loadout() == chosen);
    const Address address = address_of(query_for(driver.run().setup()));
    CHECK(address.complaint.empty());
    CHECK(address.options.setup.loadout() == chosen);
}

TEST_CASE("No text of the page of ships is clipped or overlaps, at any danger or size") {
    GameDriver driver;
    driver.hand = Hand::mouse;
    driver.profile.change_settings(
        {.open_everything = GENERATE(false, true), .text_size = GENERATE(1.0f, 1.5f)});
    open_ships_page(driver);
    for (int level = 0; level <= (driver.settings().open_everything ? 10 : 5); ++level) {
        driver.focus(static_cast<std::size_t>(level % 6));
        driver.confirm();
        CHECK(text_faults(driver.frame()).empty());
        driver.choose("Danger");
    }
}

TEST_CASE("The results say what a run has opened, and how near it came to the next thing") {
    const Scratch folder;
    Profile profile{folder.path()};
    Sessions sessions{stock_launch(), profile};
    const auto session = sessions.start({&find_mode("crossing")}, {});
    const auto fly_to_wave = [&](int wave) {
        while (session->run().status().level < wave && !session->has_ended()) {
            session->step(session->run().autopilot());
        }
    };
    const auto nearest = [&] {
        return nearest_words(*session, session->run().simulation().results(session->run().status()).route,
                             profile);
    };
    profile.enter_progress(
        {.mode = "crossing", .feats = {{"top_gear", 10}, {"untouched", 4}, {"catch_and_return", 5}}});
    fly_to_wave(4);
    CHECK(nearest() == "For a new ship, the crab: Clear 5 waves in one run. This run: 3 of 5.");
    CHECK_THAT(opened_words(*session, profile), !mentions("crab"));
    fly_to_wave(6);
    CHECK_THAT(opened_words(*session, profile), mentions("Now open: the crab"));
    CHECK(nearest() == "For a new ship, the ram: Destroy the machine. This run: wave 6 of 20.");
    profile.enter_progress({.mode = "crossing", .feats = {{"jupiter", 1}}});
    CHECK(nearest() == "To open danger 1, win with the skiff, on normal or hard. This run: wave 6 of 20.");
    profile.change_setting(&Settings::open_everything, true);
    CHECK(nearest().empty());
}

TEST_CASE("Each ship's buttons have its own names, and it is taught nothing that it lacks") {
    using Names = std::vector<std::string_view>;
    const auto [ship, buttons, lessons] = GENERATE(table<std::string, Names, Names>({
        {"skiff", {"PAUSE", "FIRE", "TRACTOR"}, {"catch", "throw", "turn", "thrust", "fire"}},
        {"crab", {"PAUSE", "L CLAW", "R CLAW"}, {"right_claw", "left_claw", "turn", "thrust"}},
        {"bat", {"PAUSE", "FIRE", "SWING"}, {"swing", "turn", "thrust", "fire"}},
        {"flail", {"PAUSE", "FIRE", "TETHER"}, {"whirl", "sling", "turn", "thrust", "fire"}},
        {"turret", {"PAUSE", "FIRE", "TRACTOR"}, {"strafe", "catch", "throw", "turn", "thrust"}},
        {"ram", {"PAUSE", "FIRE", "CHARGE"}, {"charge", "turn", "thrust", "fire"}},
    }));
    const ShipControls controls = launch_with_ships({ship}).setup.controls(0);
    CHECK(std::ranges::equal(touch_buttons(controls, {}), buttons, {}, &TouchButton::name));
    CHECK(std::ranges::equal(controls.lessons, lessons, {}, &Lesson::name));
}

TEST_CASE("A player who knows the skiff is taught another ship's own lessons, and only once") {
    const std::string ship = GENERATE("crab", "bat", "flail", "turret", "ram");
    INFO(ship);
    const Scratch folder;
    Profile{folder.path()}.change_settings({.learned_controls = {"crossing"}});
    Launch launch = launch_with_ships({ship});
    launch.setup.tuning.assign("crossing.respawn_safety=3600");
    GameDriver driver{launch, folder.path()};
    driver.wait(2);
    CHECK(driver.frame().menu.writings.size() == 2); // The key, and the words.
    // It holds both buttons and lets go, turning and moving on a little each time.
    for (int go = 0; go < 12 && driver.settings().learned_controls.size() == 1; ++go) {
        for (const Role role : {Role::grab, Role::fire, Role::left}) {
            driver.down(stock_key(role));
            driver.wait(0.5);
        }
        driver.wait(1);
        for (const Role role : {Role::grab, Role::fire, Role::left}) {
            driver.up(stock_key(role));
        }
        driver.down(stock_key(Role::thrust));
        driver.wait(0.6);
        driver.up(stock_key(Role::thrust));
    }
    REQUIRE(driver.settings().learned_controls.size() > 1);
    GameDriver later{launch, folder.path()};
    later.wait(2);
    CHECK(later.frame().menu.writings.empty());
}

TEST_CASE("With the tractor a toggle, both of the crab's claws are toggles, and a bat beside it still swings "
          "at each press") {
    using namespace crossing::event_kind;
    GameDriver driver{launch_with_ships({"crab", "bat"})};
    driver.send(PadEvent{GameDriver::pad, false});
    if (driver.in_menu()) {
        driver.choose("Resume");
    }
    driver.profile.change_settings({.toggle_tractor = true});
    driver.wait(2);
    const Control claw = stock_key(GENERATE(Role::fire, Role::grab), Scheme::first);
    driver.press(claw);
    CHECK(count_events(driver, 1, thrown) == 0);
    driver.press(claw);
    CHECK(count_events(driver, 0.5, thrown) == 1);
    for (int press = 0; press < 2; ++press) {
        driver.press(stock_key(Role::grab, Scheme::second));
        CHECK(count_events(driver, 2, swing, 1) == 1);
    }
}
