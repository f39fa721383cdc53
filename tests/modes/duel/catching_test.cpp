// The throw, the catch and the rally.
#include "modes/duel/bout.hpp"

namespace kw::test {

// The rock leaves from x = 253 at 410 u/s. It touches the catcher's circle at 800 - 58 - 26, after 135.5
// ticks, and the ship at 800 - 16 - 26, after 147.8. The window is 24 ticks long.
TEST_CASE("A press catches a throw from a window before it is in reach until it hits") {
    const auto [press, catches] =
        GENERATE(std::pair{109, false}, std::pair{114, true}, std::pair{146, true}, std::pair{150, false});
    CAPTURE(press);
    Bout bout;
    bout.fly(fmt::format("30 grab\n{}\n60 p2:grab", press));
    CHECK(bout.seen["returned"] == (catches ? 1 : 0));
    CHECK(bout.ship(1).shields == (catches ? 2 : 1));
    CHECK(bout.seen["miss"] == (press == 109 ? 1 : 0));
}

TEST_CASE("A miss leaves a ship open until it has recovered") {
    // A press is followed by 24 ticks of window and 72 of recovery.
    const auto [early, catches] = GENERATE(std::pair{100, true}, std::pair{90, false});
    Bout bout;
    bout.fly(fmt::format("30 grab\n{}\n1 p2:grab\n{}\n40 p2:grab", 130 - early, early - 1));
    CHECK(bout.seen["returned"] == (catches ? 1 : 0));
}

TEST_CASE("Holding the button is no defence, in any ship") {
    const int ship = GENERATE(1, 2, 3, 4, 5, 6);
    CAPTURE(ship);
    Bout bout{facing_arena, {fmt::format("duel.ship_2={}", ship)}};
    const int shields = bout.ship(1).shields;
    bout.fly("30 grab p2:grab\n170 p2:grab");
    CHECK(bout.seen["returned"] == 0);
    CHECK(bout.ship(1).shields == shields - 1);
}

TEST_CASE("Every ship can catch, and a bat or a ram sends the rock straight back") {
    const int ship = GENERATE(1, 2, 3, 4, 5, 6);
    CAPTURE(ship);
    Bout bout{facing_arena, {fmt::format("duel.ship_2={}", ship)}};
    bout.fly("30 grab\n130\n30 p2:grab");
    CHECK(bout.seen["returned"] == 1);
    CHECK(bout.rock().returns == 1);
    CHECK(bout.rock().hot() == (ship == 3 || ship == 6));
}

TEST_CASE("A held rock is no shield, and a loose one is") {
    const bool holds = GENERATE(true, false);
    Bout bout{"goal = 'last_ship'\nrocks = [{ x = 270, y = 324 }, { x = 720, y = 324 }]\n" + facing_starts};
    bout.fly(holds ? "30 grab p2:grab\n170 p2:grab" : "30 grab\n170");
    CHECK(bout.ship(1).shields == (holds ? 1 : 2));
    CHECK(std::ranges::none_of(bout.world().rocks, &crossing::Rock::present));
}

TEST_CASE("The press that catches a throw lets go of a loose rock that it took first") {
    Bout bout{"goal = 'last_ship'\nrocks = [{ x = 270, y = 324 }, { x = 860, y = 400 }]\n" + facing_starts};
    bout.fly("30 grab\n125\n60 p2:grab");
    REQUIRE(held_rock(bout.world(), bout.ship(1).id()) != nullptr);
    CHECK(held_rock(bout.world(), bout.ship(1).id())->returns == 1);
    CHECK(std::ranges::count_if(bout.world().rocks, &crossing::Rock::loose) == 1);
}

TEST_CASE("Each return is a fifth of the first throw faster, and the third goes through shields") {
    Bout bout;
    bout.fly("30 grab\n1");
    for (const int returns : {1, 2, 3}) {
        bout.catch_with(static_cast<std::size_t>(returns % 2));
        bout.wait(1);
        CHECK(bout.rock().returns == returns);
        CHECK(glm::length(bout.rock().body.velocity) == about(410 + 82 * returns, 0.1));
    }
    CHECK(bout.ship(0).shields == 2);
    bout.wait_for(duel::Phase::decided);
    CHECK_FALSE(bout.ship(0).alive);
    CHECK(bout.last["knockout"].player == 1);
    const duel::Figures& figures = bout.match->figures[1];
    CHECK(std::tuple{figures.wins, figures.throws, figures.catches, figures.longest_rally} ==
          std::tuple{1, 2, 2, 3});
}

TEST_CASE("A rally that is held too long is lost") {
    Bout bout;
    bout.fly("30 grab\n130\n300 p2:grab\n1");
    CHECK(bout.seen["rally_lost"] == 1);
    CHECK(glm::length(bout.rock().body.velocity) == about(410, 0.1));
}

TEST_CASE("A throw from point blank only shoves") {
    Bout bout{"goal = 'last_ship'\nrocks = { x = 270, y = 324 }\nstart = [{ x = 200, y = 324 }, { x = 380, y "
              "= 324 }]"};
    bout.fly("30 grab\n40");
    CHECK(bout.ship(1).shields == 2);
    CHECK(bout.ship(1).body.velocity.x > 100);
    CHECK(bout.rock().loose());
}

TEST_CASE("A throw curves toward a foe ahead, but not toward one behind a wall") {
    const bool hides = GENERATE(false, true);
    Bout bout{std::string{"goal = 'last_ship'\nwalled = true\nrocks = { x = 270, y = 324 }\nstart = [{ x = "
                          "200, y = 324 }, { x = 800, y = 420 }]\n"} +
              (hides ? "walls = { from = [760, 360], to = [760, 500] }" : "")};
    bout.fly("30 grab\n100");
    CHECK((bout.rock().body.position.y > 350) == !hides);
    bout.wait(70);
    CHECK(bout.ship(1).shields == (hides ? 2 : 1));
}

TEST_CASE("The gun shoves a ship and knocks its rock loose, and does neither any harm") {
    Bout bout{"goal = 'last_ship'\nrocks = { x = 360, y = 324 }\nstart = [{ x = 200, y = 324 }, { x = 420, y "
              "= 324, angle = 180 }]"};
    bout.fly("1 fire p2:grab\n70 p2:grab");
    CHECK(bout.seen["disarmed"] == 0); // The grip is firm at first.
    bout.ship(1).body = {.position = {420, 324}, .angle = pi};
    bout.fly("1 fire p2:grab\n60 p2:grab");
    CHECK(bout.seen["disarmed"] == 1);
    CHECK(bout.rock().loose());
    bout.fly("1 fire\n40");
    CHECK(bout.ship(1).body.velocity.x > 120);
    CHECK(bout.ship(1).shields == 2);
}

TEST_CASE("Flying into a loose rock only bumps it") {
    Bout bout;
    bout.fly("100 thrust");
    CHECK(bout.ship(0).shields == 2);
    CHECK(bout.rock().body.position.x > bout.ship(0).body.position.x + 30);
    CHECK(bout.rock().body.position.x > 290);
}

TEST_CASE("Auto-fire spares the rocks, and waits for a foe") {
    Bout bout;
    bout.fly("120 autofire");
    CHECK(bout.seen["fire"] == 0);
    bout.ship(1).body.position = {400, 324};
    bout.fly("1 autofire");
    CHECK(bout.seen["fire"] == 1);
}

TEST_CASE("A broken rock leaves no pieces, and comes back near its place") {
    Bout bout;
    bout.fly("1 fire\n30");
    CHECK(std::ranges::none_of(bout.world().rocks, &crossing::Rock::present));
    bout.wait(216);
    CHECK(bout.world().rocks.size() == 1);
    CHECK(bout.rock().present());
    const float distance = glm::distance(bout.rock().body.position, Vec2{270, 324});
    CHECK((distance > 0.4 * 230 && distance < 230));
}

TEST_CASE("A ram's charge is a hit, unless a catch turns it against the ram") {
    const bool parries = GENERATE(false, true);
    Bout bout{"goal = 'last_ship'\nrocks = { x = 900, y = 100 }\nstart = [{ x = 200, y = 324 }, { x = 440, y "
              "= 324 }]",
              {"duel.ship=6", "duel.ship_2=1"}};
    bout.fly(parries ? "70 grab\n25\n40 p2:grab" : "70 grab\n65");
    CHECK(bout.ship(0).shields == (parries ? 1 : 2));
    CHECK(bout.ship(1).shields == (parries ? 2 : 1));
}

TEST_CASE("A ram drives a loose rock on as its throw, over a fence too") {
    Bout bout{facing_arena + "walls = { from = [500, 5], to = [500, 643], kind = 'fence' }",
              {"duel.ship=6", "duel.ship_2=1"}};
    bout.fly("70 grab\n200");
    CHECK(bout.ship(1).shields == 1);
}

TEST_CASE("Of two rams that meet head on, only one with a run-up does harm, in either seat") {
    const std::size_t late = GENERATE(0U, 1U);
    Bout bout{"goal = 'last_ship'\nrocks = { x = 900, y = 100 }\nstart = [{ x = 200, y = 324 }, { x = 520, y "
              "= 324, angle = 180 }]",
              {"duel.ship=6"}};
    bout.fly(fmt::format("70 grab p2:grab\n34 p{}:grab\n20", late + 1));
    CHECK(bout.ship(late).shields == 1);
    CHECK(bout.ship(1 - late).shields == 2);
}

TEST_CASE("Neither seat always wins a dead heat for a rock") {
    std::array<int, 2> taken{};
    Bout bout{"goal = 'last_ship'\nrocks = { x = 300, y = 324 }\nstart = [{ x = 200, y = 324 }, { x = 400, y "
              "= 324, angle = 180 }]"};
    const duel::Match start = *bout.match;
    for (int delay = 1; delay <= 40; ++delay) {
        *bout.match = start;
        bout.fly(fmt::format("{}\n1 grab p2:grab", delay));
        ++taken.at(bout.rock().holder - 1);
    }
    CHECK(std::min(taken[0], taken[1]) >= 12);
}

TEST_CASE("A team mate's throw does no harm, and is taken with no timing") {
    const bool reaches = GENERATE(false, true);
    Bout bout{"goal = 'last_ship'\nwalled = true\nrocks = { x = 270, y = 324 }\nstart = [{ x = 200, y = 324 "
              "}, { x = 100, y = 80 }, { x = 800, y = 324 }]",
              {"duel.teams=1"},
              3};
    bout.fly(reaches ? "30 grab p3:grab\n170 p3:grab" : "30 grab\n170");
    CHECK(bout.ship(2).shields == 1);
    CHECK(bout.seen["pass"] == (reaches ? 1 : 0));
    CHECK(bout.rock().returns == 0);
}

} // namespace kw::test
