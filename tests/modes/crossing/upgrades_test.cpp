// Each upgrade and each pair does what its card says, against the same scene without it.
#include "modes/crossing/claims.hpp"

namespace kw::crossing {
namespace {

double shots_after_a_hit(FiringRange& range) {
    range.add_dummy({100, 0});
    range.shoot(15);
    return as_number(range.world.shots.size());
}

double links_from_shots(FiringRange& range, int shots) {
    for (int shot = 0; shot < shots; ++shot) {
        range.world.rocks.clear();
        range.world.ore.clear();
        range.add_rock({100, 0}, small_rock);
        range.shoot(20);
    }
    return as_number(range.count(event_kind::chain_link));
}

EntityId charge_at_a_rock(FiringRange& range) {
    const EntityId rock = range.add_rock({120, 0}, small_rock);
    range.ship.body.velocity = {300, 0};
    range.run(50);
    return rock;
}

Claims gun_claims() {
    return {
        {"spread", {shots_fired, 1, 2}},
        {"pierce", {shot_damage({{150, 0}, {300, 0}}), 0, 1}},
        {"fork", {shots_after_a_hit, 0, 2}},
        {"ricochet", {shot_damage({{150, 0}, {150, 200}}), 0, 1}},
        {"homing", {shot_damage({{300, 50}}), 0, 1}},
        {"lightning", {shot_damage({{150, 0}, {150, 90}}), 0, 0.5}},
        {"rear_gun", {shot_damage({{-60, 0}}), 0, 1.6}},
        {"lance", {shot_damage({{150, 0}, {300, 0}}), 0, 10}},
        {"flak", {shot_damage({{450, 50}}), 0, 1}},
        {"broadside", {shot_damage({{0, -150}}), 0, 0.8}},
        {"kindling",
         {[](FiringRange& range) { return std::round(links_from_shots(range, 400) / 100) * 25; }, 0, 25}},
        {"rapid",
         {[](FiringRange& range) {
              range.hold(359, {Action::fire});
              return as_number(range.count(event_kind::fire));
          },
          20, 27}},
        {"heavy", {shot_damage({{150, 0}}), 1, 1.7}},
        {"long_barrel", {shot_damage({{560, 0}}), 0, 1}},
    };
}

Claims tractor_claims() {
    return {
        {"orbit",
         {[](FiringRange& range) {
              range.add_rock({-100, 0});
              range.add_rock({0, 120});
              range.throw_one(1);
              return as_number(range.count(event_kind::thrown));
          },
          1, 2}},
        {"boomerang",
         {[](FiringRange& range) {
              range.throw_one(1, medium_rock);
              range.run(110);
              range.hold(150, {Action::grab});
              return as_number(range.count(event_kind::caught));
          },
          1, 2}},
        {"warhead", {throw_damage({{300, 0}, {285, 62}}), 0, 5}},
        {"backhand",
         {[](FiringRange& range) {
              const EntityId dummy = range.add_dummy({300, 0});
              range.shoot_at_ship({200, 0});
              range.hold(150, {Action::grab});
              return static_cast<double>(range.damage_to(dummy)) - as_number(range.hits_taken());
          },
          -1, 3}},
        {"grapple",
         {[](FiringRange& range) {
              range.add_enemy("saucer", {0, 120});
              range.hold(30, {Action::grab});
              range.run(1);
              return as_number(range.count(event_kind::thrown)) - as_number(range.world.enemies.size());
          },
          -1, 1}},
        {"magnet",
         {[](FiringRange& range) {
              range.world.ore.add({{range.at({0, 62 + 105})}, 600});
              range.run(200);
              return range.world.ore_held;
          },
          0, 1}},
        {"guidance", {throw_damage({{400, 62}}), 0, 10}},
        {"splinter",
         {[](FiringRange& range) {
              range.add_rock({300, 0}, small_rock);
              range.throw_one(52);
              return as_number(range.world.shots.size());
          },
          0, 6}},
        {"forge",
         {[](FiringRange& range) {
              for (int second = 0; second < 7; ++second) {
                  range.world.rocks.clear();
                  range.hold(120, {Action::grab});
              }
              return as_number(range.count(event_kind::caught));
          },
          0, 3}},
        {"wind_up", {throw_damage({{300, 0}}, 120), 10, 20}},
        {"temper",
         {[](FiringRange& range) {
              range.add_rock({220, 0}, small_rock);
              return throw_damage({{400, 0}})(range);
          },
          5, 5 + 10}}, // A chip of the rock in the way gets there too.
        {"long_reach",
         {[](FiringRange& range) {
              range.add_rock({0, 220});
              range.hold(1, {Action::grab});
              return as_number(range.count(event_kind::caught));
          },
          0, 1}},
        {"sling",
         {[](FiringRange& range) {
              return throw_damage({{300, 0}})(range) +
                     static_cast<double>(range.all(event_kind::thrown).at(0).velocity.x);
          },
          610, 610 * 1.3}},
        {"embers",
         {[](FiringRange& range) {
              range.add_rock({300, 0});
              range.pick_up();
              while (range.count(event_kind::chain_link) == 0) {
                  range.run(1);
              }
              return range.world.rocks[0].heat.left;
          },
          std::floor(120 * 0.94), std::floor(120 * 0.94 * 1.35)}},
    };
}

Claims hull_claims() {
    return {
        {"wake",
         {[](FiringRange& range) {
              const EntityId behind = range.add_rock({-70, 0}, small_rock);
              range.hold(120, {Action::thrust});
              return range.has(behind) ? 0 : 1;
          },
          0, 1}},
        {"prow",
         {[](FiringRange& range) {
              const EntityId rock = charge_at_a_rock(range);
              CHECK_FALSE(range.has(rock));
              return as_number(range.hits_taken());
          },
          1, 0}},
        {"drone",
         {[](FiringRange& range) {
              const EntityId dummy = range.add_dummy({0, 200});
              range.run(60);
              return range.damage_to(dummy);
          },
          0, 1}},
        {"burst",
         {[](FiringRange& range) {
              const EntityId dummy = range.add_dummy({0, 140});
              range.shoot_at_ship({40, 0});
              range.run(30);
              return range.damage_to(dummy);
          },
          0, 10}},
        {"mines",
         {[](FiringRange& range) {
              range.add_rock({-30, 100}, small_rock, RockKind::stone, {0, -100});
              range.run(110);
              return as_number(range.count(event_kind::blast) + 10 * range.hits_taken());
          },
          0, 1}},
        {"blink", {hits_until_lost, 2, 3}},
        {"plating", {hits_until_lost, 2, 3}},
        {"smelter",
         {[](FiringRange& range) { return ticks_to_recharge(range, 2); }, 960,
          960 - 2 * 120 * figure("smelter")}},
        {"keel",
         {[](FiringRange& range) {
              range.world.multiplier = 8;
              range.shoot_at_ship({40, 0});
              range.run(30);
              return range.world.multiplier;
          },
          4, 6}},
        {"spare", {[](FiringRange& range) { return range.world.lives; }, 3, 4}},
        {"capacitor",
         {[](FiringRange& range) { return ticks_to_recharge(range, 0); }, 960,
          std::ceil(960 / (1 + figure("capacitor") / 100))}},
        {"thrusters",
         {[](FiringRange& range) {
              range.hold(1, {Action::right, Action::thrust});
              return range.ship.body.spin * glm::length(range.ship.body.velocity);
          },
          4.1 * 400 / 120 * std::pow(0.45, 1 / 120.0),
          1.2 * 1.2 * 4.1 * 400 / 120 * std::pow(0.45, 1 / 120.0)}},
    };
}

Claims pair_claims() {
    return {
        {"hornets", {shots_after_a_hit, 2, 4}},
        {"skewer", {[](FiringRange& range) { return links_from_shots(range, 1); }, 0, 1}},
        {"thunderstone", {throw_damage({{300, 0}, {285, 90}}), 0, 5}},
        {"cluster",
         {[](FiringRange& range) {
              range.add_rock({300, 0}, small_rock);
              range.throw_one(120);
              return as_number(range.count(event_kind::blast));
          },
          1, 7}},
        {"falcon", {throw_damage({{120, 250}}), 0, 10}},
        {"foundry",
         {[](FiringRange& range) {
              range.hold(5, {Action::grab});
              return as_number(static_cast<std::size_t>(
                  std::ranges::count(range.world.rocks, RockKind::iron, &Rock::kind)));
          },
          0, 1}},
        {"meteor",
         {[](FiringRange& range) {
              const EntityId dummy = range.add_dummy({110, 110});
              charge_at_a_rock(range);
              return range.damage_to(dummy);
          },
          0, 10}},
        {"squadron",
         {[](FiringRange& range) {
              range.add_dummy({0, 200});
              range.run(1);
              return as_number(range.world.shots.size());
          },
          1, 2}},
        {"nova", {hits_until_lost, 3, 4}},
        {"bloodhounds",
         {[](FiringRange& range) {
              const EntityId dummy = range.add_dummy({-60, 200});
              range.run(300);
              return range.damage_to(dummy);
          },
          0, 6}},
    };
}

} // namespace

TEST_CASE("Each of Crossing's upgrades does what its card says") {
    const Rules rules = stock_rules();
    const UpgradeType& type =
        rules.content->upgrades.at(GENERATE_COPY(range<std::size_t>(0, rules.content->upgrades.size())));
    const std::string_view upgrade = type.name;
    INFO(upgrade);
    if (type.keystone > 0) {
        return; // keystones_test.cpp has these.
    }
    constexpr EnumArray<Family, Claims (*)()> older{{gun_claims, tractor_claims, hull_claims}};
    Claims claims = older[type.family]();
    claims.merge(rules_2_upgrade_claims());
    const Claim claim = claims.at(upgrade);
    CHECK(measured(claim, {}) == about(claim.without, 0.01));
    CHECK(measured(claim, {upgrade}) == about(claim.with, 0.01));
}

TEST_CASE("Each named pair does more than the better of its halves") {
    const Rules rules = stock_rules();
    const PairType& pair =
        rules.content->pairs.at(GENERATE_COPY(range<std::size_t>(0, rules.content->pairs.size())));
    const std::string_view first = rules.content->upgrades[pair.halves[0]].name;
    const std::string_view second = rules.content->upgrades[pair.halves[1]].name;
    INFO(pair.name);
    Claims claims = pair_claims();
    claims.merge(rules_2_pair_claims());
    const Claim claim = claims.at(pair.name);
    CHECK(std::max(measured(claim, {first}), measured(claim, {second})) == about(claim.without, 0.01));
    CHECK(measured(claim, {first, second}) == about(claim.with, 0.01));
}

TEST_CASE("Shrapnel and backblast also hit harder, and a halo's shots stop hostile ones") {
    CHECK(measured({shot_damage({{150, 0}}), 0, 0}, {"shrapnel"}) == about(1.15, 0.01));
    CHECK(measured({throw_damage({{300, 0}}), 0, 0}, {"backblast"}) == about(12, 0.01));
    const Claim stops = rules_2_upgrade_claims().at("interceptor");
    CHECK(measured(stops, {"halo"}) == about(stops.with, 0.01));
}

TEST_CASE("A second copy adds its strength again") {
    CHECK(measured({shots_fired, 0, 0}, {"spread", "spread", "spread"}) == 4);
    CHECK(measured(gun_claims().at("heavy"), {"heavy", "heavy"}) == about(2.4, 0.01));
}

TEST_CASE("Two ships with every copy of every upgrade fill their pools, and the game goes on") {
    FiringRange range{{}, 2};
    World& world = range.world;
    world.rules.gun.interval = 3;
    for (Ship& ship : world.ships) {
        for (Deck deck = deck_for(world, ship); !deck.empty(); deck = deck_for(world, ship)) {
            install(world, ship, deck[0]);
        }
    }
    const auto events = std::make_unique<Events>();
    begin_wave(world, 19, *events);
    bool filled = false;
    while (world.wave.phase == Phase::fighting && !world.over()) {
        Commands commands{autopilot(world, 0), autopilot(world, 1)};
        commands[0].held.add(Action::fire);
        commands[1].held.add(Action::fire);
        events->clear();
        step(world, commands, *events);
        filled |= world.shots.size() > decltype(world.shots)::capacity - 16;
        REQUIRE_FALSE(events->full());
    }
    CHECK(filled);
    CHECK(world.wave.phase == Phase::cleared);
}

} // namespace kw::crossing
