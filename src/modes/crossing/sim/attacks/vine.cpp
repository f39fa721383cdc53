// A vine is a line of leaves, each towed by the one before, and its first leaf charges. A shot cuts it into
// two vines. A chain burns along all of it, as along a fuse.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/attack.hpp"

namespace kw::crossing {
namespace {

/// The leaf that was spawned just before this one, while that is alive and near.
const Enemy* leaf_ahead(const World& world, const Enemy& leaf) {
    const Enemy* const ahead = find_row(world.enemies, leaf.id - 1, &Enemy::id);
    const bool joined =
        ahead != nullptr && ahead->kind == leaf.kind && ahead->present() &&
        space.field.distance(ahead->body.position, leaf.body.position) < world.type(leaf).reach;
    return joined ? ahead : nullptr;
}

void act_as_vine(const EnemyTurn& turn) {
    const World& world = turn.world;
    Enemy& self = turn.self;
    if (const Enemy* const ahead = leaf_ahead(world, self)) {
        const Vec2 forward = unit(space.field.delta(self.body.position, ahead->body.position));
        carry(self.body, ahead->body.position - forward * world.rules.real<"vine_gap">(), angle_of(forward));
        self.body.velocity =
            limited(self.body.velocity, 1.2f * world.rules.real<"dash_speed">() * world.pressure.pace);
        self.warning = self.busy = 0;
        return;
    }
    EnemyTurn winding = turn;
    if (self.rest > world.rules.ticks<"warning">() / 2) {
        const float bend = world.rules.real<"vine_wind">() * direction(static_cast<float>(self.age) / 45).y;
        winding.to_ship = rotated(turn.to_ship, direction(bend));
    }
    winding.charge(0);
}

void burn_on(World& world, const Enemy& leaf, const Hit& hit) {
    if (hit.chain != no_entity) {
        world.blasts.add({{hit.player, world.rules.real<"throw_damage">(), leaf.body.position, hit.direction,
                           hit.chain, true},
                          world.rules.real<"vine_blast">(),
                          world.rules.ticks<"vine_fuse">()});
    }
}

} // namespace

extern const Attack vine_attack{.act = act_as_vine,
                                .needs = untranslated("speed agility rest dash reach"),
                                .warning = Warning::charge,
                                .on_death = burn_on};

} // namespace kw::crossing
