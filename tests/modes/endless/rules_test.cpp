#include "modes/endless/view/draw.hpp"
#include "support/catch.hpp"
#include "support/languages.hpp"
#include "support/stock.hpp"

#include <map>

using namespace kw;
using namespace kw::test;

namespace {

/// A game of Endless that a test arranges by hand.
struct Square {
    std::unique_ptr<Events> events = std::make_unique<Events>();
    std::unique_ptr<endless::World> storage;
    endless::World& world = *storage;

    explicit Square(std::uint64_t seed = 1, std::initializer_list<std::string_view> overrides = {})
        : storage(std::make_unique<endless::World>(
              endless::start(endless::Rules{stock_tuning(overrides)}, seed, *events))) {}

    /// Leaves one still rock: by default a speck, out of the ship's way.
    void leave_rock(Vec2 position = {0.1f, 0.1f}, int size = small_rock, float radius = 1e-4f) {
        world.rocks.clear();
        add_rock(position, size, radius);
    }

    void add_rock(Vec2 position, int size, float radius) {
        world.rocks.add(
            {.body = {position}, .size = size, .shape = rock_shape(world.rng, 8, radius, radius)});
    }

    void shoot_at(Vec2 position) { world.shots.add({.body = {position}, .life = 5, .player = 0}); }

    void play(int ticks, const Commands& commands = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            events->clear();
            endless::step(world, commands, *events);
        }
    }

    Frame picture(Presentation& presentation) const {
        Frame frame;
        endless::draw(world, {presentation.effects}, frame);
        return frame;
    }
};

Presentation endless_stage() {
    return {endless::look(stock_tuning()), endless::space.field, 120};
}

void check_endless_rock(const Rock& rock) {
    const auto [corners, nearest, farthest] = std::array{
        std::tuple{8U, 0.008, 0.015}, std::tuple{12U, 0.012, 0.025},
        std::tuple{16U, 0.025, 0.05}}.at(static_cast<std::size_t>(rock.size - 1));
    REQUIRE(rock.shape.outline.size() == corners);
    for (const Vec2 corner : rock.shape.outline) {
        REQUIRE(glm::length(corner) == about((nearest + farthest) / 2, (farthest - nearest) / 2 + 1e-6));
    }
    REQUIRE(std::max(std::abs(rock.body.velocity.x), std::abs(rock.body.velocity.y)) <= 0.1f);
    REQUIRE(std::abs(rock.body.spin) <= pi);
}

} // namespace

TEST_CASE("Endless: the ship starts at rest in the centre, pointing up, with its outline, and turns at pi") {
    Square square;
    square.leave_rock();
    const Outline outline = square.world.ship_solid().outline_at(1);
    const std::array<Vec2, 5> expected{
        {{0, -1}, {0.57f, 0.71f}, {0.29f, 0.43f}, {-0.29f, 0.43f}, {-0.57f, 0.71f}}};
    for (std::size_t i = 0; i < expected.size(); ++i) {
        CHECK(glm::distance(outline[i], Vec2{0.5f} + expected[i] * 0.025f) < 1e-6);
    }
    square.play(60, holding({Action::left}));
    CHECK(square.world.ship.angle == about(pi, 1e-4));
    CHECK(square.world.ship.position == Vec2{0.5f});
}

TEST_CASE("Endless: top speed and coasting distance follow the formula") {
    const double drag = -60 * std::log(0.995); // Per second.
    Square square;
    square.leave_rock();
    square.play(60 * 120, holding({Action::thrust}));
    const double top = glm::length(square.world.ship.velocity);
    CHECK(top == about(0.5 / drag, 0.003));
    CHECK(top == about(1.66, 0.005));
    double coasted = 0;
    for (int tick = 0; tick < 60 * 120; ++tick) {
        square.play(1);
        coasted += glm::length(square.world.ship.moved);
    }
    CHECK(coasted == about(top / drag, 0.01));
}

TEST_CASE(
    "Endless: shots leave the nose every 0.2 s at 0.5 plus the ship's speed, last 1 s, and do not recoil") {
    Square square{1, {"endless.speed_kept=1"}};
    square.leave_rock();
    square.world.ship.velocity = {0.125f, 0};
    square.play(1, holding({Action::fire}));
    const Body& shot = square.world.shots[0].body;
    CHECK(glm::distance(shot.position_at(0), Vec2{0.5f, 0.475f}) < 1e-6);
    CHECK(glm::distance(shot.velocity, Vec2{0.125f, -0.5f}) < 1e-6);
    square.play(23, holding({Action::fire}));
    CHECK(square.world.shots.size() == 1);
    square.play(95, holding({Action::fire}));
    CHECK(square.world.shots.size() == 5);
    square.play(1, holding({Action::fire}));
    CHECK(square.world.shots.size() == 4);
    CHECK(square.world.ship.velocity == Vec2{0.125f, 0});
}

TEST_CASE("Endless: at most 64 shots fly") {
    Square square{1, {"endless.fire_interval=0.01"}};
    square.leave_rock();
    square.play(110, holding({Action::fire}));
    CHECK(square.world.shots.size() == 64);
}

TEST_CASE("Endless: level 1 has 8 large rocks, anywhere but near the centre") {
    float nearest = 1;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Square square{seed};
        REQUIRE(square.world.rocks.size() == 8);
        for (const Rock& rock : square.world.rocks) {
            REQUIRE(rock.size == large_rock);
            check_endless_rock(rock);
            nearest = std::min(nearest, length_squared(rock.body.position - 0.5f));
        }
    }
    CHECK(nearest == about(0.105, 0.005));
}

TEST_CASE("Endless: a hit rock scores, and leaves one or two of the next size at its place") {
    const auto [size, points] = GENERATE(std::pair{3, 1}, std::pair{2, 2}, std::pair{1, 5});
    Square square;
    std::map<std::size_t, int> counts;
    for (int trial = 1; trial <= 400; ++trial) {
        square.leave_rock({0.2f, 0.2f}, size, 0.01f);
        square.world.waited = 0;
        square.shoot_at({0.2f, 0.2f});
        square.play(1);
        REQUIRE(square.world.score == std::int64_t{trial} * points);
        ++counts[square.world.rocks.size()];
        for (const Rock& rock : square.world.rocks) {
            REQUIRE((rock.size == size - 1 && rock.body.position == Vec2{0.2f}));
            check_endless_rock(rock);
        }
    }
    CHECK(counts[1] == about(size == 1 ? 0 : 200, 40));
    CHECK(counts[1] + counts[2] == (size == 1 ? 0 : 400));
}

TEST_CASE("Endless: rocks pass through each other, and hits are by outline, over the edges too") {
    Square square;
    square.leave_rock({0.99f, 0.99f}, small_rock, 0.04f);
    square.add_rock({0.98f, 0.99f}, small_rock, 0.01f);
    square.shoot_at(endless::space.field.wrap(
        Vec2{0.99f} + direction(radians(22.5f)) * 0.039f)); // Inside its circle, outside its edge.
    square.play(1);
    CHECK(square.world.rocks[1].body.position == Vec2{0.98f, 0.99f});
    CHECK(square.world.score == 0);
    square.shoot_at(endless::space.field.wrap(Vec2{0.99f} + direction(radians(45)) * 0.039f));
    square.play(1);
    CHECK(square.world.score == 5);
}

TEST_CASE("Endless: 3 s after the last rock comes a bonus, one more rock, and the ship at the centre") {
    Square square;
    square.leave_rock({0.2f, 0.2f}, small_rock, 0.01f);
    square.shoot_at({0.2f, 0.2f});
    square.play(360, holding({Action::thrust, Action::right}));
    const float heading = square.world.ship.angle;
    CHECK(square.world.level == 1);
    square.play(1);
    CHECK(square.world.level == 2);
    CHECK(square.world.score == 5 + 800);
    CHECK(square.world.rocks.size() == 9);
    CHECK(square.world.ship.position == Vec2{0.5f});
    CHECK(square.world.ship.velocity == Vec2{0});
    CHECK(square.world.ship.angle == heading);
}

TEST_CASE("Endless: 3 s after a death the score is halved and the level starts over, even if the field was "
          "cleared") {
    const bool cleared = GENERATE(false, true);
    Square square;
    square.world.level = 3;
    square.world.score = square.world.best = 1001;
    square.leave_rock({0.5f, 0.5f}, small_rock, 0.01f);
    square.play(1);
    if (cleared) {
        square.shoot_at({0.5f, 0.5f});
    }
    square.play(359, holding({Action::fire, Action::thrust}));
    CHECK_FALSE(square.world.alive);
    CHECK(square.world.shots.empty());
    CHECK(square.world.ship.velocity == Vec2{0});
    square.play(1);
    CHECK(square.world.alive);
    CHECK(square.world.score == (cleared ? 503 : 500));
    CHECK(square.world.best == (cleared ? 1006 : 1001));
    CHECK(square.world.level == 3);
    CHECK(square.world.rocks.size() == 10);
}

TEST_CASE("Endless: the ship becomes 256 splinters, 70% white, at up to 0.25 plus half its velocity") {
    Square square;
    square.leave_rock({0.5f, 0.5f}, small_rock, 0.01f);
    square.world.ship.velocity = {0.2f, 0};
    square.play(1);
    Presentation presentation = endless_stage();
    endless::present(square.world, *square.events, presentation);
    for (int tick = 0; tick < 60; ++tick) {
        presentation.begin_tick();
    }
    square.world.rocks.clear();
    const Frame frame = square.picture(presentation);
    REQUIRE(frame.field.segments.size() == 256);
    int white = 0;
    float farthest = 0;
    for (const Segment& splinter : frame.field.segments) {
        white += splinter.pen.colour.r == splinter.pen.colour.b ? 1 : 0;
        farthest = std::max(farthest, glm::distance((splinter.a + splinter.b) / 2.0f,
                                                    square.world.ship.position + Vec2{0.05f, 0}));
    }
    CHECK(white == 179);
    CHECK(farthest == about(0.122, 0.004));
}

TEST_CASE("Endless: a full pool of large rocks with full debris still draws whole") {
    Square square{1, {"endless.first_rocks=1024"}};
    Presentation presentation = endless_stage();
    for (const Rock& rock : square.world.rocks) {
        presentation.effects.shatter(rock.shape.outline, {0.5f, 0.5f}, {}, Ink::rock);
    }
    const Frame frame = square.picture(presentation);
    const auto inside = [](const Segment& line) { return Rect{{0, 0}, {1, 1}}.contains(line.a); };
    CHECK(std::ranges::count_if(frame.field.segments, inside) == 1024 * 16 + 4096 + 5);
}

TEST_CASE("Endless: the score stands top left in seven-segment digits of 0.015 by 0.025") {
    const std::array<std::size_t, 10> bars{6, 2, 5, 5, 4, 5, 6, 3, 7, 6};
    for (std::size_t digit = 0; digit < bars.size(); ++digit) {
        Layer layer;
        endless::draw_digits(layer, static_cast<std::int64_t>(digit), {}, {1, 2}, {});
        CHECK(layer.segments.size() == bars[digit]);
    }
    Presentation presentation = endless_stage();
    const Layer hud = Square{}.picture(presentation).hud;
    CHECK(glm::distance((hud.segments[2].b - hud.segments[0].a) / hud.camera.extent, Vec2{0.015f, 0.025f}) <
          1e-6);
    CHECK(glm::length(hud.segments[0].a / hud.camera.extent) < 0.05);
}

TEST_CASE("Endless: the score's digits are grouped as the language groups them") {
    static const Language with_point{"xx", "n != 1", {{",", "between thousands", "", {"."}}}};
    static const Language with_space{"xx", "n != 1", {{",", "between thousands", "", {"\xc2\xa0"}}}};
    const auto drawn_in = [](const Language& language) {
        const Speaking speaking{language};
        Layer layer;
        endless::draw_digits(layer, 1111, {}, {1, 2}, {});
        return layer.segments;
    };
    CHECK(drawn_in(with_point).size() == 4 * 2 + 1);
    REQUIRE(drawn_in(with_space).size() == 4 * std::size_t{2});
    CHECK(drawn_in(with_space).back().a.x > drawn_in(english_language()).back().a.x);
}
