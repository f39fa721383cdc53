#include "modes/crossing/range.hpp"
#include "support/byte_changer.hpp"

namespace kw::crossing {

TEST_CASE("Crossing's hash notices a change to any field") {
    FiringRange range;
    World& world = range.world;
    range.add_rock({200, 0});
    range.add_enemy("saucer", {0, 200});
    range.shoot(1);
    range.shoot_at_ship({100, 0});
    world.lasers.add({});
    world.blasts.add({});
    const FixtureType wall{};
    world.fixtures.add(new_fixture(wall));
    start_chain(world, 0);
    drop_ore(world, {}, {}, 1);
    range.ship.hand.cards = {Upgrade{2}, Upgrade{14}, Upgrade{28}};

    test::ByteChanger<State, World> changer{world};
    std::apply([&](const auto&... pools) { (changer.limit(pools), ...); },
               std::tie(world.ships, world.rocks, world.enemies, world.shots, world.hostile_shots,
                        world.lasers, world.blasts, world.chains, world.ore, world.fixtures));
    changer.skip(&world.fixtures[0].type, sizeof(void*)); // What it points to never changes.
    changer.limit(world.rocks[0].shape.outline, 16);
    changer.limit(range.ship.hand.cards, 3);
    changer.limit(range.ship.build, range.ship.build.size());
    changer.skip(&range.ship.powers, sizeof(Powers));      // They follow from the build.
    changer.skip(&world.wave.region, sizeof(std::size_t)); // These two follow from the wave's number.
    changer.skip(&world.wave.has_boss, sizeof(bool));
    changer.limit(world.wave.route, 2);
    changer.limit(world.shots[0].already_hit, 2);
    changer.limit(world.hostile_shots[0].already_hit, 2);
    // A view's bytes are a pointer, so those two are changed by hand.
    for (std::string_view* text : {&range.ship.stats.lost_to, &world.blasts[0].cause}) {
        changer.skip(text, sizeof(std::string_view));
        const std::uint64_t before = hash_of(world);
        *text = "rock";
        CHECK(hash_of(world) != before);
    }
    const auto [changes, missed] = changer.run();
    CHECK(changes > 700);
    CHECK(missed.empty());
}

} // namespace kw::crossing
