// What walls, bumpers, wells and portals do. A medium rock has a radius of 26, and a wall is 6 thick.
#include "modes/crossing/view/draw.hpp"
#include "modes/stage/tryout.hpp"

#include <fmt/format.h>

namespace kw::test {

TEST_CASE("A rock leaves a wall as light leaves a mirror, with no part of a tick lost") {
    // Its centre turns at x = 700 - 29, which it reaches between two ticks.
    Tryout game{idle_stage + "rocks = { x = 500, y = 200, velocity = [317, 100] }\n"
                             "walls = { from = [700, 100], to = [700, 600] }"};
    game.wait(120);
    check_near(game.rock().body.position, {2 * 671 - (500 + 317), 300}, 0.02);
    check_near(game.rock().body.velocity, {-317, 100}, 0.01);
    CHECK(game.seen["bounce"] == 1);
}

TEST_CASE("A rock that clips the end of a wall leaves along the line of centres") {
    // It meets the end 29 / sqrt(2) to one side, so at 45 degrees, and is turned through a right angle.
    Tryout game{
        idle_stage +
        fmt::format("rocks = {{ x = 400, y = {}, velocity = [400, 0] }}\n", 300 - 29 / std::sqrt(2.0)) +
        "walls = { from = [600, 300], to = [900, 300] }"};
    game.wait(70);
    check_near(game.rock().body.velocity, {0, -400}, 0.5);
}

TEST_CASE("A sliding wall gives a rock twice its own speed") {
    // Halfway along, at one second, a slide of 200 in a period of 4 goes at 200 * pi / 4.
    Tryout game{
        idle_stage +
        "rocks = { x = 529, y = 300 }\nwalls = { from = [400, 200], to = [400, 400], slide = [200, 0] }"};
    game.wait(130);
    check_near(game.rock().body.velocity, {2 * 200 * pi / 4, 0}, 2);
}

TEST_CASE("A spinning wall strikes a rock at the speed of the part that meets it") {
    Tryout game{idle_stage +
                "rocks = { x = 500, y = 450 }\nwalls = { from = [300, 300], to = [700, 300], spin = 60 }"};
    game.wait(170);
    const double arm = std::sqrt(150.0 * 150 - 29 * 29);
    CHECK(glm::length(game.rock().body.velocity) == about(2 * arm * std::numbers::pi / 3, 3));
}

TEST_CASE("Nothing gets out of a closed pen, at any speed or angle") {
    Rng rng{static_cast<std::uint64_t>(GENERATE(1, 2, 3, 4, 5, 6))};
    // The pen is a thin triangle, whose sharp corner wedges things.
    const std::array<Vec2, 3> corners{Vec2{100, 100}, {1050, 250}, {150, 600}};
    std::string text =
        "goal = 'survive'\ntime = 60\nset = { hit_safety = 100 }\nstart = { x = 300, y = 300 }\nwalls = [";
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2 to = corners[(i + 1) % 3];
        text += fmt::format("{{ from = [{}, {}], to = [{}, {}] }},", corners[i].x, corners[i].y, to.x, to.y);
    }
    text += "]\nbumpers = { x = 500, y = 300, kick = 1200 }\n";
    for (int i = 0; i < 5; ++i) {
        const float across = rng.within(1000);
        text +=
            fmt::format("[[rocks]]\nx = {}\ny = 220\nkind = 'iron'\nsize = 'small'\nvelocity = [{}, {}]\n",
                        300 + 60 * i, across, rng.within(1000));
    }
    Tryout game{text};
    const auto is_inside = [&](Vec2 place) {
        return cross(corners[1] - corners[0], place - corners[0]) > 0 &&
               cross(corners[2] - corners[1], place - corners[1]) > 0 &&
               cross(corners[0] - corners[2], place - corners[2]) > 0;
    };
    for (int turn = 0; turn < 60; ++turn) {
        game.fly(std::array{"20 thrust grab", "20 thrust left fire", "20 grab right", "20 thrust fire"}.at(
            static_cast<std::size_t>(rng.between(0, 3))));
        REQUIRE(is_inside(game.ship().body.position));
        REQUIRE(std::ranges::all_of(game.world().rocks, is_inside,
                                    [](const auto& rock) { return rock.body.position; }));
        REQUIRE(std::ranges::all_of(game.world().shots, is_inside,
                                    [](const auto& shot) { return shot.body.position; }));
    }
    CHECK(game.seen["bounce"] > 20);
}

TEST_CASE("Each kind of wall stops what it says") {
    using Row = std::tuple<std::string, bool, bool, bool>;
    const auto [kind, stops_ship, stops_rock, stops_shot] =
        GENERATE(Row{"solid", true, true, true}, Row{"fence", true, false, false},
                 Row{"net", false, true, false}, Row{"live", true, true, true});
    INFO(kind);
    Tryout game{"goal = 'survive'\ntime = 9\nstart = { x = 400, y = 100 }\nrocks = { x = 400, y = 500, "
                "velocity = [200, 0], size = 'small' }\n"
                "walls = { from = [500, 0], to = [500, 648], kind = '" +
                kind + "' }"};
    game.fly("1 fire\n30");
    CHECK(game.world().shots.empty() == stops_shot);
    game.fly("110 thrust");
    CHECK((game.ship().body.position.x < 500) == stops_ship);
    CHECK((game.world().rocks.empty() || game.rock().body.position.x < 500) == stops_rock);
    CHECK(game.world().rocks.empty() == (kind == "live"));
    CHECK((game.seen["ship_hurt"] > 0) == (kind == "live"));
}

TEST_CASE("A ship that thrusts along a wall slides, and does not stick") {
    const std::string top = "goal = 'survive'\ntime = 9\nstart = { x = 100, y = 277, angle = 20 }\n";
    Tryout free{top};
    Tryout walled{top + "walls = { from = [0, 300], to = [1100, 300] }"};
    free.fly("120 thrust");
    walled.fly("120 thrust");
    check_near(walled.ship().body.position, {free.ship().body.position.x, 277}, 0.5);
}

TEST_CASE("The tractor and the bat reach through a fence, and not through a wall or a walled field's edge") {
    const std::string ship = GENERATE("skiff", "bat");
    const auto takes = [&](const std::string& rest) {
        Tryout game{"start = { x = 1100, y = 300, ship = '" + ship + "' }\n" + rest};
        game.fly("10 grab");
        return game.seen["catch"] + game.seen["throw"] > 0;
    };
    CHECK(takes("rocks = { x = 40, y = 300 }"));
    CHECK_FALSE(takes("rocks = { x = 40, y = 300 }\nwalled = true"));
    CHECK(takes(
        "rocks = { x = 40, y = 300 }\nwalls = { from = [1140, 200], to = [1140, 400], kind = 'fence' }"));
    CHECK_FALSE(takes("rocks = { x = 40, y = 300 }\nwalls = { from = [1140, 200], to = [1140, 400] }"));
}

TEST_CASE("In a walled field no fixture reaches round the edge") {
    const std::string top = "walled = true\ngoal = 'survive'\ntime = 9\nstart = { x = 1080, y = 300 }\n";
    Tryout still{top + "wells = { x = 30, y = 300 }\nbumpers = { x = 40, y = 300, radius = 150 }"};
    still.wait(120);
    CHECK(still.ship().body.position == Vec2{1080, 300});

    Tryout sent{
        top +
        "rocks = { x = 300, y = 200, velocity = [200, 0] }\nportals = { x = 400, y = 200, to = [10, 200] }"};
    sent.wait(60);
    CHECK(sent.seen["portal"] == 1);
    CHECK(sent.rock().body.position.x == about(5 + 3 + 26 + 36, 2));
}

TEST_CASE("In a walled field an enemy takes the long way") {
    const bool walled = GENERATE(false, true);
    Tryout game{fmt::format("walled = {}\nstart = {{ x = 100, y = 300 }}\nenemies = {{ kind = 'seeker', x = "
                            "950, y = 300, angle = 90 }}",
                            walled)};
    game.wait(120);
    CHECK((game.world().enemies[0].body.velocity.x < 0) == walled);
}

TEST_CASE("A bumper sends a slow rock off at its kick, and heats a thrown one again") {
    Tryout slow{
        idle_stage +
        "rocks = { x = 400, y = 300, velocity = [100, 0] }\nbumpers = { x = 500, y = 300, kick = 333 }"};
    slow.wait(70);
    check_near(slow.rock().body.velocity, {-333, 0}, 0.01);

    Tryout thrown{
        "start = { x = 100, y = 300 }\nrocks = { x = 160, y = 300 }\nbumpers = { x = 600, y = 340 }"};
    thrown.fly("30 grab\n1");
    while (thrown.seen["bounce"] == 0 && thrown.rock().hot()) {
        thrown.wait(1);
    }
    CHECK(thrown.rock().heat.left == 180 - 1);
}

TEST_CASE("A well keeps a rock in a circle at the speed that its pull gives") {
    // At half its radius the pull is three quarters: v^2 = 0.75 * 1200 * 100.
    Tryout game{idle_stage + "rocks = { x = 700, y = 324, velocity = [0, 300] }\nwells = { x = 600, y = 324, "
                             "pull = 1200, pulls = 'rocks' }"};
    for (int i = 0; i < 10; ++i) {
        game.wait(50);
        CHECK(glm::distance(game.rock().body.position, Vec2{600, 324}) == about(100, 2));
    }
}

TEST_CASE("A portal turns what goes through, and turns it back the other way") {
    const std::string portal = "portals = { x = 400, y = 200, to = [800, 300], turn = 90 }\n";
    Tryout there{idle_stage + portal + "rocks = { x = 264, y = 200, velocity = [200, 0] }"};
    there.wait(120);
    check_near(there.rock().body.velocity, {0, 200}, 0.01);
    check_near(there.rock().body.position, {800, 300 - 36 + 100}, 1.5);
    CHECK(there.seen["portal"] == 1);

    Tryout back{idle_stage + portal + "rocks = { x = 800, y = 436, velocity = [0, -200] }"};
    back.wait(120);
    check_near(back.rock().body.velocity, {-200, 0}, 0.01);
    check_near(back.rock().body.position, {400 + 36 - 100, 200}, 1.5);
}

TEST_CASE("A ship takes its rock through a portal") {
    Tryout game{"start = { x = 200, y = 200 }\nrocks = { x = 260, y = 200 }\nportals = { x = 400, y = 200, "
                "to = [800, 300], turn = 90 }"};
    game.fly("160 grab thrust");
    REQUIRE(game.seen["portal"] == 1);
    CHECK(game.rock().holder == game.ship().id());
    check_near(game.rock().body.position - game.ship().body.position, {0, 20 + 7 + 26}, 6);
}

TEST_CASE("The aiming arrows show the first bounce where the rock will make it") {
    Tryout game{"start = { x = 200, y = 400, angle = -30 }\nrocks = { x = 250, y = 370 }\nwalls = { from = "
                "[300, 200], to = [900, 200] }"};
    game.fly("40 grab");
    const Presentation presentation{read_look(stock_tuning()), crossing::space.field, 120};
    Layer layer;
    const View view{presentation.effects};
    draw_throw_line({game.world(), view, layer}, game.ship(), game.rock(), Colour{1});

    std::vector<Vec2> path;
    for (int tick = 0; tick < 150; ++tick) {
        game.wait(1);
        path.push_back(game.rock().body.position);
    }
    const float bounce_x = std::ranges::min(path, {}, [](Vec2 place) { return place.y; }).x;
    int after_bounce = 0;
    for (const Segment& stroke : layer.segments) {
        const auto distance = [&](Vec2 place) { return glm::distance(place, stroke.a); };
        if (const bool is_ring = glm::distance(stroke.a, Vec2{bounce_x, 229}) < 31; !is_ring) {
            CHECK(distance(std::ranges::min(path, {}, distance)) < 4);
            after_bounce += stroke.a.x > bounce_x ? 1 : 0;
        }
    }
    CHECK(after_bounce >= 8);
}

} // namespace kw::test
