#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

void remove_what_is_gone(World& world) {
    world.rocks.remove_if([](const Rock& rock) { return rock.gone; });
    world.enemies.remove_if([](const Enemy& enemy) { return enemy.hull <= 0; });
    world.shots.remove_if([](const Shot& shot) { return shot.life <= 0; });
    world.hostile_shots.remove_if([](const Shot& shot) { return shot.life <= 0; });
    world.lasers.remove_if([](const Laser& laser) { return laser.life <= 0; });
}

} // namespace

World empty_world(const Rules& rules, std::uint64_t seed, std::size_t players) {
    // Ships have the first ids. A game for one leaves the second unused, as its hash always has.
    World world{
        {.seed = seed, .rng = Rng{seed}, .last_id = static_cast<EntityId>(std::max<std::size_t>(2, players))},
        rules};
    world.lives = players == 1 ? rules.whole<"lives">() : rules.whole<"shared_lives">();
    for (std::size_t player = 0; player < players; ++player) {
        const float aside = 110 * (static_cast<float>(player) - static_cast<float>(players - 1) / 2);
        world.ships.add({.player = static_cast<std::uint8_t>(player),
                         .body = {.position = space.field.centre() + Vec2{aside, 40}, .angle = pointing_up}});
        give_starting_build(world, world.ships[player]);
    }
    return world;
}

void move_field(World& world, const Commands& commands, Events& events) {
    move_fixtures(world);
    fly_ships(world, commands, events);
    move_enemies(world, events);
    run_ailments(world, events);
    move_rocks(world, events);
    move_shots(world, events);
    collide(world, events);
    set_off_blasts(world, events);
    bounce_cold_rocks(world, events);
    gather_ore(world, events);
    remove_what_is_gone(world);
    end_chains(world, events);
}

World start(const Rules& rules, const Director& director, std::uint64_t seed, std::size_t players,
            Events& events) {
    World world = empty_world(rules, seed, players);
    world.director = &director;
    director.begin(world, events);
    return world;
}

void step(World& world, const Commands& commands, Events& events) {
    ++world.tick;
    ++world.wave.age;
    if (world.wave.shows_cards()) {
        world.director->choose(world, commands, events);
    } else {
        move_field(world, commands, events);
        world.director->direct(world, events);
    }
}

} // namespace kw::crossing
