#include "modes/crossing/sim/world.hpp"

namespace kw::crossing {

void hash_into(Hasher& hasher, const Rock& it) {
    hasher.add(it.id, it.kind, it.size, it.body, it.shape.outline, it.shape.reach, it.arriving, it.age,
               it.worthless, it.gone, it.holder, it.wear, it.returns, it.spared, it.mercy, it.fuse, it.lit_by,
               it.passing);
    const Heat& heat = it.heat;
    hasher.add(heat.left, heat.chain, heat.player, heat.thrown, heat.chip, heat.returning, heat.ploughs,
               heat.damage);
}

void hash_into(Hasher& hasher, const Enemy& it) {
    hasher.add(it.id, it.kind, it.body, it.hull, it.full_hull, it.arriving, it.age, it.worthless, it.rest,
               it.warning, it.busy, it.aim, it.stunned, it.parent, it.slot, it.phase, it.sweep);
}

void hash_into(Hasher& hasher, const Shot& it) {
    hasher.add(it.id, it.body, it.life, it.age, it.player, it.source, it.spared);
    const Ammo& ammo = it.ammo;
    hasher.add(ammo.round, ammo.damage, ammo.girth, ammo.pierces, ammo.ricochets, ammo.forks, ammo.arcs,
               ammo.homing, ammo.burst, ammo.kindling);
}

void hash_into(Hasher& hasher, const Laser& it) {
    hasher.add(it.owner, it.source, it.from, it.span, it.warning, it.life, it.age);
}

void hash_into(Hasher& hasher, const Blast& it) {
    const Blow& blow = it.blow;
    hasher.add(blow.player, blow.damage, blow.point, blow.way, blow.chain, blow.ignores_armour);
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
    for (const std::uint8_t copies : it.build.values) {
        hasher.add(copies);
    }
    const Waits& waits = it.waits;
    hasher.add(waits.tractor, waits.lance, waits.forge, waits.prow, waits.drone, waits.mine, waits.blink);
    const Hand& hand = it.hand;
    hasher.add(hand.cards, hand.cursor, hand.taken, hand.moved, hand.lean, hand.fire_rest, hand.fire_held,
               hand.grab_held, hand.rerolls, hand.age);
    const Record& record = it.record;
    hasher.add(record.points, record.throws, record.best_chain, record.kills, record.lost_to);
}

std::uint64_t hash_of(const State& state) {
    const Wave& wave = state.wave;
    return Hasher{}
        .add(state.seed, state.rng, state.tick, state.last_id, state.score, state.multiplier, state.ore_held,
             state.lives, state.won, state.landed)
        .add(wave.number, wave.phase, wave.age, wave.encounter, wave.groups_sent, wave.cue, wave.supply_wait,
             wave.bonus)
        .add(state.ships, state.rocks, state.enemies, state.shots, state.hostile_shots, state.lasers,
             state.blasts, state.chains, state.ore)
        .value();
}

} // namespace kw::crossing
