// The bosses of rules 2: what they share, and the idea of each.
#include "modes/crossing/boss_range.hpp"
#include "modes/crossing/exhibits.hpp"

#include <set>

namespace kw::crossing {
namespace {

/// The greatest distance between two corners of the enemies on the field.
float span_of_enemies(const World& world) {
    std::vector<Vec2> corners;
    for (const Enemy& enemy : world.enemies) {
        const Outline outline =
            placed(world.type(enemy).shape.outline,
                   space.field.delta(world.enemies[0].body.position, enemy.body.position), enemy.body.angle);
        corners.insert(corners.end(), outline.begin(), outline.end());
    }
    float span = 0;
    for (const Vec2 a : corners) {
        for (const Vec2 b : corners) {
            span = std::max(span, glm::distance(a, b));
        }
    }
    return span;
}

} // namespace

TEST_CASE("No two bosses share a colour, an entrance, a call or their music, and none has the colour of a "
          "warning") {
    const Rules rules = stock_rules();
    std::set<Ink> inks{Ink::danger, Ink::hot, Ink::hottest, Ink::repair}; // The last three repeat other inks.
    std::set<Entrance> entrances{Entrance::ring};
    std::set<std::string_view> calls;
    std::set<int> variations;
    for (const std::string_view name : boss_names) {
        INFO(name);
        const EnemyLook& look = rules.looks->enemies[FiringRange::index_named(rules.content->enemies, name)];
        CHECK(inks.insert(look.ink).second);
        CHECK(entrances.insert(look.entrance).second);
        CHECK(calls.insert(look.call).second);
        CHECK(variations.insert(look.variation).second);
    }
}

TEST_CASE("The help page has the bosses last, in the order of the route") {
    std::vector<std::string> names;
    const Rules rules = stock_rules();
    for (const Exhibit& exhibit : exhibits(rules.tuning())) {
        CHECK((exhibit.boss || names.empty()));
        if (exhibit.boss) {
            names.emplace_back(exhibit.name);
        }
    }
    CHECK(names == std::vector<std::string>{"miner", "serpent", "hive", "fortress", "lighthouse", "twin",
                                            "leviathan", "machine", "centaur"});
}

TEST_CASE("Five bosses span a third of the field") {
    const std::string_view name = GENERATE("hive", "fortress", "leviathan", "machine", "centaur");
    INFO(name);
    const BossRange range{name};
    CHECK(span_of_enemies(range.world) >= space.field.size.x / 3);
}

TEST_CASE(
    "A boss pays the same for its hull in one hit as in many, and then for the parts that it had left") {
    const int hits = GENERATE(1, 7, 100);
    BossRange range{"miner"};
    const EnemyType& type = range.world.type(range.boss());
    const float damage = 1.001f * range.boss().full_hull / static_cast<float>(hits);
    for (int i = 0; i < hits; ++i) {
        range.hit(range.boss(), damage);
    }
    const int parts = 2 * (range.world.type(range.kind("miner_jaw")).points +
                           range.world.type(range.kind("miner_hopper")).points);
    CHECK(range.world.score == type.bounty + type.points + parts);
    CHECK(range.count(event_kind::boss_paid) == static_cast<std::size_t>(std::min(hits, 20)));
    CHECK(range.count(event_kind::part_wrecked) == 4);
}

TEST_CASE("Half of a boss's hull pays half of its bounty, a tenth more for the new phase, and ore that "
          "reaches the ship") {
    BossRange range{"miner"};
    const int bounty = range.world.type(range.boss()).bounty;
    range.hit(range.boss(), 0.51f * range.boss().full_hull);
    range.run(1);
    CHECK(range.world.score == bounty / 2 + bounty / 10);
    range.run(480);
    CHECK(range.world.multiplier > 1);
}

TEST_CASE("In rules 1 a boss pays only at its end") {
    FiringRange range{stock_rules({}, 1)};
    Enemy& miner = range.enemy(range.add_enemy("miner", {400, 0}));
    Events events;
    strike_enemy(range.world, miner, {.damage = 0.6f * miner.hull, .ignores_armour = true}, events);
    range.run(2);
    CHECK(range.world.score == 0);
    CHECK(range.world.enemies.size() == 1);
}

TEST_CASE("A part pays the first time that it breaks, and nothing once it is rebuilt") {
    const auto [boss, part] =
        GENERATE(table<std::string_view, std::string_view>({{"hive", "hive_cell"}, {"fortress", "plate"}}));
    BossRange range{boss};
    range.boss().hull = range.boss().full_hull = 1e6f; // So that what the part passes on earns nothing.
    const int slot = range.part(part).slot;
    const auto in_slot = [&] {
        return std::ranges::find_if(range.world.enemies, [&](const Enemy& each) {
            return each.parent == range.boss_id && each.slot == slot;
        });
    };
    range.hit(range.part(part), 100);
    const std::int64_t score = range.world.score;
    CHECK(score == range.world.type(range.kind(part)).points);
    range.run(1);
    range.run_until([&] { return in_slot() != range.world.enemies.end(); });
    range.hit(*in_slot(), 100);
    CHECK(range.world.score == score);
}

TEST_CASE("A limb passes on its share of a hit, and takes the limbs that hang from it when it breaks") {
    BossRange range{"lighthouse"};
    const float armour = armour_against(range.world, range.boss(), {1, 0});
    const EnemyType& lower = range.world.type(range.kind("lighthouse_lower"));
    range.hit(range.part("lighthouse_lower"), lower.hull);
    CHECK(range.damage_to(range.boss_id) == about(lower.hull * lower.passes, 0.01));
    range.run(5);
    CHECK(range.count_of("lighthouse_crag") + range.count_of("lighthouse_prism") == 0);
    CHECK(range.count_of("lighthouse_middle") == 1);
    CHECK(armour_against(range.world, range.boss(), {1, 0}) == about(armour - 0.3f, 0.001));
}

TEST_CASE("Each level of further moves gives every boss a move of a new kind") {
    const std::string_view name = GENERATE(from_range(boss_names));
    INFO(name);
    std::size_t before = 0;
    for (int moves = 0; moves <= 2; ++moves) {
        BossRange range{name};
        range.world.pressure.boss_moves = moves;
        range.run(6 * 120);
        CHECK((moves == 0 || range.count(event_kind::special_fire) > before));
        before = range.count(event_kind::special_fire);
        std::set<SpecialKind> kinds;
        for (const Special& special : range.world.type(range.boss()).specials) {
            CHECK(kinds.insert(special.kind).second);
        }
    }
}

TEST_CASE("The miner catches a throw at its jaws, until one of them is broken") {
    const bool broken = GENERATE(false, true);
    BossRange range{"miner"};
    if (broken) {
        range.hit(range.part("miner_jaw"), 50);
    }
    Enemy& miner = range.boss();
    Rock rock = new_rock(range.world, RockKind::stone, small_rock,
                         miner.body.position + direction(miner.body.angle) * 45.0f, {});
    rock.heat = {.left = 9, .chain = start_chain(range.world, 0), .thrown = true, .damage = 10};
    range.world.rocks.add(rock);
    const float hull = miner.hull;
    Events events;
    collide(range.world, events);
    CHECK(hull - miner.hull == about(broken ? 10 : 0, 0.01));
}

TEST_CASE("A ram or a throw at a wing shorts the twins' beam and their armour") {
    BossRange range{"twin"};
    range.add_enemy("twin", {450, -340});
    range.run_until([&] { return std::ranges::count(range.world.lasers, 0, &Laser::warning) == 1; });
    range.hit(range.part("twin_wing"), 10, true);
    range.run(2);
    CHECK(range.world.lasers.empty());
    CHECK(armour_against(range.world, range.boss(), {1, 0}) == 0);
}

TEST_CASE("A throw bursts a cell of the hive, and rips through those that are cracked") {
    const bool cracked = GENERATE(false, true);
    BossRange range{"hive"};
    range.boss().hull = range.boss().full_hull = 1e6f;
    for (Enemy& cell : range.world.enemies) {
        cell.hull = cracked && cell.parent != no_entity ? 4 : cell.hull;
    }
    range.hit(range.part("hive_cell"), 10, true);
    range.run(110);
    CHECK(range.count(event_kind::enemy_down) == (cracked ? 22 : 1));
}

TEST_CASE("A rock shades a ship from the lighthouse's beam, and a held one is lit and hits twice as hard") {
    const bool shaded = GENERATE(false, true);
    BossRange range{"lighthouse"};
    const EntityId rock = shaded ? range.pick_up(medium_rock) : no_entity;
    const auto wait_in_the_beam = [&] {
        const Vec2 lamp = range.boss().body.position;
        range.boss().sweep = pi;
        range.ship.body = {.position = lamp - Vec2{300, 0}};
        range.world.hostile_shots.clear();
        shaded ? range.hold(1, {Action::grab}) : range.run(1);
    };
    for (int tick = 0; tick < 120; ++tick) {
        wait_in_the_beam();
    }
    REQUIRE(range.world.lasers[0].warning == 0);
    range.ship.safety = 0;
    wait_in_the_beam();
    CHECK(range.hits_taken() == (shaded ? 0 : 1));
    if (shaded) {
        range.run(1);
        CHECK(range.rock(rock).heat.damage == 20);
    }
}

TEST_CASE("The leviathan swallows a rock and spits it at the ship") {
    BossRange range{"leviathan"};
    range.run_until([&] { return range.boss().warning > 60; });
    const Body head = range.boss().body;
    const EntityId rock = range.add_rock(range.offset_of(head) + direction(head.angle) * 90.0f);
    range.run(2);
    CHECK(!range.has(rock));
    range.run_until([&] { return range.boss().warning == 0; });
    REQUIRE(range.world.rocks.size() == 1);
    CHECK(range.world.rocks[0].thrown_by_enemy());
    CHECK(range.world.rocks[0].worthless);
}

TEST_CASE("A heavy hit chokes the leviathan only in its open mouth") {
    const auto [open, side, damage] =
        GENERATE(table<bool, float, float>({{true, 1, 30}, {true, -1, 10}, {false, 1, 10}}));
    BossRange range{"leviathan"};
    range.run_until([&, wanted = open ? 1.0f : 0.0f] { return range.boss().opening == wanted; });
    range.hit(range.boss(), 10, true, direction(range.boss().body.angle) * (30 * side));
    CHECK(range.damage_to(range.boss_id) == damage);
    CHECK((range.boss().stunned > 0) == (damage == 30));
}

TEST_CASE("The centaur shoots a comet, unless a heavy hit spoils the shot as it draws") {
    const bool spoiled = GENERATE(false, true);
    BossRange range{"centaur"};
    range.run_until([&] { return range.boss().warning > 10; });
    const Rock* const nocked = held_rock(range.world, range.boss_id);
    REQUIRE(nocked != nullptr);
    const EntityId arrow = nocked->id;
    range.hit(range.boss(), spoiled ? 10 : 5, true);
    range.run(range.boss().warning + 1);
    CHECK(range.rock(arrow).kind == RockKind::comet);
    CHECK(range.rock(arrow).loose() == spoiled);
    CHECK(range.rock(arrow).thrown_by_enemy() == !spoiled);
}

TEST_CASE("In its last phase the centaur loses its bow, and charges") {
    BossRange range{"centaur"};
    range.hit(range.boss(), 0.7f * range.boss().full_hull);
    range.run(5);
    CHECK(range.count_of("centaur_bow") + range.count_of("centaur_bow_tip") == 0);
    CHECK(warning_of(range.world, range.boss()) == Warning::charge);
    range.run_until([&] { return range.boss().busy > 0; });
}

} // namespace kw::crossing
