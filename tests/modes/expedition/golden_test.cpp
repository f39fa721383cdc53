#include "modes/expedition/cave.hpp"
#include "modes/expedition/view/draw.hpp"
#include "support/pictures.hpp"

namespace kw::expedition {

using namespace kw::test;

namespace {

void check_cave(Offscreen& offscreen, const std::string& name, const World& world) {
    Presentation presentation{find_mode("expedition").look(stock_tuning()), space.field,
                              space.ticks_per_second, true};
    present(world, {}, presentation);
    Frame frame;
    draw(world, {presentation.effects}, frame);
    offscreen.check_golden("expedition-" + name, frame);
}

} // namespace

TEST_CASE("Expedition's enemies, guns and core look as they did", "[gl][golden]") {
    Offscreen offscreen;
    Cave zoo{"expedition.hull=1000"};
    for (int kind = 0; kind < 10; ++kind) {
        zoo.add(static_cast<EnemyKind>(kind),
                direction(tau * static_cast<float>(kind) / 10) * Vec2{380, 290});
    }
    zoo.run(100);
    check_cave(offscreen, "enemies", zoo.world);

    Cave range;
    for (const GunKind gun : every<GunKind>()) {
        const Vec2 place = range.at({-300, 80 * static_cast<float>(gun) - 280});
        fire_round(range.world, range.world.rules.guns[gun].volley, {place});
        range.world.offers.add({.position = place, .chamber = 1, .ware = Ware::gun, .gun = gun});
    }
    range.run(24);
    check_cave(offscreen, "guns", range.world);

    for (int phase = 0; phase < core_phases; ++phase) {
        Cave cave{"expedition.hull=1000"};
        cave.world.core.phase = phase;
        cave.world.ship.body.position = cave.at({-250, 70});
        cave.add(EnemyKind::core, {});
        cave.run(phase == 1 ? 420 : 450);
        check_cave(offscreen, fmt::format("core-{}", phase + 1), cave.world);
    }
}

TEST_CASE("Expedition's cache and map look as they did", "[gl][golden]") {
    Offscreen offscreen;
    Run run{stock_setup("expedition", 1)};
    run.start_presenting(run.setup().mode->look(stock_tuning()));
    while (!run.stopped() && !run.autopilot()[0].pressed.has(Action::take)) {
        run.step(run.autopilot());
        run.present();
    }
    HudState hud;
    hud.controls[Action::take] = "E";
    Frame frame;
    for (const bool map_open : {false, true}) {
        hud.map_open = map_open;
        run.draw(frame, 1, hud);
        offscreen.check_golden(map_open ? "expedition-map" : "expedition-cache", frame);
    }
}

} // namespace kw::expedition
