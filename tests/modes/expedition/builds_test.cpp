// Each upgrade of the second rules does what its card says, against the same scene without it.
#include "modes/expedition/cave.hpp"

#include <functional>

namespace kw::expedition {

using namespace kw::test;

namespace {

using Scene = std::function<double(Cave&)>;

double played(const Scene& scene, GunKind gun, std::initializer_list<UpgradeKind> upgrades) {
    Cave cave{{"expedition.turret_hull=10000", "expedition.drop_chance=0"}, 2};
    cave.world.ship.guns = {gun};
    for (const UpgradeKind upgrade : upgrades) {
        give_upgrade(cave.world, upgrade);
    }
    return scene(cave);
}

void pull(Cave& cave, int ticks = 130) {
    cave.run(1, tapped(Action::fire));
    cave.run(ticks);
}

/// The damage to a dummy at the last of these places, from whatever is done.
Scene damage_at(
    const std::vector<Vec2>& places, const std::function<void(Cave&)>& act = [](Cave& cave) { pull(cave); }) {
    return [=](Cave& cave) {
        EntityId last = 0;
        for (const Vec2 place : places) {
            last = cave.add_dummy(place);
        }
        act(cave);
        return cave.damage_to(last);
    };
}

Scene count_of_events(EventKind kind, const std::function<void(Cave&)>& act) {
    return [=](Cave& cave) {
        act(cave);
        return cave.seen[kind];
    };
}

void shoot_at_ship(Cave& cave, float from = 60) {
    fire_round(cave.world, {.ammo = {.damage = 10, .speed = 300}},
               {cave.at({from, 0}), pi, EnemyKind::gunner});
}

void parry_a_shot(Cave& cave) {
    shoot_at_ship(cave);
    cave.run(1, tapped(Action::parry));
}

void kill(Cave& cave, Vec2 place = {150, 0}) {
    cave.enemy(cave.add(EnemyKind::bulwark, place)).hull = 0;
    cave.run(240);
}

/// A scene in which an upgrade of the gun gives more than its absence does, whatever the gun.
std::optional<Scene> gun_scene(UpgradeKind upgrade) {
    using enum UpgradeKind;
    switch (upgrade) {
    case fork:
        return damage_at({{100, 0}, {230, 91}});
    case pierce:
        return damage_at({{60, 0}, {200, 0}});
    case lightning:
        return damage_at({{100, 0}, {100, 170}});
    case splash:
        return damage_at({{100, 0}, {130, 112}});
    case burn:
    case point_blank:
    case twin:
    case hot_rounds:
        return damage_at({{100, 0}});
    case marksman:
        return damage_at({{350, 0}});
    case tail_gun:
        return damage_at({{-100, 0}});
    case homing:
        return [](Cave& cave) {
            cave.add_dummy({330, 240});
            pull(cave, 8);
            return angle_of(cave.world.shots[0].body.velocity);
        };
    case rebound:
        return [](Cave& cave) {
            cave.world.ship.body.position = cave.at({400, 0});
            pull(cave, 24);
            return static_cast<double>(std::ranges::count_if(
                cave.world.shots, [](const Projectile& shot) { return shot.body.velocity.x < 0; }));
        };
    case hammer:
    case overdrive:
        return damage_at({{60, 0}}, [](Cave& cave) { cave.run(400, holding({Action::fire})); });
    case last_stand:
        return damage_at({{100, 0}}, [](Cave& cave) {
            cave.world.ship.hull = 90;
            pull(cave);
        });
    case reaper:
        return count_of_events(event_kind::enemy_down, [](Cave& cave) {
            cave.enemy(cave.add_dummy({100, 0})).hull = 1490;
            pull(cave);
        });
    case freeze:
    case shove:
        return [](Cave& cave) {
            const EntityId id = cave.add(EnemyKind::bulwark, {300, 0});
            cave.enemy(id).timer = 1e9f;
            pull(cave, 150);
            return cave.enemy(id).body.position.x;
        };
    case interceptor:
        return [](Cave& cave) {
            shoot_at_ship(cave, 60);
            pull(cave);
            return cave.world.ship.hull;
        };
    default:
        return std::nullopt;
    }
}

struct Claim {
    UpgradeKind upgrade;
    Scene scene;
    double without;
    double with;
};

Scene hull_after(const std::function<void(Cave&)>& act) {
    return [=](Cave& cave) {
        cave.world.ship.hull = 100;
        act(cave);
        return cave.world.ship.hull;
    };
}

void be_shot(Cave& cave) {
    shoot_at_ship(cave);
    cave.run(30);
}

void dash_away(Cave& cave) {
    cave.world.ship.body.angle = pi;
    cave.run(1, tapped(Action::dash));
}

std::vector<Claim> ship_claims() {
    using enum UpgradeKind;
    return {
        {drone, damage_at({{0, 200}}, [](Cave& cave) { cave.run(100); }), 0, 26},
        {mines,
         damage_at({{0, 60}},
                   [](Cave& cave) {
                       dash_away(cave);
                       cave.run(10);
                   }),
         0, 150},
        {shockwave, damage_at({{-150, 0}}, parry_a_shot), 0, 90},
        {thorns, damage_at({{-150, 0}}, be_shot), 0, 160},
        {wasps, damage_at({{0, 150}}, [](Cave& cave) { kill(cave); }), 0, 26},
        {blades,
         [](Cave& cave) {
             return std::min(26.0, damage_at({{0, 90}}, [](Cave& same) { same.run(200); })(cave));
         },
         0, 26},
        {shield, hull_after(be_shot), 90, 100},
        {siphon, hull_after(parry_a_shot), 100, 103},
        {nanites, hull_after([](Cave& cave) {
             cave.world.enemies.clear();
             cave.run(1);
         }),
         100, 108},
        {riposte,
         [](Cave& cave) {
             cave.world.ship.dash_wait = 101;
             parry_a_shot(cave);
             return cave.world.ship.dash_wait;
         },
         100, 0},
        {coils,
         [](Cave& cave) {
             dash_away(cave);
             return cave.world.ship.dash_wait;
         },
         120, 84},
        {afterburner,
         [](Cave& cave) {
             dash_away(cave);
             pull(cave, 0);
             return cave.world.ship.reload;
         },
         0.22 * 120, 0.22 * 120 / 1.45},
        {dynamo,
         [](Cave& cave) {
             cave.world.ship.energy = 0;
             cave.run(120);
             return cave.world.ship.energy;
         },
         0, 7},
        {prospector,
         [](Cave& cave) {
             drop_scrap(cave.world, cave.at({}), 100);
             cave.run(60);
             return cave.world.ship.scrap;
         },
         100, 135},
        {haggler, [](Cave& cave) { return cave.world.price_of({.price = 100}); }, 100, 75},
    };
}

Scene pair_scene(Pair pair) {
    switch (pair) {
    case Pair::thermal_shock:
        return damage_at({{100, 0}}, [](Cave& cave) { cave.run(100, holding({Action::fire})); });
    case Pair::wildfire:
        return damage_at({{150, 90}}, [](Cave& cave) { kill(cave); });
    case Pair::storm:
        return count_of_events(event_kind::lightning, [](Cave& cave) {
            damage_at({{100, 0}, {230, 91}})(cave);
        });
    case Pair::pinball:
        return [](Cave& cave) {
            pull(cave, 100);
            return cave.world.shots.empty() ? 0 : cave.world.shots[0].ammo.damage;
        };
    case Pair::wingmen:
        return count_of_events(event_kind::splash, [](Cave& cave) {
            cave.add_dummy({0, 200});
            cave.run(100);
        });
    case Pair::cold_snap:
        return [](Cave& cave) {
            const EntityId id = cave.add_dummy({-300, 0});
            parry_a_shot(cave);
            return cave.enemy(id).frozen;
        };
    case Pair::minefield:
        return [](Cave& cave) {
            dash_away(cave);
            cave.run(20);
            return static_cast<double>(cave.world.shots.size());
        };
    default:
        return damage_at({{0, 150}}, [](Cave& cave) { kill(cave); });
    }
}

} // namespace

TEST_CASE("Each upgrade of Expedition's gun works with every gun") {
    const Rules rules = read_rules(stock_tuning(), 2);
    for (const UpgradeKind upgrade : every<UpgradeKind>()) {
        const std::optional<Scene> scene = gun_scene(upgrade);
        for (const GunKind gun : every<GunKind>()) {
            INFO(rules.upgrades[upgrade].name << " with " << rules.guns[gun].name);
            const bool does_so_anyway = upgrade == UpgradeKind::pierce
                                            ? gun == GunKind::rail
                                            : upgrade == UpgradeKind::rebound && gun == GunKind::ricochet;
            if (scene && !does_so_anyway) {
                CHECK(played(*scene, gun, {upgrade}) > played(*scene, gun, {}));
            }
        }
    }
}

TEST_CASE("A hit gains just what each card says") {
    using enum UpgradeKind;
    const auto [upgrade, damage] = GENERATE(table<UpgradeKind, double>({{fork, 12},
                                                                        {pierce, 30},
                                                                        {lightning, 12},
                                                                        {splash, 10.5},
                                                                        {point_blank, 43.5},
                                                                        {marksman, 45},
                                                                        {twin, 42},
                                                                        {last_stand, 48}}));
    CHECK(played(gun_scene(upgrade).value(), GunKind::pulse, {upgrade}) == about(damage, 0.01));
    CHECK(played(damage_at({{100, 0}}, [](Cave& cave) { pull(cave, 300); }), GunKind::pulse, {burn, burn}) ==
          about(30 * 1.7, 0.01));
}

TEST_CASE("Each of Expedition's other upgrades does what its card says") {
    const Rules rules = read_rules(stock_tuning(), 2);
    const std::vector<Claim> claims = ship_claims();
    for (const Claim& claim : claims) {
        INFO(rules.upgrades[claim.upgrade].name);
        CHECK(played(claim.scene, GunKind::pulse, {}) == about(claim.without, 0.01));
        CHECK(played(claim.scene, GunKind::pulse, {claim.upgrade}) == about(claim.with, 0.01));
    }
    for (const UpgradeKind upgrade : every<UpgradeKind>()) {
        CHECK((upgrade <= UpgradeKind::dampers || gun_scene(upgrade) ||
               std::ranges::count(claims, upgrade, &Claim::upgrade) == 1));
    }
}

TEST_CASE("Each of Expedition's pairs does more than either half") {
    for (const Pair pair : every<Pair>()) {
        const PairRow& row = pair_rows[pair];
        INFO(row.title);
        const auto with = [&](std::initializer_list<UpgradeKind> upgrades) {
            return played(pair_scene(pair), GunKind::pulse, upgrades);
        };
        CHECK(with({row.first, row.second}) > std::max(with({row.first}), with({row.second})));
    }
}

TEST_CASE("A shop sells for scrap, keeps the rest of its stock, and charges more for each reroll") {
    Cave cave{{"expedition.first_sector=1"}, 2};
    World& world = cave.world;
    world.sector.chambers[0].type = ChamberType::shop;
    lay_out_offers(world);
    const auto buy = [&](Ware ware) {
        world.ship.body.position = std::ranges::find(world.offers, ware, &Offer::ware)->position;
        cave.run(1, tapped(Action::take));
    };
    world.ship.scrap = 59;
    buy(Ware::gun);
    CHECK(cave.seen[event_kind::too_dear] == 1);
    CHECK(world.offers.size() == 5);
    world.ship.scrap = 200;
    buy(Ware::gun);
    CHECK(world.ship.guns.size() == 2);
    CHECK(world.offers.size() == 4);
    buy(Ware::reroll);
    buy(Ware::reroll);
    CHECK(world.offers.size() == 5);
    CHECK(world.ship.scrap == 200 - 60 - 15 - 30);
}

TEST_CASE("A full ship is sold no upgrade, and its gun fires however many extra shots are about") {
    Cave cave{{"expedition.head_start=23"}, 2};
    World& world = cave.world;
    world.sector.chambers[0].type = ChamberType::shop;
    lay_out_offers(world);
    REQUIRE(std::ranges::count(world.offers, Ware::upgrade, &Offer::ware) == 2);
    give_upgrade(world, UpgradeKind::twin);
    CHECK(std::ranges::count(world.offers, Ware::upgrade, &Offer::ware) == 0);

    world.ship.guns = {GunKind::seeker};
    world.ship.stats[Stat::twin] = 4;
    world.ship.stats[Stat::fire_rate] = 4;
    world.ship.stats[Stat::energy_use] = 0;
    world.ship.stats[Stat::rebound] = 4;
    for (int tick = 0; tick < 600; ++tick) {
        cave.run(1, holding({Action::fire}));
        REQUIRE_FALSE(world.shots.full());
    }
}

TEST_CASE("The three ships start differently, and each difficulty hurts by its share") {
    const auto [ship, hull, gun] = GENERATE(table<int, double, GunKind>(
        {{1, 280, GunKind::pulse}, {2, 210, GunKind::scatter}, {3, 364, GunKind::mortar}}));
    Cave cave{{fmt::format("expedition.ship={}", ship), fmt::format("expedition.difficulty={}", ship)}, 2};
    CHECK(cave.world.ship.guns[0] == gun);
    be_shot(cave);
    CHECK(cave.world.ship.hull ==
          about(hull - std::array{5, 10, 13}.at(static_cast<std::size_t>(ship - 1)), 0.01));
}

} // namespace kw::expedition
