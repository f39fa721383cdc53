#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

void hash_into(Hasher& hasher, const Rock& it) {
    hasher.add(it.id, it.kind, it.size, it.body, it.shape.outline, it.shape.reach, it.spawn_warning, it.age,
               it.worthless, it.gone, it.holder, it.wear, it.returns, it.last_hit, it.harmless, it.fuse,
               it.lit_by, it.passing);
    const Heat& heat = it.heat;
    hasher.add(heat.left, heat.chain, heat.player, heat.thrown, heat.chip, heat.returning, heat.ploughs,
               heat.damage);
}

void hash_into(Hasher& hasher, const Enemy& it) {
    hasher.add(it.id, it.kind, it.body, it.hull, it.full_hull, it.spawn_warning, it.age, it.worthless,
               it.rest, it.warning, it.busy, it.aim, it.stunned, it.parent, it.slot, it.phase, it.sweep);
}

void hash_into(Hasher& hasher, const Shot& it) {
    hasher.add(it.id, it.body, it.life, it.age, it.player, it.source, it.already_hit);
    const Ammo& ammo = it.ammo;
    hasher.add(ammo.kind, ammo.damage, ammo.radius, ammo.pierces, ammo.ricochets, ammo.forks, ammo.arcs,
               ammo.homing, ammo.burst, ammo.kindling);
}

void hash_into(Hasher& hasher, const Laser& it) {
    hasher.add(it.owner, it.source, it.from, it.span, it.warning, it.life, it.age);
}

void hash_into(Hasher& hasher, const Blast& it) {
    const Hit& hit = it.hit;
    hasher.add(hit.player, hit.damage, hit.point, hit.direction, hit.chain, hit.ignores_armour);
    hasher.add(it.radius, it.delay, it.hurts_ships, it.cause);
}

void hash_into(Hasher& hasher, const Chain& it) {
    hasher.add(it.id, it.player, it.heat, it.links, it.points, it.place);
}

void hash_into(Hasher& hasher, const Ore& it) {
    hasher.add(it.body, it.life);
}

void hash_into(Hasher& hasher, const Ship& it) {
    hasher.add(it.player, it.body, it.trigger, it.alive, it.thrusting, it.reaching, it.safety, it.shields,
               it.charge, it.respawn, it.revival);
    for (const std::uint8_t copies : it.build) {
        hasher.add(copies);
    }
    const Cooldowns& cooldowns = it.cooldowns;
    hasher.add(cooldowns.tractor, cooldowns.lance, cooldowns.forge, cooldowns.prow, cooldowns.drone,
               cooldowns.mine, cooldowns.blink);
    const Hand& hand = it.hand;
    hasher.add(hand.cards, hand.cursor, hand.taken, hand.moved, hand.lean, hand.fire_rest, hand.fire_held,
               hand.grab_held, hand.rerolls, hand.age);
    const Stats& stats = it.stats;
    hasher.add(stats.points, stats.throws, stats.best_chain, stats.kills, stats.lost_to);
}

void hash_newer(Hasher& hasher, const Rock& it) {
    hasher.add(it.claw, it.lit, it.coasting, it.spare, it.guarded);
}

void hash_newer(Hasher& hasher, const Ship& it) {
    const Cooldowns& cooldowns = it.cooldowns;
    hasher.add(cooldowns.claw, cooldowns.tesla, cooldowns.pulse, cooldowns.salvo);
    const RigState& rig = it.rig;
    hasher.add(rig.course, rig.whirl, rig.swing, rig.wind, rig.rush, rig.leaps, rig.damage, rig.chain,
               rig.last_hit, rig.claw_open, rig.volleys, rig.firing);
    hash_newer(hasher, it.hand);
}

std::uint64_t hash_of(const World& world) {
    const State& state = world;
    const Wave& wave = state.wave;
    Hasher hasher;
    hasher
        .add(state.seed, state.rng, state.tick, state.last_id, state.score, state.multiplier, state.ore_held,
             state.lives, state.won, state.ended)
        .add(wave.number, wave.phase, wave.age, wave.variant, wave.groups_sent, wave.script_time,
             wave.supply_wait, wave.bonus)
        .add(state.ships, state.rocks, state.enemies, state.shots, state.hostile_shots, state.lasers,
             state.blasts, state.chains, state.ore);
    if (world.rules.hashes_newer_fields) {
        const auto add_all = [&](const auto& pool) {
            for (const auto& each : pool) {
                hash_newer(hasher, each);
            }
        };
        hash_newer(hasher, wave);
        add_all(state.ships);
        add_all(state.rocks);
        add_all(state.enemies);
        add_all(state.lasers);
        hasher.add(state.fixtures);
    }
    return hasher.value();
}

} // namespace kw::crossing
