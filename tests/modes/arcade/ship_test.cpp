#include "modes/arcade/arena.hpp"

using namespace kw;
using namespace kw::test;

TEST_CASE("The ship starts at rest in the centre, pointing up, 26 long and 18 wide") {
    Arena arena;
    CHECK(arena.ship().body.position == Vec2{512, 288});
    CHECK(arena.ship().body.velocity == Vec2{0, 0});
    CHECK(arena.world.lives == 3);
    Vec2 least{};
    Vec2 most{};
    for (const Vec2 corner :
         placed(arena.world.solid(arena.ship()).shape.outline, {}, arena.ship().body.angle)) {
        least = glm::min(least, corner);
        most = glm::max(most, corner);
    }
    CHECK(least.y == about(-15, 1e-3));
    CHECK(most.y - least.y == about(26, 1e-3));
    CHECK(most.x - least.x == about(18, 1e-3));
}

TEST_CASE("The ship turns at 3.6 radians a second, and in proportion on a stick") {
    Arena arena;
    arena.empty();
    arena.play(120, holding({Action::left}));
    CHECK(arena.ship().body.angle == about(1.5f * pi - 3.6f, 1e-4));
    arena.play(120, {Command{.stick_x = 64}});
    CHECK(arena.ship().body.angle == about(1.5f * pi - 3.6f + 3.6f * 64 / 127, 1e-4));
    arena.play(1, holding({Action::left, Action::right}));
    CHECK(arena.ship().body.spin == 0);
}

TEST_CASE("Thrust, drag and top speed follow their equations") {
    Arena arena;
    arena.empty();
    const double drag = -std::log(0.6);
    arena.play(120, holding({Action::thrust}));
    CHECK(-arena.ship().body.velocity.y == about(260 / drag * (1 - 0.6), 0.5));
    arena.play(600, holding({Action::thrust}));
    CHECK(glm::length(arena.ship().body.velocity) == about(420, 1e-3));
    arena.play(120);
    CHECK(glm::length(arena.ship().body.velocity) == about(420 * 0.6, 0.01));
}

TEST_CASE("A shot leaves at 520 plus the ship's velocity, and recoil takes 26") {
    Arena arena{{"arcade.speed_kept=1"}};
    arena.empty();
    arena.ship().body.velocity = {100, 0};
    arena.play(1, tapped(Action::fire));
    CHECK(glm::distance(arena.world.shots[0].body.velocity, Vec2{100, -520}) < 1e-3);
    CHECK(glm::distance(arena.ship().body.velocity, Vec2{100, 26}) < 1e-3);
}

TEST_CASE("Auto-fire shoots without recoil") {
    Arena arena;
    arena.empty();
    arena.play(30, holding({Action::autofire}));
    CHECK(arena.world.shots.size() == 2);
    CHECK(arena.ship().body.velocity == Vec2{0, 0});
}

TEST_CASE("Held fire gives a shot every 0.16 s, six at most, each lasting 1.15 s") {
    Arena arena;
    arena.empty();
    arena.play(137, holding({Action::fire}));
    CHECK(arena.times(event_kind::fire) == std::vector{1, 21, 40, 59, 78, 97}); // Every 19.2 ticks.
    CHECK(arena.world.shots.size() == 6);
    arena.play(1);
    CHECK(arena.world.shots.size() == 5);
}

TEST_CASE("A tap while reloading fires as soon as the gun is ready, and no sooner") {
    Arena arena;
    arena.empty();
    arena.play(2, tapped(Action::fire));
    arena.play(60);
    CHECK(arena.times(event_kind::fire) == std::vector{1, 21});
}

TEST_CASE("A player's shot wraps round the field and passes through the ship") {
    Arena arena{{"arcade.recoil=0"}};
    arena.empty();
    arena.play(1, tapped(Action::fire));
    arena.play(135);
    CHECK(arena.world.shots[0].body.position.y == about(288 - 15 - 520.0 * 136 / 120 + 576, 0.01));
    CHECK(arena.ship().alive);
}

TEST_CASE("A rock that hits the ship breaks and scores, and the next ship comes protected") {
    Arena arena;
    arena.empty();
    arena.ship().body.position = {200, 200};
    arena.add_rock({200, 200}, small_rock);
    arena.play(1);
    CHECK(arena.world.lives == 2);
    CHECK(arena.world.score == 100);
    CHECK(arena.world.rocks.size() == 1);

    arena.play(100, holding({Action::fire, Action::thrust}));
    CHECK(arena.world.shots.empty());
    CHECK(100 + arena.play_until(event_kind::ship_spawn) == 144);
    CHECK(arena.ship().body.position == Vec2{512, 288});
    arena.play(298);
    CHECK_FALSE(arena.ship().vulnerable());
    arena.play(1);
    CHECK(arena.ship().vulnerable());
}

TEST_CASE("Protection does not end while the ship is inside a rock") {
    Arena arena;
    arena.empty();
    arena.ship().safety = 10;
    Rock& rock = arena.add_rock({512, 288}, large_rock);
    arena.play(600);
    CHECK_FALSE(arena.ship().vulnerable());
    rock.body.velocity = {60, 0};
    arena.play(150);
    CHECK(arena.ship().vulnerable());
}

TEST_CASE("The last ship lost ends the game, and shots still flying no longer score") {
    Arena arena{{"arcade.lives=1"}};
    arena.empty();
    arena.add_rock({512, 288}, small_rock);
    arena.add_rock({200, 100}, small_rock);
    arena.add_shot({100, 100}, {520, 0});
    arena.play(600);
    CHECK(arena.world.over());
    CHECK_FALSE(arena.ship().alive);
    CHECK(arena.times(event_kind::rock_hit).size() == 1);
    CHECK(arena.world.score == 100);
}

TEST_CASE("Every 10,000 points earn a life") {
    const auto [score, lives] =
        GENERATE(std::pair{9899, 3}, std::pair{9900, 4}, std::pair{10000, 3}, std::pair{19950, 4});
    Arena arena;
    arena.empty();
    arena.world.score = score;
    arena.add_rock({200, 100}, small_rock);
    arena.add_shot({100, 100}, {520, 0});
    arena.play(60);
    CHECK(arena.world.lives == lives);
}

TEST_CASE("Hyperspace keeps a fifth of the velocity, protects for 0.4 s and recharges in 3 s") {
    Arena arena{{"arcade.speed_kept=1"}};
    arena.empty();
    arena.ship().body.velocity = {100, 50};
    arena.play(1, tapped(Action::special));
    CHECK(arena.ship().body.velocity == Vec2{20, 10});
    CHECK(glm::length(arena.ship().body.moved) < 1); // It is not drawn, or swept, along the jump.
    arena.play(46);
    CHECK_FALSE(arena.ship().vulnerable());
    arena.play(1);
    CHECK(arena.ship().vulnerable());
    arena.play(400, tapped(Action::special));
    CHECK(arena.times(event_kind::hyperspace_in) == std::vector{1, 361});
}

TEST_CASE("Hyperspace never lands in a rock, even on the fullest field") {
    Vec2 sum{};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Arena arena{{"arcade.wave_rocks_base=24"}, seed};
        arena.play(1, tapped(Action::special));
        sum += arena.ship().body.position;
        REQUIRE(arena.ship().body.position != Vec2{512, 288});
        for (const Rock& rock : arena.world.rocks) {
            REQUIRE(arena.world.field().distance(rock.body.position, arena.ship().body.position) >
                    rock.shape.reach + 15);
        }
    }
    CHECK(glm::distance(sum / 200.0f, Vec2{512, 288}) < 50);
}

TEST_CASE("Two players share a score and five lives, and cannot hurt each other") {
    Arena arena{{}, 1, 2};
    arena.empty();
    CHECK(arena.world.lives == 5);
    CHECK(arena.world.solid(arena.ship()).shape.outline.size() !=
          arena.world.solid(arena.world.ships[1]).shape.outline.size());
    arena.ship().body.angle = 0; // Facing the other ship, with a rock behind it.
    arena.add_rock({700, 288}, small_rock);
    arena.add_rock({arena.world.ships[1].body.position.x, 100}, small_rock);
    arena.play(1, {tapped(Action::fire)[0], tapped(Action::fire)[0]});
    arena.play(100);
    CHECK(arena.world.score == 200);
    CHECK(arena.world.lives == 5);
}

TEST_CASE("With one life left the other player waits, until an extra life is earned") {
    Arena arena{{"arcade.shared_lives=2"}, 1, 2};
    arena.empty();
    arena.add_rock(arena.ship().body.position, small_rock);
    arena.play(600);
    CHECK_FALSE(arena.ship().alive);
    CHECK_FALSE(arena.world.over());
    arena.world.score = 9990;
    arena.add_rock({200, 100}, small_rock);
    arena.add_shot({100, 100}, {520, 0}, 1);
    arena.play(60);
    CHECK(arena.ship().alive);
}
