// How a trial is won, lost and measured.
#include "modes/stage/tryout.hpp"
#include "support/pictures.hpp"
#include "support/replays.hpp"

namespace kw::test {

using trials::Mishap;

TEST_CASE("Clear waits for what is still to come, and not for iron") {
    Tryout game{"start = { x = 200, y = 324 }\nrocks = [{ x = 450, y = 324, size = 'small' }, { x = 900, y = "
                "100, kind = 'iron' }]\n"
                "enemies = { kind = 'mine', x = 500, y = 324, at = 3 }"};
    game.fly("1 fire\n358");
    CHECK(work_left(*game.trial) == 1);
    game.fly("120 fire");
    CHECK(game.won());
    CHECK(game.seen["won"] == 1);
    CHECK(game.seen["game_over"] == 1);
}

TEST_CASE("Surviving is won, and any other goal lost, on the tick that the time is up") {
    const bool survives = GENERATE(true, false);
    Tryout game{std::string{survives ? "goal = 'survive'\n" : ""} +
                "time = 1.5\nrocks = { x = 100, y = 100 }"};
    game.wait(179);
    CHECK_FALSE(game.world().over());
    game.wait(1);
    CHECK(game.world().over());
    CHECK(game.won() == survives);
    CHECK(game.trial->mishap == (survives ? Mishap::none : Mishap::out_of_time));
}

TEST_CASE("Gates count in the order of the file, unless any order will do") {
    const bool any_order = GENERATE(false, true);
    Tryout game{std::string{any_order ? "any_order = true\n" : ""} +
                "goal = 'gates'\nstart = { x = 100, y = 300 }\n"
                "gates = [{ from = [400, 250], to = [400, 350] }, { from = [200, 250], to = [200, 350] }]"};
    game.fly("240 thrust");
    CHECK(game.seen["gate"] == (any_order ? 2 : 1));
    CHECK(game.won() == any_order);
}

TEST_CASE("A gate is passed only between its posts, by what it asks for") {
    using Row = std::tuple<std::string, std::string, bool>;
    const auto [by, script, passes] =
        GENERATE(Row{"ship", "200 thrust", true}, Row{"ship", "30 grab\n170", false},
                 Row{"ship", "15 left\n200 thrust", false}, Row{"rock", "30 grab\n170", true},
                 Row{"rock", "200 thrust grab", false}, Row{"load", "200 thrust grab", true},
                 Row{"load", "200 thrust", false});
    INFO(by << ": " << script);
    Tryout game{"goal = 'gates'\nstart = { x = 100, y = 300 }\nrocks = { x = 100, y = 380 }\n"
                "gates = { from = [300, 250], to = [300, 350], by = '" +
                by + "' }"};
    game.fly(script);
    CHECK(game.won() == passes);
}

TEST_CASE("A zone takes only its kind of rock, and a guarded rock that it takes is not lost") {
    Tryout game{
        "goal = 'deliver'\nstart = { x = 60, y = 60 }\nzones = { x = 600, y = 300, takes = 'comet' }\n"
        "rocks = [{ x = 600, y = 200, velocity = [0, 400] }, { x = 300, y = 300, velocity = [250, 0], kind = "
        "'comet', role = 'guarded' }]"};
    game.wait(119);
    CHECK(game.world().rocks.size() == 2);
    game.wait(2);
    CHECK(game.won());
    CHECK(game.world().score == 250);
}

TEST_CASE("A zone leaves a guarded rock alone, unless the goal is to deliver") {
    Tryout game{idle_stage + "zones = { x = 600, y = 300 }\nrocks = { x = 600, y = 300, role = 'guarded' }"};
    game.wait(5);
    CHECK(game.rock().present());
}

TEST_CASE("A delivery fails once no rock is left") {
    Tryout game{"goal = 'deliver'\nstart = { x = 200, y = 324 }\nzones = { x = 900, y = 100 }\nrocks = { x = "
                "300, y = 324, size = 'small' }"};
    game.fly("30 fire");
    CHECK(game.trial->mishap == Mishap::out_of_rocks);
}

TEST_CASE("Destroy asks only for the targets") {
    Tryout game{"goal = 'destroy'\nstart = { x = 200, y = 324 }\nrocks = [{ x = 400, y = 324, role = "
                "'target' }, { x = 900, y = 100 }]"};
    game.fly("1 fire\n60");
    CHECK(game.won());
}

TEST_CASE("Enemies go for a guarded rock, which lasts one hit more than its size") {
    Tryout game{"goal = 'guard'\ntime = 60\nstart = { x = 60, y = 60 }\nrocks = [{ x = 600, y = 400, role = "
                "'guarded' },\n"
                "{ x = 600, y = 500, velocity = [0, -100] }]\n"
                "enemies = [{ kind = 'seeker', x = 400, y = 400 }, { kind = 'seeker', x = 800, y = 400, "
                "angle = 180, at = 5 }]"};
    game.wait(590);
    CHECK(game.seen["guarded_hit"] == 2);
    CHECK_FALSE(game.world().over());
    game.wait(600);
    CHECK(game.trial->mishap == Mishap::guarded_lost);
    CHECK(game.world().score == 0);
}

TEST_CASE("Losing either of two ships ends the try") {
    Tryout game{"start = [{ x = 100, y = 100 }, { x = 400, y = 400 }]\nrocks = { x = 900, y = 100 }\n"
                "walls = { from = [500, 300], to = [500, 600], kind = 'live' }"};
    game.fly("600 p2:thrust");
    CHECK(game.trial->mishap == Mishap::ship_lost);
    CHECK(game.ship().alive);
    CHECK_FALSE(game.world().ships[1].alive);
}

TEST_CASE("The last throw may finish its work, and one more fails the try") {
    const std::string stage =
        "throws = 1\nmeasure = 'throws'\nstart = { x = 200, y = 324 }\n"
        "rocks = [{ x = 260, y = 324, role = 'spare' }, { x = 700, y = 324, size = 'small' }]\n";
    Tryout hit{stage};
    hit.fly("30 grab\n200");
    CHECK(hit.won());
    CHECK(result_so_far(*hit.trial) == 1);

    Tryout again{stage};
    again.fly("30 grab left\n400");
    CHECK_FALSE(again.world().over()); // The gun may yet do it.
    again.fly("30 grab\n2");
    CHECK(again.trial->mishap == Mishap::out_of_throws);

    Tryout unarmed{stage + "forbid = 'fire'"};
    unarmed.fly("30 grab left\n400");
    CHECK(unarmed.trial->mishap == Mishap::out_of_throws);

    Tryout helped{stage + "forbid = 'fire'\nwalls = { from = [1000, 200], to = [1000, 500], kind = 'live', "
                          "slide = [-400, 0], period = 20 }"};
    helped.fly("30 grab left\n1200");
    CHECK(helped.won());
}

TEST_CASE("A forbidden button does nothing, by any control") {
    Tryout game{"forbid = ['turn', 'thrust', 'fire', 'grab']\nstart = { x = 200, y = 324 }\nrocks = { x = "
                "300, y = 324 }"};
    game.fly("30 left fire thrust grab\n30 autofire stick=1,0");
    CHECK(game.seen.empty());
    CHECK(game.ship().body.position == Vec2{200, 324});
    CHECK(game.ship().body.angle == 0);
}

TEST_CASE("A medal is earned at its very figure, and the result stops with the try") {
    Tryout game{"medals = { bronze = 9, silver = 1.35, gold = 1.33 }\nstart = { x = 200, y = 324 }\nrocks = "
                "{ x = 450, y = 324, size = 'small' }"};
    game.fly("120\n1 fire\n400");
    // The shot has 450 - 200 - 20 units to go, less a radius of about 14, at 640 a second.
    CHECK(result_so_far(*game.trial) == about(1 + 216.0 / 640, 0.015));
    CHECK(game.stage->medal_for(1.33) == Medal::gold);
    CHECK(game.stage->medal_for(1.34) == Medal::silver);
    CHECK(game.stage->medal_for(9) == Medal::bronze);
    CHECK(game.stage->medal_for(9.01) == Medal::none);

    const Stage scored =
        read_draft("measure = 'score'\nmedals = { bronze = 10, silver = 20, gold = 30 }", "a");
    CHECK(scored.medal_for(9) == Medal::none);
    CHECK(scored.medal_for(29) == Medal::silver);
    CHECK(read_draft("", "a").medal_for(0) == Medal::none);
}

TEST_CASE("Suggested medals are in order, and their author has gold") {
    const Stage stage =
        read_draft(std::string{"measure = "} + GENERATE("'time'", "'throws'", "'score'"), "a");
    for (const double result : {0.0, 1.0, 7.0, 99.0, 4321.0}) {
        Stage medalled = stage;
        const MedalResults medals = medalled.medals.emplace(suggested_medals(stage, result));
        CHECK(medalled.medal_for(result) == Medal::gold);
        CHECK_FALSE(stage.beats(medals[0], medals[1]));
        CHECK_FALSE(stage.beats(medals[1], medals[2]));
    }
}

TEST_CASE("Any commands play the same as the script that is written from them, whatever the seed") {
    Setup setup = latest_setup("trials");
    setup.choose(read_stage(contents(fixture("stages/everything.toml")), "everything"));
    Rng rng{7};
    Script flown{"", "flown", {setup.players}};
    const Replay replay = record(setup, 900, [&](const Run& /*run*/) {
        Commands commands{};
        for (Command& command : std::span{commands}.first(setup.players)) {
            command.held.bits = static_cast<std::uint16_t>(rng.between(0, 8191));
            command.pressed.bits = static_cast<std::uint16_t>(rng.between(0, 8191));
            command.stick_x = static_cast<std::int8_t>(rng.between(-127, 127));
            command.aim = static_cast<std::int16_t>(rng.between(-1, 4095));
        }
        flown.add_tick(commands);
        return commands;
    });
    const Script script{flown.text(), "written", {setup.players}};
    for (int tick = 0; tick < flown.ticks(); ++tick) {
        REQUIRE(script.at(tick) == flown.at(tick));
    }
    setup.seed = 99;
    const Replay again = record(setup, 900, [&](const Run& run) { return script.at(run.status().tick); });
    CHECK(replay.ticks() > 200);
    CHECK(again.ending.hash == replay.ending.hash);
}

TEST_CASE("Every fixture has a look of its own", "[gl][golden]") {
    Setup setup = latest_setup("trials");
    setup.choose(read_stage(contents(fixture("stages/everything.toml")), "everything"));
    Run run{setup};
    run.start_presenting(read_look(setup.tuning));
    for (int tick = 0; tick < 100; ++tick) {
        run.step(run.autopilot());
        run.present();
    }
    Frame frame;
    run.draw(frame, 1);
    Offscreen{}.check_golden("trials-fixtures", frame, Quality::glow, {960, 540});
}

} // namespace kw::test
