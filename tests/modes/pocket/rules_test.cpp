#include "engine/core/text.hpp"
#include "modes/pocket/chip/sine.hpp"
#include "modes/pocket/host.hpp"
#include "support/catch.hpp"
#include "support/stock.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

using Four = std::array<int, 4>;

Four state_of(const pocket::Mover& mover) {
    return {mover.x, mover.y, mover.vx, mover.vy};
}

pocket::Game fresh_game(std::uint64_t seed = 1) {
    return pocket::new_game(pocket::read_rules(stock_tuning()), seed);
}

/// One still rock in slot 0, and an unprotected ship.
pocket::Game game_with_rock(const pocket::Boulder& rock = {{100, 100}, 1}) {
    pocket::Game game = fresh_game();
    game.rocks = {};
    game.rocks[0] = rock;
    game.ship.safe = 0;
    return game;
}

} // namespace

TEST_CASE("Pocket: the ship matches the reference traces, tick for tick") {
    const std::string text = contents(fixture(GENERATE("pocket-trace-1.csv", "pocket-trace-2.csv")));
    const std::vector<std::string_view> rows = split(text, "\r\n");
    REQUIRE(rows.size() == 301);
    Run run{stock_setup("pocket", 1, {"pocket.safe_ticks=1000"})};
    for (const std::string_view row : std::span{rows}.subspan(1)) {
        std::vector<float> expected;
        for (const std::string_view cell : split(row, ",")) {
            expected.push_back(static_cast<float>(parse_real(cell).value()));
        }
        if (expected[0] > 0) {
            // The file's bits for left, right and thrust are the same as a Command's.
            run.step(
                {Command{.held = {static_cast<std::uint16_t>(static_cast<unsigned>(expected[1]) & 7U)}}});
        }
        const Trace::Ship ship = run.simulation().trace().ships.at(0);
        INFO(row);
        REQUIRE(std::vector{ship.position.x, ship.position.y, ship.velocity.x, ship.velocity.y, ship.angle} ==
                std::vector(expected.begin() + 2, expected.end()));
    }
}

TEST_CASE("Pocket: the sine table is 256 sin d, rounded") {
    for (int degrees = -360; degrees < 720; ++degrees) {
        REQUIRE(pocket::sine(degrees) == std::lround(256 * std::sin(degrees * std::numbers::pi / 180)));
    }
}

TEST_CASE("Pocket: a game starts with 3 lives and 4 rocks, placed and moving within their ranges") {
    std::array<std::set<int>, 4> seen;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        const pocket::Game game = fresh_game(seed);
        REQUIRE(Four{game.score, game.lives, game.wave, game.ship.safe} == Four{0, 3, 1, 60});
        REQUIRE(Four{game.rocks[0].size, game.rocks[3].size, game.rocks[4].size, game.ship.angle} ==
                Four{3, 3, 0, 0});
        for (int slot = 0; slot < 4; ++slot) {
            for (std::size_t i = 0; i < 4; ++i) {
                seen[i].insert(state_of(game.rocks[slot])[i]);
            }
        }
    }
    const auto range_of = [](const std::set<int>& values) {
        return std::tuple{*values.begin(), *values.rbegin(), values.size()};
    };
    CHECK(range_of(seen[0]) == std::tuple{0, 300 * 16, 82U});
    CHECK(*seen[0].upper_bound(40 * 16) == 260 * 16);
    CHECK(range_of(seen[1]) == std::tuple{20 * 16, 180 * 16, 161U});
    CHECK(range_of(seen[2]) == std::tuple{-12, 12, 24U});
    CHECK_FALSE(seen[2].contains(0));
    CHECK(range_of(seen[3]) == std::tuple{-12, 12, 25U});
}

TEST_CASE("Pocket: a shot takes the lowest of four slots, moves at once, and lasts 36 ticks") {
    pocket::Game game = game_with_rock();
    game.ship = {{5100, 1600, 10, -20}, 40}; // sin 165, cos 196
    play_tick(game, {.fire = true});
    CHECK(state_of(game.shots[0]) == Four{5110 + 82 + 71 - 5120, 1580 - 98 - 93, 10 + 61, -20 - 73});
    CHECK(game.shots[0].life == 35);
    for (int tick = 0; tick < 34; ++tick) {
        CHECK(play_tick(game, {.fire = true}).fired == (tick < 3));
    }
    CHECK_FALSE(play_tick(game, {.fire = true}).fired);
    CHECK(game.shots[0].life == 0);
    CHECK(play_tick(game, {.fire = true}).fired);
}

TEST_CASE("Pocket: fire and hyperspace need a fresh press") {
    Run run{stock_setup("pocket")};
    const auto place = [&] { return run.simulation().trace().ships.at(0).position; };
    run.step(holding({Action::fire, Action::special}));
    CHECK(run.events().empty());
    CHECK(place() == Vec2{2560, 1600});
    run.step(tapped(Action::special));
    CHECK(place() != Vec2{2560, 1600});
    run.step(tapped(Action::fire));
    CHECK(run.simulation().trace().shots.at(0).life == 35);
}

TEST_CASE("Pocket: a hit is judged in whole pixels, truncated, the short way round") {
    const auto [size, dx, dy, points] = GENERATE(values<Four>({{3, 13 * 16 + 15, 15, 20},
                                                               {3, 14 * 16, 0, 0},
                                                               {3, -5 * 16 - 15, -12 * 16 - 15, 20},
                                                               {3, -6 * 16, -12 * 16, 0},
                                                               {2, 0, -8 * 16 - 15, 80},
                                                               {2, 16, 8 * 16, 0},
                                                               {1, -3 * 16, 4 * 16, 180},
                                                               {1, 4 * 16, 4 * 16, 0}}));
    pocket::Game game = game_with_rock({{8, 8}, size});
    game.shots[0] = {{(5128 + dx) % 5120, (3208 + dy) % 3200}, 9};
    play_tick(game, {});
    CHECK(game.score == points);
    CHECK(game.rocks[0].size == (points > 0 ? size - 1 : size));
    CHECK(game.shots[0].life == (points > 0 ? 0 : 8));
}

TEST_CASE("Pocket: a twin takes the lowest free slot, and moves in the same tick only if that is later") {
    const int slot = GENERATE(0, 5);
    pocket::Game game = game_with_rock({});
    game.rocks[slot] = {{1000, 1000, 7, -9}, 3};
    game.shots[0] = {{1000, 1000}, 9};
    play_tick(game, {});
    CHECK(state_of(game.rocks[slot]) == Four{1007, 991, -5, -9});
    CHECK(state_of(game.rocks[slot == 0 ? 1 : 0]) ==
          (slot == 0 ? Four{1012, 1002, 5, 11} : Four{1007, 991, 5, 11}));
    CHECK(game.rocks[0].size == 2);
}

TEST_CASE("Pocket: with all 12 slots taken, a hit rock shrinks and keeps its course") {
    pocket::Game game = game_with_rock({{1000, 1000, 7, -9}, 3});
    for (int slot = 1; slot < 12; ++slot) {
        game.rocks[slot] = {{100, 100}, 1};
    }
    game.shots[0] = {{1000, 1000}, 9};
    play_tick(game, {});
    CHECK(state_of(game.rocks[0]) == Four{1007, 991, 7, -9});
    CHECK(game.rocks[12].size == 0);
}

TEST_CASE("Pocket: a rock's radius is read once, so several shots can take it at its old size") {
    pocket::Game game = game_with_rock({{1000, 1000}, 3});
    for (int slot = 0; slot < 4; ++slot) {
        game.shots[slot] = {{1000 + 13 * 16, 1000}, 9};
    }
    play_tick(game, {});
    CHECK(game.score == 20 + 80 + 180);
    CHECK(Four{game.rocks[0].size, game.rocks[1].size, game.rocks[2].size, game.shots[3].life} ==
          Four{0, 2, 1, 8});
}

TEST_CASE("Pocket: a rock within its radius and 4 of an unprotected ship costs a life, and the last ends the "
          "game") {
    const auto [pixels, safe, lives] =
        GENERATE(table<int, int, int>({{17, 0, 2}, {18, 0, 3}, {17, 1, 2}, {17, 2, 3}}));
    pocket::Game game = game_with_rock({{500 + pixels * 16, 500}, 3});
    game.ship = {{500, 500}, 80, safe};
    play_tick(game, {});
    CHECK(game.lives == lives);
    CHECK(game.rocks[0].size == 3);
    CHECK((Four{game.ship.x, game.ship.y, game.ship.angle, game.ship.safe} == Four{2560, 1600, 0, 60}) ==
          (lives == 2));

    game.lives = 1;
    game.ship = {game.rocks[0]};
    play_tick(game, {});
    CHECK(status_of(game).over);
    CHECK_FALSE(play_tick(game, {.fire = true}).fired);
}

TEST_CASE("Pocket: the next wave starts on the tick after the last rock, with wave + 3 rocks, up to 8") {
    const int wave = GENERATE(1, 4, 9);
    pocket::Game game = game_with_rock();
    game.wave = wave;
    game.shots[0] = {{100, 100}, 9};
    CHECK_FALSE(play_tick(game, {}).new_wave);
    CHECK(play_tick(game, {}).new_wave);
    CHECK(game.ship.safe == 60);
    CHECK(std::ranges::count(game.rocks, 3, &pocket::Boulder::size) == std::min(wave + 4, 8));
}
