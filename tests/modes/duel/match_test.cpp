// Rounds, the slow motion, cards, the closing arena, and the game of Goals.
#include "modes/duel/bout.hpp"

#include <numeric>

namespace kw::test {

using duel::Phase;

namespace {

const std::string goals_arena =
    "goal = 'goals'\nrocks = { x = 270, y = 324, kind = 'iron' }\n"
    "zones = [{ x = 60, y = 100, radius = 40 }, { x = 560, y = 324, radius = 40 }]\n" +
    facing_starts;

int cards_held(const crossing::Ship& ship) {
    return std::accumulate(ship.build.begin(), ship.build.end(), 0);
}

} // namespace

TEST_CASE("The first to five wins, and whoever is behind takes a card each time, up to four") {
    Bout bout;
    for (const std::size_t loser : {0, 0, 1, 1, 1, 1, 0, 0}) {
        bout.wreck(loser);
        bout.wait_for(Phase::playing);
    }
    // The first player was behind at 0-1, 0-2 and 1-2, and the second at 3-2, 4-2 and 4-3.
    CHECK(std::pair{cards_held(bout.ship(0)), cards_held(bout.ship(1))} == std::pair{3, 3});
    bout.wreck(1);
    bout.wait_for(Phase::over);
    CHECK(bout.match->winner == 0U);
    CHECK(bout.last["match_won"].player == 0);
    CHECK(bout.seen["honour"] == 0);
    CHECK(bout.seen["game_over"] == 1);

    Bout rout{facing_arena, {"duel.wins=7"}};
    for (int round = 0; round < 6; ++round) {
        rout.wreck(1);
        rout.wait_for(Phase::playing);
    }
    CHECK(std::pair{cards_held(rout.ship(0)), cards_held(rout.ship(1))} == std::pair{0, 4});
}

TEST_CASE("The cards wait for a choice, but no longer than their countdown") {
    Bout bout;
    bout.wreck(1);
    bout.wait_for(Phase::cards);
    CHECK(bout.ship(0).hand.cards.empty());
    const auto cards = bout.ship(1).hand.cards;
    REQUIRE(cards.size() == 3);
    const bool chooses = GENERATE(true, false);
    bout.fly(chooses ? "100\n1 p2:right\n1 p2:fire" : "102 fire");
    CHECK(bout.wait_for(Phase::countdown) == (chooses ? 0 : 7 * 120 - 102));
    CHECK(bout.ship(1).build[cards[chooses ? 2 : 1]] == 1);
}

TEST_CASE("The slow motion is the round's last moments again, and counts for nothing twice") {
    const int lead_in = GENERATE(1, 50, 61, 119); // The hit falls at different places between the copies.
    Bout bout{facing_arena, {"duel.shields=0"}};
    std::map<int, std::uint64_t> played;
    bout.fly(fmt::format("{}\n30 grab\n1", lead_in));
    while (bout.match->phase != Phase::replaying && played.size() < 1000) {
        played[bout.match->round.age()] = hash_of(bout.match->round);
        bout.tick(holding({Action::left, Action::thrust}));
    }
    int ticks = 0;
    for (; bout.match->phase == Phase::replaying; ++ticks) {
        REQUIRE(hash_of(bout.match->round) == played.at(bout.match->round.age()));
        bout.tick();
    }
    CHECK(ticks == 3 * (84 + 24));
    CHECK(bout.seen["echo"] > 0);
    CHECK(bout.seen["ship_lost"] == 1);
    CHECK(bout.match->figures[0].knockouts == 1);
    CHECK(bout.match->figures[0].wins == 1);
}

TEST_CASE("A fresh press skips the slow motion, and the last round still shows who lost") {
    Bout bout{facing_arena, {"duel.shields=0", "duel.wins=1"}};
    bout.fly("30 grab");
    bout.wait_for(Phase::replaying);
    bout.fly("60 p2:fire");
    CHECK(bout.match->phase == Phase::replaying);
    bout.fly("1\n1 p2:fire");
    CHECK(bout.match->phase == Phase::over);
    CHECK_FALSE(bout.ship(1).alive);
}

TEST_CASE("A skipped slow motion loses no card, whenever the round was decided") {
    const int age = GENERATE(1, 120, 240);
    Bout bout{facing_arena, {"duel.shields=0"}};
    bout.wreck(1);
    bout.wait_for(Phase::playing);
    bout.wait(age - 1);
    bout.wreck(0);
    bout.wait_for(Phase::replaying);
    bout.fly("40\n1 fire");
    bout.wait_for(Phase::playing);
    CHECK(cards_held(bout.ship(1)) == 1);
}

TEST_CASE("The ring takes the ship that is farther out") {
    Bout bout;
    // The first ship is 376 from the middle, and the ring shrinks from 661 to 0 between 24 s and 46 s.
    bout.wait(static_cast<int>(120 * (24 + 22 * (1 - 376 / 660.9))));
    CHECK(bout.seen["closing"] == 1);
    CHECK(bout.ship(0).shields == 2);
    bout.wait(144);
    CHECK(bout.ship(0).shields == 1);
    bout.wait_for(Phase::decided);
    CHECK(bout.match->round.age() < 50 * 120);
    CHECK(bout.last["ship_lost"].name == "ring");
}

TEST_CASE("A match that nobody plays ends, with no winner") {
    Bout bout{"goal = 'last_ship'\ntime = 1\nrocks = { x = 576, y = 324 }\nstart = [{ x = 176, y = 324 }, { "
              "x = 976, y = 324 }]",
              {"duel.close_time=1", "duel.shields=0"}};
    bout.wait_for(Phase::over);
    CHECK(bout.seen["round_drawn"] == 3);
    CHECK(bout.seen["cards"] == 0);
    CHECK_FALSE(bout.match->winner);
}

TEST_CASE("A player who is out flies on as a wisp, whose gust pushes a ship and harms none") {
    Bout bout{facing_arena, {}, 3};
    bout.wreck(2);
    CHECK(bout.match->phase == Phase::playing);
    bout.fly("160 p3:thrust");
    CHECK(bout.ship(2).body.position.x > 300);
    bout.ship(2).body = {.position = bout.ship(1).body.position - Vec2{100, 0}};
    bout.fly("100 p3:fire");
    CHECK(bout.seen["gust"] == 1);
    CHECK(bout.ship(1).body.position.x > 850);
    CHECK(bout.ship(1).shields == 1);
}

TEST_CASE("A team wins a round together, with a ship lost or not") {
    Bout bout{facing_arena, {"duel.teams=1", "duel.wins=1"}, 4};
    bout.wreck(0);
    bout.wreck(1);
    CHECK(bout.match->phase == Phase::playing);
    bout.wreck(2);
    bout.wait_for(Phase::over);
    CHECK(bout.match->winner == 1U);
    CHECK(std::pair{bout.match->figures[1].wins, bout.match->figures[3].wins} == std::pair{1, 1});
}

TEST_CASE("Three who are each for themselves take turns at the starts") {
    Bout bout{facing_arena, {}, 3};
    bout.wreck(0);
    bout.wreck(1);
    bout.wait_for(Phase::playing);
    CHECK(bout.ship(0).body.position == Vec2{800, 324});
    CHECK(bout.ship(2).body.position == Vec2{200, 324});
}

TEST_CASE("A ball that is thrown into a goal scores, and one that is carried does not") {
    Bout bout{goals_arena};
    bout.fly("30 grab");
    bout.rock().body.position = bout.ship(0).body.position = {510, 324};
    bout.fly("120 grab");
    CHECK(bout.seen["goal"] == 0);
    bout.fly("2");
    CHECK(bout.seen["goal"] == 1);
    CHECK(std::pair{bout.match->figures[0].wins, bout.match->figures[0].goals} == std::pair{1, 1});
}

TEST_CASE("An own goal is the other side's round, and nobody's goal") {
    Bout bout{goals_arena};
    bout.ship(0).body = {.position = {300, 100}, .angle = pi};
    bout.rock().body.position = {240, 100};
    bout.fly("30 grab\n60");
    CHECK(bout.match->figures[1].wins == 1);
    CHECK(bout.match->figures[0].goals + bout.match->figures[1].goals == 0);
}

TEST_CASE("A ball that is thrown into a foe from point blank only shoves, and stays whole") {
    Bout bout{goals_arena};
    bout.fly("30 grab");
    bout.ship(1).body.position = {294, 324};
    bout.wait(60);
    CHECK(bout.seen["shove"] == 1);
    CHECK(bout.ship(1).alive);
    CHECK(bout.rock().loose());
}

TEST_CASE("The ball slows its carrier, and slips if it is kept") {
    Bout bout{goals_arena};
    bout.fly("30 grab\n40 grab left\n150 grab thrust");
    CHECK(glm::length(bout.ship(0).body.velocity) <= 190.1);
    CHECK(bout.seen["knocked_loose"] == 0);
    bout.fly("50 grab");
    CHECK(bout.last["knocked_loose"].name == "time");
}

TEST_CASE("In Goals a lost ship comes back at its start, and the round goes on") {
    Bout bout{goals_arena};
    bout.fly("60 p2:thrust");
    bout.wreck(1);
    bout.wait(237);
    CHECK_FALSE(bout.ship(1).alive);
    bout.wait(3);
    CHECK(bout.ship(1).alive);
    CHECK(bout.ship(1).body.position == Vec2{800, 324});
    CHECK(bout.match->phase == Phase::playing);
}

TEST_CASE("The goals grow until one has the ball") {
    Bout bout{goals_arena};
    bout.wait_for(Phase::decided);
    // The nearer goal is 290 away with a radius of 40, and grows by 661 times the square of the share of 22
    // s.
    CHECK(bout.match->round.age() / 120.0 == about(24 + 22 * std::sqrt(250 / 660.9), 0.05));
    CHECK(bout.match->figures[0].wins == 1);
}

TEST_CASE("An arena's own constant comes before Duel's, and Duel's before Crossing's") {
    CHECK(Bout{}.world().rules.real<"reach">() == 125);
    CHECK(Bout{facing_arena + "set = { reach = 200 }"}.world().rules.real<"reach">() == 200);
}

TEST_CASE("What a bot does counts toward no feat, and who is a bot changes nothing else") {
    Bout people;
    Bout bots{facing_arena, {"duel.bot_2=3"}};
    for (Bout* bout : {&people, &bots}) {
        bout->fly("30 grab\n130\n30 p2:grab");
    }
    CHECK_FALSE(people.last["returned"].by_bot);
    CHECK(bots.last["returned"].by_bot);
    CHECK(hash_of(*people.match) == hash_of(*bots.match));
    Attempt attempt;
    attempt.follow({.counts = {{duel::event_kind::returned}}}, bots.last["returned"]);
    CHECK(attempt.count() == 0);
}

TEST_CASE("An arena that cannot be played says why") {
    const auto [text, words] = GENERATE(table<std::string, std::string>(
        {{"goal = 'last_ship'\nrocks = { x = 1, y = 1 }", "two starts"},
         {"goal = 'last_ship'\n" + facing_starts, "a rock to throw"},
         {"goal = 'goals'\nrocks = { x = 1, y = 1, kind = 'iron' }\n" + facing_starts, "two zones"},
         {"goal = 'goals'\nrocks = { x = 1, y = 1 }\nzones = [{ x = 1, y = 1 }, { x = 500, y = 1 }]\n" +
              facing_starts,
          "iron rock"},
         {"goal = 'last_ship'\nrocks = { x = 1, y = 1 }\nstart = [{ x = 1, y = 1 }, { x = 500, y = 1, ship = "
          "'crab' }]",
          "each player chooses"},
         {"goal = 'last_ship'\nrocks = { x = 1, y = 1 }\nstart = [{ x = 1, y = 1 }, { x = 500, y = 1 }]",
          "2 starts, which is too few for 3"},
         {"goal = 'goals'\nzones = [{ x = 1, y = 1 }, { x = 500, y = 1, at = 9 }]\n" + facing_starts,
          "the whole round"},
         {"rocks = { x = 1, y = 1 }", "is a trial"}}));
    CHECK_THROWS_WITH((Bout{text, {}, 3}), mentions(words));
}

} // namespace kw::test
