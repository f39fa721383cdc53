#include "engine/sim/script.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

using namespace kw;
using namespace kw::test;

namespace {

Script parse(std::string_view text, std::size_t players = 1) {
    return {text, "moves.txt", {.players = players}};
}

} // namespace

TEST_CASE("A script holds actions for its counts, pressing each as it becomes held") {
    const Script script = parse("2 fire\n1 fire left\n1\n0 right\n1 fire # again\n");
    REQUIRE(script.ticks() == 5);
    CHECK(script.at(0) == tapped(Action::fire));
    CHECK(script.at(1) == holding({Action::fire}));
    CHECK(script.at(2)[0].held == holding({Action::fire, Action::left})[0].held);
    CHECK(script.at(2)[0].pressed == tapped(Action::left)[0].pressed);
    CHECK(script.at(3) == Commands{});
    CHECK(script.at(4) == tapped(Action::fire));
    CHECK(script.at(5) == Commands{});
}

TEST_CASE("Letter case, line endings, tabs and blank lines make no difference to a script") {
    const Script script = parse("\r\n\t1\tTHRUST  \r\n\r\n# note\r1 Fire");
    REQUIRE(script.ticks() == 2);
    CHECK(script.at(0) == tapped(Action::thrust));
    CHECK(script.at(1) == tapped(Action::fire));
}

TEST_CASE("A script takes analogue input and a second player") {
    const Commands commands = parse("1 stick=-1,0.5 p2:aim=-90 p2:fire", 2).at(0);
    CHECK(commands[0] == Command{.stick_x = -127, .stick_y = 64});
    CHECK(commands[1].aim == 3072);
    CHECK(commands[1].held.has(Action::fire));
}

TEST_CASE("A faulty script is refused with its name, line and cause") {
    CHECK_THROWS_WITH(parse("1 fire\n\n2 warp"), mentions("moves.txt: line 3: unknown action 'warp'"));
    CHECK_THROWS_WITH(parse(std::string(5000, '0')), mentions("longer than 4096"));
    CHECK_THROWS_WITH(parse("fire"), mentions("whole number of ticks"));
    CHECK_THROWS_WITH(parse("-1 fire"), mentions("'-1'"));
    CHECK_THROWS_WITH(parse("1 stick=2,0"), mentions("from -1 to 1"));
    CHECK_THROWS_WITH(parse("1 aim=nan"), mentions("degrees"));
    CHECK_THROWS_WITH(parse("1 p2:fire"), mentions("--players 2"));
    CHECK_THROWS_WITH(parse("1 p3:fire", 2), mentions("'p3:fire' is for player 3"));
    CHECK_THROWS_WITH(parse("1 p5:fire", 2), mentions("no game has more than 4"));
    CHECK_THROWS_WITH(parse("10368000\n1"), mentions("line 2: the script is longer than 24 hours"));
    CHECK_THROWS_WITH(parse("99999999999999999999999"), mentions("24 hours"));
}
