// The map, what regions pay, the levels of danger, the ninth boss and the landing.
#include "modes/crossing/between_waves.hpp"
#include "support/records.hpp"

#include <fmt/format.h>

#include <set>

namespace kw::crossing {
namespace {

using Names = std::vector<std::string_view>;

Names route_names(const World& world) {
    Names names;
    for (const std::size_t region : world.wave.route) {
        names.push_back(world.content().regions[region].name);
    }
    return names;
}

/// Takes cards until none is offered, and returns how many hands there were.
int take_all_hands(FiringRange& range) {
    int hands = 0;
    for (; range.world.wave.phase == Phase::choosing; ++hands) {
        choose_place(range, 0);
    }
    return hands;
}

Rules rules_at_danger(int level) {
    return stock_rules({fmt::format("crossing.danger={}", level)});
}

/// The rules with one more region, whose record ends with these lines.
Rules rules_with_region(std::string_view lines) {
    std::string text = fmt::format(
        "[region.eos]\ntitle = \"Eos\"\nboss = \"miner\"\nhunter = \"hunter\"\n"
        "theme = {{ rock = [1, 1, 1], floor = [0, 0, 1], sky = [0, 0, 1], clouds = [0, 1, 1] }}\n{}\n",
        lines);
    for (int place = 1; place <= 3; ++place) {
        text += fmt::format("[wave.eos_{0}]\ntitle = \"Dawn\"\nregion = \"eos\"\nplace = {0}\ngroups = {{ "
                            "enemy = \"dart\" }}\n",
                            place);
    }
    return read_rules(test::setup_with_file("crossing", text).rules_tuning());
}

} // namespace

TEST_CASE("After each of the first three bosses the map offers two regions, and after the fourth none") {
    FiringRange range;
    const auto [turns, expected] = GENERATE(
        table<std::array<int, 3>, Names>({{{0, 1, 0}, {"hungaria", "vesta", "ceres", "themis", "trojans"}},
                                          {{1, 0, 1}, {"hungaria", "flora", "psyche", "hilda", "trojans"}}}));
    int boss = 4;
    for (const int turn : turns) {
        skip_wave(range, std::exchange(boss, boss + 4));
        take_all_hands(range);
        REQUIRE(range.world.wave.phase == Phase::map);
        choose_place(range, turn);
        CHECK(region_name(range.world) == route_names(range.world).back());
    }
    skip_wave(range, 16);
    take_all_hands(range);
    CHECK(range.world.wave.number == 17);
    CHECK(route_names(range.world) == expected);
}

TEST_CASE("Each of the eight fixed routes is different, and shows no map") {
    std::set<Names> routes;
    for (int route = 1; route <= 8; ++route) {
        FiringRange range{stock_rules({fmt::format("crossing.route={}", route), "crossing.first_wave=12"})};
        win_wave(range);
        take_all_hands(range);
        CHECK(range.world.wave.number == 13);
        routes.insert(route_names(range.world));
    }
    CHECK(routes.size() == 8);
    CHECK(routes.contains({"hungaria", "flora", "ceres", "hilda"}));
}

TEST_CASE("The press that takes a card does not also choose on the map") {
    FiringRange range;
    skip_wave(range, 4);
    take_all_hands(range);
    for (int tick = 0; tick < 480; ++tick) {
        range.run(1, tick % 20 == 0 ? test::tapped(Action::fire) : Commands{});
    }
    CHECK(range.world.wave.phase == Phase::map);
}

TEST_CASE("Either of two players can choose on the map") {
    FiringRange range{{}, 2};
    skip_wave(range, 4);
    range.run(100);
    range.run(1, {test::tapped(Action::fire)[0], test::tapped(Action::fire)[0]});
    range.run(100);
    range.run(1, {Command{}, test::tapped(Action::right)[0]});
    range.run(1, {Command{}, test::tapped(Action::fire)[0]});
    CHECK(region_name(range.world) == "flora");
}

TEST_CASE("A region pays what the map says: a ship beyond the limit, a further card, or half as many points "
          "again") {
    std::set<Reward> seen;
    for (const std::string_view route : {"crossing.route=1", "crossing.route=8"}) {
        for (const int boss : {8, 12, 16}) {
            FiringRange range{
                stock_rules({route, "crossing.lives=5", "crossing.most_lives=5", "crossing.boss_par=90",
                             "crossing.quick_bonus=20", "crossing.map_score=1.5"})};
            skip_wave(range, boss);
            const Reward pays = current_region(range.world).pays;
            INFO(region_name(range.world));
            CHECK(range.world.lives == (pays == Reward::ship ? 6 : 5));
            CHECK(range.world.score == std::int64_t{89} * (boss / 4) * (pays == Reward::score ? 30 : 20));
            CHECK(take_all_hands(range) == (pays == Reward::card ? 2 : 1));
            seen.insert(pays);
        }
    }
    CHECK(seen == std::set{Reward::ship, Reward::card, Reward::score});
}

TEST_CASE("A region that someone adds is always on the map at its step, and is refused if it has no step") {
    FiringRange range{rules_with_region("step = 2")};
    skip_wave(range, 4);
    take_all_hands(range);
    choose_place(range, 1);
    CHECK(region_name(range.world) == "eos");

    CHECK(region_name(FiringRange{rules_with_region("step = 1")}.world) == "eos");
    CHECK_THROWS_WITH(rules_with_region(""), mentions("a region needs its place on the route"));
}

TEST_CASE("Each level of danger adds one rule to those below it, and 15% to the score") {
    const auto rules_of = [](int level) {
        const Pressure it = FiringRange{rules_at_danger(level)}.world.pressure;
        CHECK(it.score == about(1 + 0.15 * level, 0.001));
        return std::array{it.par<1, it.veterans, it.boss_moves >= 1, it.spite, it.comet_ticks> 0,
                          it.cards == 2, it.recharge<1, it.escorts> 0, !it.boss_life, it.boss_moves == 2};
    };
    for (int level = 0; level <= 10; ++level) {
        CHECK(std::ranges::count(rules_of(level), true) == level);
    }
}

TEST_CASE("At danger 10 the hunters are early, comets cross, a hand has two cards, and a boss has escorts "
          "and no life") {
    const bool dangerous = GENERATE(false, true);
    FiringRange range{rules_at_danger(dangerous ? 10 : 0)};
    go_to_wave(range, 4);
    range.ship.safety = 100'000;
    range.run(range.world.rules.ticks<"escorts_interval">() / 2 + 160);
    CHECK((par_time(range.world) < range.world.rules.ticks<"boss_par">()) == dangerous);
    CHECK(std::ranges::any_of(range.all(event_kind::rock_marked),
                              [](const Event& event) { return event.name == "comet"; }) == dangerous);
    CHECK(std::ranges::any_of(range.world.enemies, [](const Enemy& enemy) {
              return enemy.worthless && enemy.parent == no_entity;
          }) == dangerous);
    const int lives = range.world.lives;
    win_wave(range);
    CHECK(range.world.lives == lives + (dangerous ? 0 : 1));
    skip_wave(range, 5);
    CHECK(range.ship.hand.cards.size() == (dangerous ? 2 : 3));
}

TEST_CASE("From danger 5 a win can go on to the ninth boss, and stands whatever happens there") {
    FiringRange safe{rules_at_danger(4)};
    skip_wave(safe, 20);
    CHECK(shared_choices(safe.world) == 2);

    FiringRange range{rules_at_danger(5)};
    skip_wave(range, 20);
    choose_place(range, 2);
    CHECK(route_names(range.world).back() == "chiron");
    CHECK(std::ranges::count(range.world.enemies, range.kind("centaur"), &Enemy::kind) == 1);
    CHECK(range.world.won);
    win_wave(range);
    CHECK(range.world.wave.phase == Phase::ending);
    range.run(12 * 120);
    CHECK(range.world.ended);
}

TEST_CASE("The landing takes 12 s, and only a new press after 1.5 s skips it") {
    FiringRange range;
    skip_wave(range, 20);
    choose_place(range, 0);
    range.run(170);
    range.run(1, test::tapped(Action::fire));
    range.hold(12 * 120 - 180, {Action::fire});
    CHECK(range.count(event_kind::touchdown) == 1);
    REQUIRE_FALSE(range.world.over());
    if (GENERATE(false, true)) {
        range.shoot(0);
    } else {
        range.run(9);
    }
    CHECK(range.world.ended);
    CHECK(range.count(event_kind::game_over) == 1);
}

TEST_CASE("A run that carries on takes the same route again, with no map") {
    FiringRange range{stock_rules({"crossing.route=0", "crossing.first_wave=4"})};
    win_wave(range);
    take_all_hands(range);
    choose_place(range, 1);
    skip_wave(range, 24);
    take_all_hands(range);
    CHECK(range.world.wave.number == 25);
    CHECK(region_name(range.world) == "flora");
}

} // namespace kw::crossing
