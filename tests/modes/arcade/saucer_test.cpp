#include "modes/arcade/arena.hpp"

using namespace kw;
using namespace kw::test;

namespace {

/// An empty field that saucers visit, with a ship that they cannot hurt.
Arena quiet_arena(std::initializer_list<std::string_view> overrides = {}, std::uint64_t seed = 1) {
    Arena arena{overrides, seed};
    arena.empty();
    arena.world.saucer.timer = 0;
    arena.ship().safety = 10000000;
    return arena;
}

void shoot_saucer(Arena& arena) {
    arena.add_shot(arena.world.saucer.body.position, {});
    arena.play(1);
}

/// The widest error, in degrees, of many shots at a ship that is nearest across an edge.
float widest_error(int visits, std::int64_t score) {
    Arena arena = quiet_arena({"arcade.saucer_small_chance=1"});
    arena.world.saucer.visits = visits;
    arena.world.score = score;
    arena.play_until(arcade::event_kind::saucer_arrive);
    arena.ship().body.position = {1000, 300};
    float widest = 0;
    for (int shot = 0; shot < 200; ++shot) {
        arena.world.shots.clear();
        arena.world.saucer.body.position = {100, 300};
        arena.world.saucer.trigger.reload = 1;
        arena.play(1);
        widest = std::max(widest, std::abs(angle_of(-arena.world.shots[0].body.velocity)));
    }
    return widest * 180 / pi;
}

} // namespace

TEST_CASE("The first saucer comes 8 s into the wave, after a second's warning at its edge") {
    Arena arena = quiet_arena();
    CHECK(arena.play_until(arcade::event_kind::saucer_warning) == 7 * 120);
    const Vec2 mark = arena.log.back().event.position;
    CHECK(std::min(mark.x, 1024 - mark.x) < 25);
    CHECK(arena.play_until(arcade::event_kind::saucer_arrive) == 120);
    CHECK(arena.world.saucer.body.position == mark);
}

TEST_CASE("Later saucers come after 9.3 s, and 0.4 s sooner each time, down to 2 s") {
    Arena arena = quiet_arena();
    arena.play_until(arcade::event_kind::saucer_arrive);
    for (int visit = 0; visit < 24; ++visit) {
        shoot_saucer(arena);
        REQUIRE(arena.play_until(arcade::event_kind::saucer_arrive) ==
                about(120 * std::max(2.0, 9.3 - 0.4 * visit), 0.5));
    }
}

TEST_CASE("No saucer comes within 5 s of a rock being hit, unless fewer than 6 remain") {
    const int rocks_left = GENERATE(5, 6);
    const int hit_tick = GENERATE(600, 900); // Before the warning, and during it.
    Arena arena = quiet_arena();
    for (int i = 0; i < rocks_left; ++i) {
        arena.add_rock({100 + 50 * i, 20}, small_rock);
    }
    arena.play(hit_tick - 1);
    arena.add_shot({100, 20}, {});
    arena.play_until(arcade::event_kind::saucer_arrive);
    CHECK(arena.world.tick == (rocks_left == 5 ? 960 : hit_tick + 600));
}

TEST_CASE("A saucer crosses once, changing course every 2 s and firing every 0.64 s") {
    Arena arena = quiet_arena({}, GENERATE(1U, 2U, 3U));
    arena.play_until(arcade::event_kind::saucer_arrive);
    const arcade::Saucer& saucer = arena.world.saucer;
    const Body entry = saucer.body;
    std::vector<int> swerves;
    for (int tick = 1; saucer.flying(); ++tick) {
        const float climb = saucer.body.velocity.y;
        arena.play(1);
        REQUIRE(saucer.body.velocity.x == entry.velocity.x);
        if (saucer.body.velocity.y != climb) {
            swerves.push_back(tick);
        }
    }
    CHECK(swerves == std::vector{240, 480, 720, 960});
    CHECK(saucer.body.position.x == about(1024 - entry.position.x, 1));
    const std::vector<int> shots = arena.times(arcade::event_kind::saucer_fire);
    CHECK((shots.back() - shots.front()) / static_cast<double>(shots.size() - 1) == about(76.8, 0.1));
}

TEST_CASE("A saucer has at most two shots in flight") {
    Arena arena = quiet_arena({"arcade.saucer_shot_life=10"});
    arena.play_until(arcade::event_kind::saucer_arrive);
    arena.play(600);
    CHECK(arena.world.shots.size() == 2);
}

TEST_CASE("Three large saucers come first, then three in four are small, and all from 30,000") {
    Arena arena =
        quiet_arena({"arcade.saucer_interval=0", "arcade.saucer_interval_min=0", "arcade.saucer_warning=0"});
    const auto small_ones = [&](int visits, std::int64_t score) {
        int count = 0;
        for (int visit = 0; visit < visits; ++visit) {
            arena.world.score = score - 1000;
            if (arena.world.saucer.flying()) {
                shoot_saucer(arena);
            } else {
                arena.play_until(arcade::event_kind::saucer_arrive);
            }
            count += arena.world.saucer.small ? 1 : 0;
        }
        return count;
    };
    CHECK(small_ones(3, 1000) == 0);
    CHECK(small_ones(1000, 29999) == about(750, 50));
    CHECK(small_ones(100, 31000) == 100);
}

TEST_CASE("A large saucer is worth 200 points and a small one 1,000") {
    const bool small = GENERATE(false, true);
    Arena arena = quiet_arena({"arcade.saucer_small_chance=1"});
    arena.world.saucer.visits = small ? 3 : 0;
    arena.play_until(arcade::event_kind::saucer_arrive);
    shoot_saucer(arena);
    CHECK(arena.world.score == (small ? 1000 : 200));
    CHECK_FALSE(arena.world.saucer.flying());
}

TEST_CASE("A small saucer aims the short way round, more sharply from 35,000; a large one does not aim") {
    CHECK(widest_error(3, 34999) == about(21.5, 0.501));
    CHECK(widest_error(3, 35000) == about(10.5, 0.501));
    CHECK(widest_error(0, 0) > 170);
}

TEST_CASE("A saucer's shot breaks rocks for no points, and destroys an unprotected ship") {
    Arena arena;
    arena.empty();
    arena.add_rock({200, 100}, large_rock);
    arena.add_shot({100, 100}, {300, 0}, std::nullopt);
    arena.add_shot({400, 288}, {300, 0}, std::nullopt);
    const bool is_protected = GENERATE(false, true);
    arena.ship().safety = is_protected ? 100 : 0;
    arena.play(60);
    CHECK(arena.world.rocks.size() == 3);
    CHECK(arena.world.score == 0);
    CHECK(arena.ship().alive == is_protected);
}

TEST_CASE("A rock destroys a saucer for no points; a ship that rams one scores, and is lost") {
    Arena arena = quiet_arena();
    arena.play_until(arcade::event_kind::saucer_arrive);
    const bool ram = GENERATE(false, true);
    if (ram) {
        arena.ship().safety = 0;
        arena.ship().body.position = arena.world.saucer.body.position;
    } else {
        arena.add_rock(arena.world.saucer.body.position, medium_rock);
    }
    arena.play(1);
    CHECK_FALSE(arena.world.saucer.flying());
    CHECK(arena.world.score == (ram ? 200 : 0));
    CHECK(arena.world.lives == (ram ? 2 : 3));
}
