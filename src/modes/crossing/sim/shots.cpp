// The flight of shots, and what the players' ones hit.
#include "modes/crossing/sim/obstacles.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

/// A bolt meets the drawn outline. What has girth is a blur, and meets a circle.
std::optional<Contact> contact_of(const Shot& shot, Solid target) {
    if (shot.ammo.girth == 0) {
        return first_contact(space.field, {shot.body, point_shape}, target);
    }
    const float reach = shot.ammo.girth + 0.8f * target.shape.reach;
    return space.field.distance_squared(shot.body.position, target.body.position) < reach * reach
               ? std::optional{Contact{1, shot.body.position}}
               : std::nullopt;
}

void burst(World& world, const Shot& shot, Vec2 place) {
    world.blasts.add({{.player = shot.player, .damage = shot.ammo.damage, .point = place}, shot.ammo.burst});
}

void throw_off_forks(World& world, const Shot& shot, const Blow& blow) {
    for (int i = 0; i < shot.ammo.forks; ++i) {
        Shot fork = shot_for(
            world, world.ships[shot.player], blow.point,
            fanned(blow.way, i, shot.ammo.forks,
                   world.rules.gun_perks.fork_angle / static_cast<float>(shot.ammo.forks)),
            {.damage = shot.ammo.damage * world.rules.upgrade.side_damage, .homing = shot.ammo.homing});
        fork.life = 1 + fork.life / 2;
        fork.spared = shot.spared;
        world.shots.add(fork);
    }
}

/// After a hit, it goes through, leaps on, or is spent.
void follow_through(World& world, Shot& shot, const Blow& blow, Events& events) {
    Ammo& ammo = shot.ammo;
    arc_lightning(world,
                  {.player = shot.player,
                   .damage = ammo.damage * world.rules.gun_perks.arc_damage,
                   .point = blow.point},
                  std::exchange(ammo.arcs, 0), shot.spared[shot.spared.size() - 1], events);
    throw_off_forks(world, shot, blow);
    ammo.forks = 0;
    if (ammo.pierces > 0) {
        --ammo.pierces;
    } else if (const auto next =
                   ammo.ricochets > 0
                       ? nearest_target(world,
                                        {blow.point, world.rules.gun_perks.ricochet_reach, shot.spared})
                       : std::nullopt) {
        --ammo.ricochets;
        shot.body.position = blow.point;
        shot.body.velocity = unit(next->offset) * glm::length(shot.body.velocity);
        shot.life = std::max(shot.life, world.rules.gun_perks.ricochet_life);
    } else {
        shot.life = 0;
        if (ammo.round != Round::bolt && ammo.burst > 0) {
            burst(world, shot, shot.body.position);
        }
    }
}

void glance_off(Shot& shot, Vec2 point, Vec2 centre, Events& events) {
    add_minor(events, {.kind = event_kind::deflected, .position = point});
    if (shot.ammo.girth == 0) {
        shot.body.velocity = reflected(shot.body.velocity, unit(space.field.delta(centre, point)));
        shot.body.position = point;
    }
}

void land(World& world, Shot& shot, Obstacle hit, Vec2 point, Events& events) {
    Blow blow{shot.player, shot.ammo.damage,
              point,       unit(shot.body.velocity),
              nobody,      shot.ammo.round == Round::lance};
    if (!shot.spared.add(hit.id())) {
        shot.life = 0;
        return;
    }
    if (hit.enemy != nullptr) {

        if (!blow.ignores_armour && armour_against(world, *hit.enemy, blow.way) >= 1) {
            glance_off(shot, point, hit.enemy->body.position, events);
            return;
        }
        strike_enemy(world, *hit.enemy, blow, events);
    } else {

        // What an enemy holds is bound too tightly for a shot.
        if (hit.rock->kind == RockKind::iron || hit.rock->holder != nobody) {
            glance_off(shot, point, hit.rock->body.position, events);
            return;
        }
        if (shot.ammo.kindling > 0 && world.rng.chance(shot.ammo.kindling)) {
            blow.chain = start_chain(world, shot.player);
        }
        strike_rock(world, *hit.rock, blow, event_kind::rock_hit, events);
    }
    follow_through(world, shot, blow, events);
}

void fly(World& world, Shot& shot, Events& events) {
    // It looks round on every fourth tick, which is as good and much cheaper.
    if (shot.ammo.homing > 0 && shot.age % 4 == 0) {
        const bool is_mine = shot.ammo.round == Round::mine;
        const Search search{.from = shot.body.position,
                            .reach = world.rules.gun_perks.homing_reach,
                            .except = shot.spared,
                            .ahead = is_mine ? std::nullopt : std::optional{unit(shot.body.velocity)}};
        if (const auto target = nearest_target(world, search)) {
            home_in(shot.body, target->offset, 4 * shot.ammo.homing);
        }
    }
    drift(shot.body, space);
    ++shot.age;
    const auto meets = [&](Solid solid) { return contact_of(shot, solid); };
    if (const Earliest<Obstacle> first = first_obstacle(world, shot.spared, false, meets); first.contact) {
        land(world, shot, first.what, first.contact->point, events);
    }
    if (shot.life > 0 && --shot.life == 0 && shot.ammo.burst > 0 && shot.ammo.round != Round::mine) {
        burst(world, shot, shot.body.position);
    }
}

} // namespace

void move_shots(World& world, Events& events) {
    for (Shot& shot : std::span{world.shots.begin(), world.shots.end()}) {
        fly(world, shot, events);
    }
    for (Shot& shot : world.hostile_shots) {
        drift(shot.body, space);
        ++shot.age;
        --shot.life;
    }
    for (Laser& laser : world.lasers) {
        ++laser.age;
        --(laser.warning > 0 ? laser.warning : laser.life);
    }
}

} // namespace kw::crossing
