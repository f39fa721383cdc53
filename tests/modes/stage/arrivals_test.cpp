// What comes onto a stage, when, and what sets it off.
#include "modes/stage/tryout.hpp"

#include <fmt/format.h>

namespace kw::test {

TEST_CASE("Things are where the file puts them from the first tick, and stay at rest") {
    Tryout game{"start = { x = 200, y = 324, angle = 90, ship = 'crab', upgrades = ['sling', 'sling'] "
                "}\nrocks = { x = 450, y = 324, size = 'small' }"};
    CHECK(game.rock().present());
    game.wait(600);
    CHECK(game.rock().body.position == Vec2{450, 324});
    CHECK(game.rock().size == 1);
    CHECK(game.ship().body.position == Vec2{200, 324});
    CHECK(game.ship().body.angle == about(pi / 2, 1e-6));
    CHECK(game.world().type(game.ship()).name == "crab");
    CHECK(std::ranges::count(game.ship().build, 2) == 1);
}

TEST_CASE("A rock or an enemy is there at its time, after a second's warning, with its velocity") {
    Tryout game{idle_stage + "rocks = { x = 450, y = 324, at = 5, velocity = [0, 300] }\n"
                             "enemies = { kind = 'mine', x = 900, y = 100, at = 5, velocity = [-200, 0] }"};
    game.wait(479);
    CHECK(game.world().rocks.empty());
    game.wait(120);
    CHECK_FALSE(game.rock().present());
    CHECK_FALSE(game.world().enemies[0].present());
    game.wait(1);
    CHECK(game.rock().present());
    CHECK(game.world().enemies[0].present());
    CHECK(game.world().enemies[0].body.position == Vec2{900, 100});
    CHECK(game.world().enemies[0].body.velocity == Vec2{-200, 0});
    game.wait(60);
    check_near(game.rock().body.position, {450, 474}, 0.01);
}

TEST_CASE("A ring stands round its place, and its velocity turns with each member") {
    Tryout game{
        idle_stage +
        "rocks = { x = 600, y = 324, count = 4, formation = 'ring', radius = 200, velocity = [-30, 0] }"};
    REQUIRE(game.world().rocks.size() == 4);
    check_near(game.rock(1).body.position, {600, 524}, 0.01);
    check_near(game.rock(1).body.velocity, {0, -30}, 0.01);
}

TEST_CASE("A trigger waits for all things of its name") {
    Tryout game{
        "start = { x = 200, y = 324 }\nrocks = [{ x = 300, y = 324, size = 'small', name = 'a' },\n"
        "{ x = 500, y = 324, size = 'small', name = 'a' }, { x = 800, y = 100, after = 'a', at = 2 }]"};
    game.fly("1 fire\n400");
    CHECK(game.world().rocks.size() == 1);
    game.fly("1 fire");
    while (!game.world().rocks.empty()) {
        game.wait(1);
    }
    game.wait(239);
    CHECK_FALSE(game.rock().present());
    game.wait(1);
    CHECK(game.rock().present());
    CHECK_FALSE(game.won());
}

TEST_CASE("Waves come one at a time, each when the field is empty") {
    Tryout game{"start = { x = 200, y = 324 }\nrocks = [{ x = 500, y = 324, size = 'small', after = 'clear', "
                "name = 'b' },\n"
                "{ x = 400, y = 324, size = 'small', after = 'clear', name = 'a' }, { x = 300, y = 324, size "
                "= 'small' },\n"
                "{ x = 900, y = 100, kind = 'iron' }]"};
    for (const float x : {300.0f, 400.0f, 500.0f}) {
        game.wait(200);
        CHECK_FALSE(game.won());
        CHECK(game.world().rocks.size() == 2);
        CHECK(std::ranges::count(game.world().rocks, x,
                                 [](const auto& rock) { return rock.body.position.x; }) == 1);
        game.fly("1 fire\n80");
    }
    CHECK(game.won());
}

TEST_CASE("Only a hot rock sets a switch, whose door is open for as long as it stays on") {
    Tryout game{"goal = 'survive'\ntime = 60\nstart = { x = 200, y = 324 }\nrocks = [{ x = 260, y = 324, "
                "role = 'spare' }, { x = 500, y = 200, velocity = [0, 200] }]\n"
                "switches = { x = 500, y = 324, name = 'latch', stays = 2 }\nwalls = { from = [900, 0], to = "
                "[900, 600], until = 'latch' }"};
    const crossing::Fixture& door = game.world().fixtures[0];
    game.fly("90 grab");
    CHECK(game.seen["bounce"] == 1);
    CHECK(door.present);
    while (game.seen["switch"] == 0 && game.world().tick < 300) {
        game.wait(1);
    }
    game.wait(239);
    CHECK_FALSE(door.present);
    game.wait(1);
    CHECK(door.present);
}

TEST_CASE("A spare rock is back a second after it is thrown, and the thrown one burns away") {
    Tryout game{"start = { x = 200, y = 324, angle = 90 }\nrocks = [{ x = 260, y = 324, role = 'spare' }, { "
                "x = 900, y = 100 }]"};
    game.fly("40 grab\n1 \n120");
    REQUIRE(game.world().rocks.size() == 3);
    CHECK(game.rock(2).present());
    CHECK(game.rock(2).body.position == Vec2{260, 324});
    game.wait(70);
    CHECK(game.world().rocks.size() == 2);
    CHECK(work_left(*game.trial) == 1);
}

TEST_CASE("All of the largest stage's things come, as there is room, and none is lost to a full pool") {
    std::string text = "start = { x = 20, y = 20 }\nset = { hit_safety = 3600 }\n";
    for (int i = 0; i < 60; ++i) {
        text += fmt::format("[[rocks]]\nx = {}\ny = 324\ncount = 30\nsize = '{}'\n", 300 + 9 * i,
                            i < 2 ? "large" : "small");
    }
    for (int i = 0; i < 10; ++i) {
        text += fmt::format("[[enemies]]\nkind = 'mine'\nx = {}\ny = 324\ncount = 20\n", 400 + 40 * i);
    }
    Tryout game{text};
    CHECK(game.trial->staged.crowded_out == 2000 - 112 / 4 - 60);
    CHECK(work_left(*game.trial) == 2000);
    std::size_t taken = 0;
    while (!game.won() && game.world().tick < 100) {
        taken += game.world().rocks.size() + game.world().enemies.size();
        game.world().rocks.clear();
        game.world().enemies.clear();
        game.wait(1);
    }
    CHECK(game.won());
    CHECK(taken == 2000);
}

TEST_CASE("A thing takes the room of all that it can come to, and no more") {
    using Row = std::tuple<std::string, std::string, int>;
    // A satellite splits into three seekers, while it is still in the pool itself.
    const auto [sort, fields, fit] = GENERATE(
        Row{"rocks", "kind = 'iron', size = 'large'", 90}, Row{"rocks", "kind = 'volatile'", 40},
        Row{"rocks", "kind = 'ice', size = 'large'", 112 / 5}, Row{"enemies", "kind = 'satellite'", 60 / 4});
    const Tryout game{idle_stage + fmt::format("{0} = [{{ {1} }}, {{ {1} }}, {{ {1} }}]", sort,
                                               fields + ", x = 600, y = 300, count = 30")};
    CHECK(game.trial->staged.crowded_out == 90 - fit);
}

TEST_CASE("An enemy comes on time beside a ship, and no goal waits for what a spare one leaves") {
    Tryout game{"start = { x = 500, y = 300 }\nset = { hit_safety = 100 }\nenemies = [{ kind = 'saucer', x = "
                "580, y = 300, at = 2 },\n"
                "{ kind = 'minelayer', x = 100, y = 100, role = 'spare' }]"};
    game.wait(240);
    CHECK(game.seen["enemy_arrive"] >= 1);
    CHECK(find_row(game.world().enemies, game.trial->staged.arrivals[0].id, &crossing::Enemy::id)->present());
    game.wait(600);
    CHECK(game.world().enemies.size() > 2);
    CHECK(work_left(*game.trial) == 1);
}

TEST_CASE("A stage's own enemy and ship are placed by name, and leave the stock ones alone") {
    Tryout game{R"(
        start = { x = 200, y = 324, ship = "barge" }
        enemies = { kind = "wasp", x = 500, y = 324 }
        set = { thrust = 250, wasp_hull = 2 }
        [enemy.wasp]
        shape = { mirror = [[18, 0], [-4, 17], [-9, 0]] }
        hull = 7
        [ship.barge]
        title = "Barge"
        words = "Slow."
        shapes = { mirror = [[20, 0], [-12, 14], [-8, 0]] }
        gives = { plating = 2 })"};
    CHECK(game.ship().shields == 3);
    CHECK(game.world().rules.flight.thrust == 250);
    game.fly("1 fire\n70");
    CHECK_FALSE(game.won());
    game.fly("1 fire\n70");
    CHECK(game.won());
    CHECK_THROWS_WITH(read_stage("enemies = { kind = 'wasp', x = 1, y = 1 }", "b"),
                      mentions("no enemy 'wasp'"));
}

} // namespace kw::test
