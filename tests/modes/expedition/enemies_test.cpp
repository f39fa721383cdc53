#include "modes/expedition/cave.hpp"

namespace kw::expedition {

using namespace kw::test;

TEST_CASE("Each attacker has its hull, warns, and then does its damage") {
    using enum EnemyKind;
    const auto [kind, hull, damage] = GENERATE(table<EnemyKind, float, float>({{gunner, 80, 15},
                                                                               {skirmisher, 85, 25},
                                                                               {mine, 100, 40},
                                                                               {sniper, 75, 50},
                                                                               {lobber, 70, 40},
                                                                               {launcher, 60, 40},
                                                                               {turret, 450, 50},
                                                                               {bulwark, 600, 25}}));
    Cave cave;
    CHECK(cave.enemy(cave.add(kind, {200, 0})).hull == hull);
    REQUIRE(cave.run_until(event_kind::enemy_warning) > 0);
    CHECK(cave.run_until(event_kind::ship_hurt) >= 48);
    CHECK(cave.world.ship.hull == 200 - damage);
    CHECK(cave.world.last_hurt_by == kind);
}

TEST_CASE("Enemies find their way round cover; a lobber throws over it, and a turret cannot") {
    using enum EnemyKind;
    const EnemyKind kind = GENERATE(gunner, skirmisher, mine, sniper, lobber, launcher, turret, bulwark);
    Cave cave;
    cave.set_tiles({3, kind == lobber ? -11 : -6}, {4, kind == lobber ? 11 : 6}, false);
    cave.add(kind, {260, 0});
    CHECK((cave.run_until(event_kind::ship_hurt, 4800) > 0) == (kind != turret));
}

TEST_CASE("A mender repairs allies but not menders, and a booster hurries them") {
    Cave cave;
    const EntityId dummy = cave.add_dummy({300, 50});
    const EntityId other = cave.add(EnemyKind::mender, {300, -50});
    cave.add(EnemyKind::mender, {340, 0});
    cave.enemy(dummy).hull = cave.enemy(other).hull = 10;
    cave.run(60);
    CHECK(cave.enemy(dummy).hull == 10 + 2 * 14);
    CHECK(cave.enemy(other).hull == 10);

    const EntityId mine = cave.add(EnemyKind::mine, {-400, 200});
    cave.add(EnemyKind::booster, {-350, 280});
    cave.run(140);
    CHECK(glm::length(cave.enemy(mine).body.velocity) == about(185 * 1.5, 5));
}

TEST_CASE("A rocket can be shot down, and a sniper's beam dies with it") {
    Cave cave{"expedition.launcher_speed=10", "expedition.launcher_rest=30"};
    cave.add(EnemyKind::launcher, {400, 0});
    cave.run_until(event_kind::enemy_fire);
    cave.run(30);
    cave.run(1, tapped(Action::fire));
    cave.run(400);
    const EntityId sniper = cave.add(EnemyKind::sniper, {0, 300});
    cave.run_until(event_kind::enemy_warning);
    cave.enemy(sniper).hull = 0;
    cave.run(300);
    CHECK(cave.world.ship.hull == 200);
}

TEST_CASE("An enemy is marked for a second, and never appears on the ship") {
    Cave cave;
    Events events;
    mark_enemy(cave.world, EnemyKind::gunner, cave.at({200, 0}), events);
    CHECK(cave.run_until(event_kind::enemy_arrive) == 120);
    mark_enemy(cave.world, EnemyKind::turret, cave.at({}), events);
    const EntityId late = cave.world.last_id;
    CHECK(cave.run_until(event_kind::enemy_arrive) == 240);
    CHECK(glm::distance(cave.enemy(late).body.position, cave.at({})) >= 220);
}

TEST_CASE("The core is hurt only in its openings, a fifth in each phase") {
    Cave cave{"expedition.hull=100000"};
    cave.world.sector.chambers[0].type = ChamberType::core;
    cave.world.ship.body.position = cave.at({-250, 0});
    const EntityId core = cave.add(EnemyKind::core, {});
    Events events;
    for (int phase = 0; phase < 5; ++phase) {
        strike(cave.world, core, 1e6f, {}, events);
        CHECK(cave.damage_to(core) == about(1200 * phase, 0.1));
        REQUIRE(cave.run_until(event_kind::core_exposed) > 0);
        CHECK(cave.run_until(event_kind::core_shielded) == 601);
        REQUIRE(cave.run_until(event_kind::core_exposed) > 0);
        CHECK_FALSE(cave.world.over());
        strike(cave.world, core, 1e6f, {}, events);
        cave.run(1);
    }
    CHECK(cave.world.won);
}

namespace {

/// Whether some way of flying, with no dash, parry or shot, lasts this long unhurt.
// NOLINTNEXTLINE(misc-no-recursion): it backtracks, as deep as there are moves.
bool can_last(const World& world, int moves, int& tries) {
    if (moves == 0) {
        return true;
    }
    for (int way = 0; way < 9 && tries-- > 0; ++way) {
        const auto next = std::make_unique<World>(world);
        Commands commands{};
        const Vec2 stick = way == 0 ? Vec2{} : direction(pi / 4 * static_cast<float>(way));
        commands[0].stick_x = quantise_stick(stick.x);
        commands[0].stick_y = quantise_stick(stick.y);
        Events events;
        for (int tick = 0; tick < 30; ++tick) {
            events.clear();
            expedition::step(*next, commands, events);
        }
        if (next->ship.hull == world.ship.hull && can_last(*next, moves - 1, tries)) {
            return true;
        }
    }
    return false;
}

} // namespace

TEST_CASE("Each of the core's own attacks hits a ship that keeps still, and can be avoided by flying alone") {
    Cave cave;
    cave.world.core.phase = GENERATE(1, 2, 3, 4);
    cave.world.ship.body.position = cave.at({-130, 40});
    cave.add(EnemyKind::core, {});
    int tries = 5000;
    CHECK(can_last(cave.world, 4 * 13, tries));
    CHECK(cave.run_until(event_kind::ship_hurt, 13 * 120) > 0);
}

TEST_CASE("There is a path to a ship that is tucked against the corner of a solid tile") {
    Cave cave;
    cave.set_tiles({3, -6}, {4, 6}, false);
    CHECK(Paths(cave.world.dug, cave.world.chamber(), cave.heart + Cell{4, 6}).reaches(cave.heart));
}

} // namespace kw::expedition
