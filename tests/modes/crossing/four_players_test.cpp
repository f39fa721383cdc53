// Crossing for three and four: its rules, its bots and what is stored of it.
#include "game/store/profile.hpp"
#include "modes/crossing/between_waves.hpp"
#include "support/replays.hpp"
#include "support/sessions.hpp"

namespace kw::crossing {
namespace {

void wreck_all_but_the_first(World& world) {
    const auto events = std::make_unique<Events>();
    for (Ship& ship : std::span{world.ships}.subspan(1)) {
        ship.shields = ship.safety = 0;
        hurt_ship(world, ship, {1, 0}, "rock", *events);
    }
}

} // namespace

TEST_CASE("Each player beyond two adds lives, and hull to a boss") {
    const Rules rules =
        stock_rules({"crossing.first_wave=4", "crossing.shared_lives=4", "crossing.crew_lives=2",
                     "crossing.two_players=1.5", "crossing.crew_boss=1", "crossing.crew_fourth=0.5"});
    const auto boss_hull = [](const World& world) {
        return std::ranges::max(world.enemies, {}, &Enemy::full_hull).full_hull;
    };
    const auto [players, lives, factor] =
        GENERATE(table<std::size_t, int, float>({{2, 4, 1.5f}, {3, 6, 2.5f}, {4, 8, 3.0f}}));
    const FiringRange crew{rules, {}, players};
    CHECK(crew.world.lives == lives);
    CHECK(boss_hull(crew.world) == factor * boss_hull(FiringRange{rules}.world));
}

TEST_CASE("A cleared wave brings back the wrecks of four, each in a place of its own, but not one of two") {
    const std::size_t players = GENERATE(2U, 4U);
    FiringRange range{stock_rules({"crossing.shared_lives=2", "crossing.crew_lives=1"}), {}, players};
    World& world = range.world;
    wreck_all_but_the_first(world);
    range.run(space.ticks(3));
    REQUIRE(std::ranges::count_if(world.ships, &Ship::alive) == 1);

    win_wave(range);
    CHECK(std::ranges::count_if(world.ships, &Ship::alive) == (players == 4 ? 4 : 1));
    const std::vector<Event> returns = range.all(event_kind::ship_spawn);
    for (std::size_t i = 1; i < returns.size(); ++i) {
        CHECK(space.field.distance(returns[i - 1].position, returns[i].position) > 80);
    }
}

TEST_CASE("Of three ships, two in one place ease apart, and of two they do not") {
    const std::size_t players = GENERATE(2U, 3U);
    FiringRange range{{}, players};
    const Body& other = range.world.ships[1].body = range.ship.body;
    range.run(space.ticks(0.5f));
    const float apart = space.field.distance(range.ship.body.position, other.position);
    CHECK((players == 2 ? apart == 0 : apart > 62)); // Their shields no longer touch.
}

TEST_CASE("A normal bot is the autopilot, and the easy and the hard one fly otherwise") {
    EnumArray<Difficulty, int> differences{};
    watch_pilot({}, 1, 1, [&](const World& world, const Events& /*events*/) {
        for (const Difficulty level : every<Difficulty>()) {
            differences[level] += bot_of(world, 0, level) == autopilot(world, 0) ? 0 : 1;
        }
        return world.tick < 400;
    });
    CHECK(differences[Difficulty::normal] == 0);
    CHECK(differences[Difficulty::easy] > 0);
    CHECK(differences[Difficulty::hard] > 0);
}

TEST_CASE("Bots leave the map to the person whom they fly with") {
    const test::Scratch folder;
    Profile profile{folder.path()};
    Sessions sessions{{.setup = test::latest_setup("crossing", 1,
                                                   {"crossing.first_wave=4", "crossing.two_players=0.1",
                                                    "crossing.crew_boss=0", "crossing.shared_lives=99"})},
                      profile};
    const auto session = sessions.start({.mode = &find_mode("crossing"),
                                         .players = 3,
                                         .seats = {Seat::hard_bot, Seat::device, Seat::easy_bot}},
                                        {});
    const Run& run = session->run();
    while (!run.simulation().choice().value_or(PendingChoice{}).is_shared &&
           run.status().tick < space.ticks(90)) {
        test::fly(*session, 1);
    }
    for (int tick = 0; tick < space.ticks(4); ++tick) {
        session->step({});
    }
    REQUIRE(run.simulation().choice().value_or(PendingChoice{}).is_shared);
    test::fly(*session, space.ticks(1));
    CHECK(run.status().level == 5);
}

TEST_CASE("A game for four is a replay in rules 2, and none in rules 1") {
    Setup setup = test::latest_setup("crossing");
    setup.players = 4;
    const Replay replay = test::record_autopilot(setup, 60);
    CHECK(decode_replay(encode_replay(replay)).setup.players == 4);
    setup.rules = 1;
    CHECK_THROWS_WITH(decode_replay(encode_replay({.setup = setup})), mentions("too many players"));
}

TEST_CASE("Three players and four have a table of scores each") {
    const test::Scratch folder;
    for (const std::size_t players : {1U, 3U, 4U}) {
        Profile{folder.path()}.enter_score({.run = std::to_string(players),
                                            .mode = "crossing",
                                            .players = players,
                                            .points = static_cast<std::int64_t>(100 * players),
                                            .date = std::chrono::sys_days{},
                                            .rules = 2});
    }
    const std::vector<Score> stored = Profile{folder.path()}.scores();
    for (const std::size_t players : {1U, 3U, 4U}) {
        const std::vector<Score> rows =
            standings(stored, {.mode = "crossing", .players = players, .rules = 2});
        REQUIRE(rows.size() == 1);
        CHECK(rows[0].run == std::to_string(players));
    }
    CHECK(spell(Loadout{{"crab", "bat", "bat", "ram"}, 3}) == "crab, bat and ram, danger 3");
}

} // namespace kw::crossing
