#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

World start(const Rules& rules, std::uint64_t seed, Events& events) {
    World world{.rules = rules,
                .seed = seed,
                .rng = Rng{seed},
                .ship = {.hull = rules.hull, .guns = {rules.first_gun}}};
    if (rules.first_upgrade) {
        give_upgrade(world, *rules.first_upgrade);
    }
    enter_sector(world, rules.first_sector, events);
    return world;
}

void step(World& world, const Commands& commands, Events& events) {
    ++world.tick;
    const Command command = world.over() ? Command{} : commands[the_player];
    fly_ship(world, command, events);
    follow_ship(world, events);
    run_enemies(world, events);
    drift_boulders(world);
    gather_colliders(world);
    work_guns(world, command, events);
    parry(world, command, events);
    fly_shots(world, events);
    burn_lasers(world, events);
    clear_away_dead(world, events);
    advance_fight(world, events);
    gather_cells(world, events);
    take_offer(world, command, events);
}

void hash_into(Hasher& hasher, const Ship& ship) {
    hasher
        .add(ship.body, ship.steering, ship.hull, ship.energy, ship.stats[Stat::revival], ship.upgrades,
             ship.guns)
        .add(ship.firing, ship.salvo.rounds, ship.salvo.wait, ship.reload, ship.fire_pending, ship.safe)
        .add(ship.dash, ship.dash_wait, ship.parry, ship.parry_wait, ship.rammed);
}

void hash_into(Hasher& hasher, const Enemy& enemy) {
    hasher.add(enemy.id, enemy.kind, enemy.body, enemy.hull, enemy.stance, enemy.timer, enemy.salvo.rounds)
        .add(enemy.salvo.wait, enemy.circling, enemy.sees_ship, enemy.boosted, enemy.stung);
}

void hash_into(Hasher& hasher, const Projectile& shot) {
    hasher.add(shot.id, shot.body, shot.ammo.tracer, shot.ammo.damage, shot.ammo.bounces, shot.origin,
               shot.life, shot.age, shot.pierced);
}

void hash_into(Hasher& hasher, const Laser& laser) {
    hasher.add(laser.owner, laser.from, laser.angle, laser.spin, laser.warning, laser.burn, laser.tracking,
               laser.length);
}

void hash_into(Hasher& hasher, const Boulder& boulder) {
    hasher.add(boulder.rock, boulder.hull);
}

void hash_into(Hasher& hasher, const RepairCell& cell) {
    hasher.add(cell.id, cell.body);
}

void hash_into(Hasher& hasher, const Offer& offer) {
    hasher.add(offer.id, offer.position, offer.ware, offer.gun, offer.upgrade);
}

std::uint64_t hash_of(const World& world) {
    Hasher hasher;
    hasher.add(world.rng, world.tick, world.score, world.kills, world.won, world.last_hurt_by, world.last_id)
        .add(world.level, world.level_began, world.sector.grain, world.here)
        .add(world.fight.on, world.fight.budget, world.fight.waves, world.fight.flawless)
        .add(world.core.phase, world.core.shielded, world.core.clock)
        .add(world.ship, world.enemies, world.shots, world.hostile_shots, world.lasers, world.boulders,
             world.cells, world.offers);
    for (const bool visited : world.visited) {
        hasher.add(visited);
    }
    return hasher.value();
}

} // namespace kw::expedition
