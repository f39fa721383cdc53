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

World start(const Rules& rules, std::uint64_t seed, std::size_t players, Events& events) {
    World world;
    world.rules = rules;
    world.seed = seed;
    world.rng = Rng{seed};
    world.lives = players == 1 ? rules.run.lives : rules.run.shared_lives;
    for (std::size_t player = 0; player < players; ++player) {
        const float aside = 110 * (static_cast<float>(player) - static_cast<float>(players - 1) / 2);
        world.ships.add({.player = static_cast<std::uint8_t>(player),
                         .body = {.position = space.field.centre() + Vec2{aside, 40}, .angle = pointing_up}});
        world.ships[player].hand.rerolls = rules.run.rerolls;
        give_head_start(world, world.ships[player]);
    }
    begin_wave(world, rules.run.first_wave, events);
    return world;
}

void step(World& world, const Commands& commands, Events& events) {
    ++world.tick;
    ++world.wave.age;
    if (world.wave.shows_cards()) {
        choose(world, commands, events);
        return;
    }
    fly_ships(world, commands, events);
    move_enemies(world, events);
    move_rocks(world, events);
    move_shots(world, events);
    collide(world, events);
    set_off_blasts(world, events);
    bounce_cold_rocks(world, events);
    gather_ore(world, events);
    remove_what_is_gone(world);
    end_chains(world, events);
    run_wave(world, events);
}

} // namespace kw::crossing
