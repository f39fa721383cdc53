#include "modes/pocket/chip/raster.hpp"
#include "modes/pocket/host.hpp"
#include "support/catch.hpp"
#include "support/listening.hpp"
#include "support/pictures.hpp"
#include "support/stock.hpp"

#include <set>

using namespace kw;
using namespace kw::test;

namespace {

using Spots = std::set<std::pair<int, int>>;
using pocket::Paint;

/// The pixels of one paint, relative to `origin` the short way round, from `reach` or nearer.
Spots spots_of(const pocket::Bitmap& screen, Paint paint, pocket::Point origin, int reach = 20) {
    Spots spots;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            if (screen.pixels[(origin.y + y + 200) % 200 * 320 + (origin.x + x + 320) % 320] == paint) {
                spots.emplace(x, y);
            }
        }
    }
    return spots;
}

/// In each column of an octant, the row whose midpoint below is inside the circle.
Spots midpoint_circle(int radius) {
    Spots spots;
    for (int x = 0; x <= radius; ++x) {
        int y = radius;
        while (y > 0 && x * x + (y - 0.5) * (y - 0.5) >= radius * radius) {
            --y;
        }
        for (int mirror = 0; x <= y && mirror < 4; ++mirror) {
            spots.emplace(mirror % 2 == 0 ? x : -x, mirror < 2 ? y : -y);
            spots.emplace(mirror % 2 == 0 ? y : -y, mirror < 2 ? x : -x);
        }
    }
    return spots;
}

pocket::Bitmap screen_of(const pocket::Game& game) {
    pocket::Bitmap screen;
    paint_game(game, screen);
    return screen;
}

} // namespace

TEST_CASE("Pocket: a line in any octant has its ends and one pixel per step, each nearest to the true line") {
    for (int dy = -9; dy <= 9; ++dy) {
        for (int dx = -9; dx <= 9; ++dx) {
            pocket::Bitmap screen;
            screen.line({2, 197}, {2 + dx, 197 + dy}, Paint::cyan); // Over a corner.
            const Spots spots = spots_of(screen, Paint::cyan, {2, 197}, 10);
            const int steps = std::max(std::abs(dx), std::abs(dy));
            std::set<int> columns;
            INFO(dx << "," << dy);
            for (const auto& [x, y] : spots) {
                REQUIRE(2 * std::abs(x * dy - y * dx) <= steps);
                columns.insert(std::abs(dx) >= std::abs(dy) ? x : y);
            }
            REQUIRE((spots.contains({0, 0}) && spots.contains({dx, dy})));
            REQUIRE(std::pair{std::ssize(spots), std::ssize(columns)} ==
                    std::pair<std::ptrdiff_t, std::ptrdiff_t>{steps + 1, steps + 1});
        }
    }
}

TEST_CASE("Pocket: a circle is exactly the pixels of the midpoint definition") {
    for (int radius = 0; radius <= 60; ++radius) {
        pocket::Bitmap screen;
        screen.circle({318, 3}, radius, Paint::white);
        INFO(radius);
        REQUIRE((spots_of(screen, Paint::white, {318, 3}, 62) == midpoint_circle(radius)));
    }
}

TEST_CASE("Pocket: rocks, shots, ship and flame are drawn where and when the rules say") {
    pocket::Game game = pocket::new_game(pocket::read_rules(stock_tuning()), 1);
    game.rocks = {};
    game.rocks[0] = {{60 * 16 + 15, 100 * 16}, 3};
    game.shots[0] = {{319 * 16, 150 * 16}, 5};
    game.ship.thrusting = true;
    const pocket::Bitmap screen = screen_of(game);
    CHECK((spots_of(screen, Paint::white, {60, 100}) == midpoint_circle(13)));
    CHECK((spots_of(screen, Paint::grey, {60, 100}) == midpoint_circle(11)));
    CHECK((spots_of(screen, Paint::yellow, {319, 150}) == Spots{{0, 0}, {1, 0}, {0, 1}, {1, 1}}));

    // Seven pixels out at 140 degrees is (4.5, 5.4), and the flame is drawn over the rear corners.
    const Spots hull = spots_of(screen, Paint::cyan, {160, 100});
    const Spots flame = spots_of(screen, Paint::orange, {160, 100});
    CHECK((hull.contains({0, -9}) && hull.contains({3, 5}) && hull.contains({-3, 5}) &&
           !hull.contains({0, -10})));
    CHECK((flame == Spots{{-4, 5}, {-3, 6}, {-2, 7}, {-1, 8}, {0, 9}, {1, 8}, {2, 7}, {3, 6}, {4, 5}}));

    for (game.tick = 0; game.tick < 16; ++game.tick) {
        game.ship.safe = game.tick < 8 ? 1 : 0;
        CHECK(spots_of(screen_of(game), Paint::cyan, {160, 100}).empty() ==
              (game.tick >= 5 && game.tick < 8));
        CHECK(spots_of(screen_of(game), Paint::orange, {160, 100}).empty() == (game.tick % 4 >= 2));
    }
}

TEST_CASE("Pocket: its sounds are square waves of the right notes and lengths") {
    const auto hertz = [](int note) { return 440 * std::pow(2, (note - 69) / 12.0); };
    const std::vector<Recipe> recipes = stock_recipes();
    const auto check = [&](const Event& event, double pitch, double seconds) {
        Presentation presentation{{}, {}, 30};
        pocket::present({}, {event}, presentation);
        const auto recipe = std::ranges::find(recipes, presentation.sound.cues[0].sound, &Recipe::name);
        CHECK(recipe->voices.at(0).wave == Wave::square);
        CHECK(recipe->voices.at(0).pitch.from == about(pitch, 0.001));
        CHECK(recipe->seconds == seconds);
    };
    check({.kind = event_kind::fire}, 1400, 0.02);
    check({.kind = event_kind::rock_hit, .size = 3}, hertz(62), 0.12);
    check({.kind = event_kind::rock_hit, .size = 2}, hertz(56), 0.12);
    check({.kind = event_kind::rock_hit, .size = 1}, hertz(50), 0.12);
    check({.kind = event_kind::ship_lost}, hertz(30), 0.6);
}

TEST_CASE("Pocket: a picture is the canvas itself in square, sharp pixels, at any size, quality and moment",
          "[gl]") {
    const auto [size, scale] =
        GENERATE(table<Size, int>({{{320, 200}, 1}, {{1280, 720}, 3}, {{961, 1003}, 3}, {{1920, 1080}, 5}}));
    Run run{stock_setup("pocket")};
    run.start_presenting(read_look(stock_tuning()));
    for (int tick = 0; tick < 128; ++tick) {
        run.step(tick == 120 ? tapped(Action::fire) : holding({Action::thrust, Action::left}));
    }
    Frame exact;
    run.draw(exact, 1);
    const std::set<Pixel> colours{exact.canvas.pixels.begin(), exact.canvas.pixels.end()};
    CHECK(
        (colours ==
         std::set<Pixel>{
             {0, 0, 0}, {255, 255, 255}, {0x84, 0x82, 0x84}, {255, 255, 0}, {0, 255, 255}, {255, 0xa6, 0}}));

    Frame frame;
    run.draw(frame, 0.3f);
    const Image image = Offscreen{}.renderer.picture(frame, scale == 3 ? Quality::glow : Quality::full, size);
    const Size corner = (size - Size{320, 200} * scale) / 2;
    int wrong = 0;
    for (int y = 0; y < 200 * scale; ++y) {
        for (int x = 0; x < 320 * scale; ++x) {
            wrong += image.at(corner.x + x, corner.y + y) == exact.canvas.at(x / scale, y / scale) ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
}
