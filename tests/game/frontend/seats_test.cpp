// Seats: the player at this machine need not be the first, and a bot may fly any ship.
#include "game/ui/shown_words.hpp"
#include "support/catch.hpp"
#include "support/game_driver.hpp"
#include "support/replays.hpp"
#include "support/sessions.hpp"

using namespace kw;
using namespace kw::test;

namespace {

Launch seated(std::string_view mode, const Seats& seats) {
    Launch launch = stock_launch();
    launch.setup.mode = &find_mode(mode);
    launch.setup.players = seats.size();
    launch.skip_title = true;
    launch.seats = seats;
    return launch;
}

} // namespace

TEST_CASE("A lone player in the second seat flies the second ship with the whole keyboard") {
    GameDriver driver{seated("arcade", {Seat::remote, Seat::device})};
    const auto angle_of_ship = [&](std::size_t player) {
        return driver.run().simulation().ship(player).body.angle;
    };
    const float first = angle_of_ship(0);
    const float second = angle_of_ship(1);
    driver.down(GENERATE(Key::a, Key::left)); // Of two local players, each would have one of these.
    driver.wait(0.2);
    CHECK(angle_of_ship(0) == first);
    CHECK(angle_of_ship(1) < second);
}

TEST_CASE("A pad rumbles for its own seat's ship, and not for a bot's") {
    GameDriver driver{seated("arcade", {Seat::normal_bot, Seat::device})};
    driver.send(PadEvent{GameDriver::pad, true});
    driver.press(PadButton::left);
    while (driver.run().tally().hits == 0) {
        driver.wait(0.1);
    }
    REQUIRE(driver.run().tally().losses.empty());
    CHECK(driver.rumbles.empty());

    driver.press(PadButton::y); // Hyperspace.
    driver.wait(1.5);
    REQUIRE_FALSE(driver.rumbles.empty());
    CHECK(driver.rumbles[0].pad == GameDriver::pad);
}

TEST_CASE("Hints are for the local seat only, and its player learns them as a lone one does") {
    GameDriver driver{seated("arcade", {Seat::normal_bot, Seat::device})};
    driver.wait(1);
    CHECK(shows_words(driver.frame(), "Thrust")); // The bot's flying takes no hint.
    for (const Key key : {Key::left, Key::up, Key::space, Key::h}) {
        driver.press(key);
        driver.wait(0.1);
    }
    CHECK_FALSE(shows_words(driver.frame(), "Thrust"));
    CHECK(driver.settings().learned_controls == std::vector<std::string>{"arcade"});
}

TEST_CASE("A run with a bot ends in results that offer no replay, and Play again keeps its seats") {
    GameDriver driver{seated("arcade", {Seat::device, Seat::normal_bot})};
    driver.wait(1);
    driver.pause();
    driver.choose({"Leave", "End the run"});
    CHECK_FALSE(driver.offers("Back to the replay"));
    CHECK_FALSE(driver.offers("Watch the replay"));
    driver.choose("Play again");
    driver.wait(5);
    CHECK(driver.run().tally().shots > 0);
    CHECK(driver.profile.scores().empty());
}

TEST_CASE("A bot flies its own seat, and the aids go only to a device here") {
    const Seat other = GENERATE(Seat::normal_bot, Seat::remote);
    const Launch launch = seated("crossing", {other, Seat::device});
    const Scratch folder;
    Profile profile{folder.path()};
    profile.change_settings({.autofire = true});
    Sessions sessions{launch, profile};
    const auto session = sessions.start(sessions.asked_game().value(), {});
    const Commands given{holding({Action::left})[0], holding({Action::right})[0]};
    const Replay expected = record(session->run().setup(), 600, [&](const Run& run) {
        return Commands{other == Seat::normal_bot ? run.autopilot()[0] : given[0],
                        holding({Action::right, Action::autofire})[0]};
    });
    for (int tick = 0; tick < 600; ++tick) {
        session->step(given);
    }
    CHECK(session->run().summary() == expected.ending);
    CHECK(session->kind() ==
          (other == Seat::normal_bot ? PlaySession::Kind::practice : PlaySession::Kind::scored));
}
