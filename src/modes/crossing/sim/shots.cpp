// The flight of shots, and what the players' ones hit.
#include "modes/crossing/sim/crowding.hpp"
#include "modes/crossing/sim/obstacles.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

/// A bolt meets the drawn outline. A shot with a radius is a blur, and meets a circle.
std::optional<Contact> contact_of(const Shot& shot, Solid target) {
    if (shot.ammo.radius == 0) {
        return first_contact(space.field, {shot.body, point_shape}, target);
    }
    const float reach = shot.ammo.radius + 0.8f * target.shape.reach;
    return space.field.distance_squared(shot.body.position, target.body.position) < reach * reach
               ? std::optional{Contact{1, shot.body.position}}
               : std::nullopt;
}

void burst(World& world, const Shot& shot, Vec2 place) {
    world.blasts.add({{.player = shot.player,
                       .damage = shot.ammo.damage,
                       .point = place,
                       .ignores_armour = shot.ammo.kind == ShotKind::shell},
                      shot.ammo.burst});
}

void throw_off_forks(World& world, const Shot& shot, const Hit& hit) {
    for (int i = 0; i < shot.ammo.forks; ++i) {
        Shot fork = shot_for(
            world, world.ships[shot.player], hit.point,
            fanned(hit.direction, i, shot.ammo.forks,
                   world.rules.real<"fork_angle">() / static_cast<float>(shot.ammo.forks)),
            {.damage = shot.ammo.damage * world.rules.real<"side_damage">(), .homing = shot.ammo.homing});
        fork.life = 1 + fork.life / 2;
        fork.already_hit = shot.already_hit;
        world.shots.add(fork);
    }
}

/// After a hit, it goes through, leaps on, or is spent.
void follow_through(World& world, Shot& shot, const Hit& hit, Events& events) {
    Ammo& ammo = shot.ammo;
    arc_lightning(
        world,
        {.player = shot.player, .damage = ammo.damage * world.rules.real<"arc_damage">(), .point = hit.point},
        std::exchange(ammo.arcs, 0), shot.already_hit[shot.already_hit.size() - 1], events);
    throw_off_forks(world, shot, hit);
    ammo.forks = 0;
    if (ammo.pierces > 0) {
        --ammo.pierces;
    } else if (const auto next = ammo.ricochets > 0
                                     ? nearest_target(world, {hit.point, world.rules.real<"ricochet_reach">(),
                                                              shot.already_hit})
                                     : std::nullopt) {
        --ammo.ricochets;
        shot.body.position = hit.point;
        shot.body.velocity = unit(next->offset) * glm::length(shot.body.velocity);
        shot.life = std::max(shot.life, world.rules.ticks<"ricochet_life">());
    } else {
        shot.life = 0;
        if (ammo.kind != ShotKind::bolt && ammo.burst > 0) {
            burst(world, shot, shot.body.position);
        }
    }
}

void glance_off(Shot& shot, Vec2 point, Vec2 centre, Events& events) {
    add_minor(events, {.kind = event_kind::deflected, .position = point});
    if (shot.ammo.radius == 0) {
        shot.body.velocity = reflected(shot.body.velocity, unit(space.field.delta(centre, point)));
        shot.body.position = point;
    }
}

/// A shot leaves a crystal as three splinters, which pass over the crystal's own pieces.
void refract(World& world, const Shot& shot, const Hit& hit, EntityId last_old_id) {
    for (int i = 0; i < 3; ++i) {
        Shot ray =
            shot_for(world, world.ships[shot.player], hit.point,
                     fanned(hit.direction, i, 3, world.rules.real<"crystal_angle">()),
                     {.kind = ShotKind::splinter, .damage = shot.ammo.damage, .homing = shot.ammo.homing});
        ray.already_hit = {last_old_id + 1, last_old_id + 2};
        world.shots.add(ray);
    }
}

void intercept(World& world, const Shot& shot, float reach, Events& events) {
    for (Shot& hostile : world.hostile_shots) {
        if (hostile.life > 0 &&
            space.field.distance_squared(shot.body.position, hostile.body.position) < reach * reach) {
            hostile.life = 0;
            add_minor(events, {.kind = event_kind::deflected, .position = hostile.body.position});
        }
    }
}

void land(World& world, Shot& shot, Obstacle struck, Vec2 point, Events& events) {
    Hit hit{shot.player,
            shot.ammo.damage,
            point,
            unit(shot.body.velocity),
            no_entity,
            shot.ammo.kind == ShotKind::lance ||
                (shot.ammo.kind == ShotKind::bolt && world.ships[shot.player].has<"gunship">())};
    if (!shot.already_hit.add(struck.id())) {
        shot.life = 0;
        return;
    }
    if (struck.enemy != nullptr) {
        if (!hit.ignores_armour && armour_against(world, *struck.enemy, hit.direction) >= 1) {
            glance_off(shot, point, struck.enemy->body.position, events);
            return;
        }
        afflict(world, *struck.enemy, hit);
        strike_enemy(world, *struck.enemy, hit, events);
    } else {
        // What an enemy holds is bound too tightly for a shot.
        if (struck.rock->kind == RockKind::iron || struck.rock->holder != no_entity) {
            glance_off(shot, point, struck.rock->body.position, events);
            return;
        }
        if (shot.ammo.kindling > 0 && world.rng.chance(shot.ammo.kindling)) {
            hit.chain = start_chain(world, shot.player);
        }
        const EntityId last_old_id = world.last_id;
        strike_rock(world, *struck.rock, hit, event_kind::rock_hit, events);
        if (struck.rock->kind == RockKind::crystal && shot.ammo.kind == ShotKind::bolt) {
            refract(world, shot, hit, last_old_id);
        }
    }
    follow_through(world, shot, hit, events);
}

/// A shot that a fixture stops has this tick left, in which it may still hit what is before the fixture.
void drift_shot(const World& world, Shot& shot, Events& events) {
    if (world.fixtures.empty()) {
        drift(shot.body, space);
    } else if (!drift_shot_among_fixtures(world, shot, events)) {
        shot.life = std::min(shot.life, 1);
    }
}

void fly(World& world, Shot& shot, Crowding& crowding, Events& events) {
    // It looks round on every fourth tick, which is as good and much cheaper.
    if (shot.ammo.homing > 0 && shot.age % 4 == 0) {
        const bool looks_behind = shot.ammo.kind == ShotKind::mine || shot.ammo.kind == ShotKind::missile;
        const Search search{.from = shot.body.position,
                            .reach = world.rules.real<"homing_reach">(),
                            .except = shot.already_hit,
                            .ahead = looks_behind ? std::nullopt : std::optional{unit(shot.body.velocity)}};
        if (const auto target = nearest_target(world, search)) {
            home_in(shot.body, target->offset, 4 * shot.ammo.homing);
        }
    }
    drift_shot(world, shot, events);
    ++shot.age;
    if (const float reach = world.ships[shot.player].power<"interceptor">();
        reach > 0 && shot.age % 2 == 0 && shot.ammo.kind != ShotKind::flame) {
        intercept(world, shot, reach, events);
    }
    const auto meets = [&](Solid solid) { return contact_of(shot, solid); };
    if (const Earliest<Obstacle> first = crowding.may_touch(shot.body, shot.ammo.radius)
                                             ? first_obstacle(world, shot.already_hit, false, meets)
                                             : Earliest<Obstacle>{};
        first.contact) {
        land(world, shot, first.what, first.contact->point, events);
        crowding = Crowding{world};
    }
    if (shot.life > 0 && --shot.life == 0 && shot.ammo.burst > 0 && shot.ammo.kind != ShotKind::mine) {
        burst(world, shot, shot.body.position);
    }
}

} // namespace

void move_shots(World& world, Events& events) {
    if (!world.shots.empty()) {
        Crowding crowding{world};
        for (Shot& shot : std::span{world.shots.begin(), world.shots.end()}) {
            fly(world, shot, crowding, events);
        }
    }
    for (Shot& shot : world.hostile_shots) {
        drift_shot(world, shot, events);
        ++shot.age;
        --shot.life;
    }
    for (Laser& laser : world.lasers) {
        ++laser.age;
        --(laser.warning > 0 ? laser.warning : laser.life);
    }
}

} // namespace kw::crossing
