// What hot rocks, held rocks and ships run into. Outlines meet as they are drawn, swept over the tick.
#include "modes/crossing/sim/attack.hpp"
#include "modes/crossing/sim/crowding.hpp"
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

Earliest<Obstacle> first_met(World& world, Solid solid, EntityId ignored, bool is_a_ship) {
    return first_obstacle(world, {ignored}, is_a_ship, [&](Solid other) {
        // A corner may reach through a wall, which only keeps a circle out.
        const std::optional<Contact> contact = first_contact(space.field, solid, other);
        return contact && is_walled_off(world, solid.body.position, other.body.position) ? std::nullopt
                                                                                         : contact;
    });
}

bool crosses(const Laser& laser, Solid solid) {
    if (length_squared(offset_to(laser, solid.body.position)) > solid.shape.reach * solid.shape.reach) {
        return false;
    }
    const Vec2 middle =
        space.field.delta(solid.body.position, space.field.wrap(laser.from + laser.span * 0.5f));
    return overlap({middle - laser.span * 0.5f, middle + laser.span * 0.5f},
                   placed(solid.shape.outline, {}, solid.body.angle))
        .has_value();
}

void cut_lasers(World& world, const Rock& rock, Events& events) {
    for (Laser& laser : world.lasers) {
        if (world.type(laser.source).attack->throws_cut_lasers && laser.life > 0 &&
            crosses(laser, rock.solid())) {
            laser.life = 0;
            events.add({.kind = event_kind::deflected, .position = rock.body.position});
        }
    }
}

/// `crowding` is made when it is needed, and emptied if the rock meets something.
void fly_hot(World& world, Rock& rock, std::optional<Crowding>& crowding, Events& events) {
    cut_lasers(world, rock, events);
    if (!(crowding ? *crowding : crowding.emplace(world)).may_touch(rock.body, rock.shape.reach)) {
        return;
    }
    const Earliest<Obstacle> first = first_met(world, rock.solid(), rock.last_hit, false);
    if (first.contact) {
        crowding.reset();
    }
    const auto answer =
        first.what.enemy != nullptr ? world.type(*first.what.enemy).attack->answer_throw : nullptr;
    if (!first.contact || (answer != nullptr && answer(world, *first.what.enemy, rock, events))) {
        return;
    }
    if (first.what.rock != nullptr && first.what.rock->holder != no_entity && !rock.heat.thrown) {
        // Only a whole throw breaks what an enemy holds, or one chain would leave the serpent no body.
        rock.last_hit = first.what.id();
        rock.body.velocity = -rock.body.velocity;
        return;
    }
    // As in billiards, a glancing hit sends the other off to the side, and this one the other way.
    const Vec2 course = unit(rock.body.velocity);
    const Vec2 normal = unit(space.field.delta(rock.body.position, first.what.body().position));
    const Hit hit{rock.heat.player,      rock.heat.damage, first.contact->point,
                  unit(course + normal), rock.heat.chain,  true};
    strike(world, first.what, hit, events);
    rock.last_hit = first.what.id();
    if (rock.heat.thrown) {
        deliver_payload(world, world.ships[hit.player], hit, rock.last_hit, events);
    }

    const bool stood = first.what.enemy != nullptr && first.what.enemy->hull > 0;
    const Vec2 onward = stood ? reflected(course, normal) : unit(course - 0.6f * normal);
    const bool lasts = rock.kind == RockKind::iron ? ++rock.wear < world.rules.whole<"iron_hits">()
                                                   : rock.heat.ploughs-- > 0;
    if (!lasts) {
        crumble(world, rock, hit.point, onward, events);
    } else if (stood) {
        rock.body.velocity = onward * glm::length(rock.body.velocity);
    }
}

void wear_down(World& world, Rock& rock, Vec2 point, Events& events) {
    if (!rock.gone && !world.ships[rock.holder - 1].has<"wrecker">() &&
        ++rock.wear >= hits_it_lasts(world, rock)) {
        crumble(world, rock, point,
                unit(space.field.delta(world.ships[rock.holder - 1].body.position, rock.body.position)),
                events);
    }
}

void shield_and_ram(World& world, Rock& rock, Events& events) {
    for (Shot& shot : world.hostile_shots) {
        if (const auto contact = rock.gone || shot.life <= 0
                                     ? std::nullopt
                                     : first_contact(space.field, {shot.body, point_shape}, rock.solid())) {
            shot.life = 0;
            events.add({.kind = event_kind::deflected, .position = contact->point});
            wear_down(world, rock, contact->point, events);
        }
    }
    // On its way in it passes through things, or a catch would often end in a crash that nobody chose.
    constexpr int drawing_in = 22;
    rock.last_hit = rock.age % world.rules.ticks<"ram_interval">() == 0 ? no_entity : rock.last_hit;
    const Earliest<Obstacle> first = rock.gone || rock.age < drawing_in
                                         ? Earliest<Obstacle>{}
                                         : first_met(world, rock.solid(), rock.last_hit, true);
    if (first.contact) {
        Ship& ship = world.ships[rock.holder - 1];
        const Vec2 dir = unit(space.field.delta(ship.body.position, first.what.body().position));
        if (first.what.rock != nullptr) {
            first.what.rock->harmless = world.rules.ticks<"mercy">(); // Which its pieces inherit.
        }
        if (world.type(ship).rig == Rig::tether) {
            smash(world, ship, rock, first.what, first.contact->point, events);
        } else {
            strike(world, first.what,
                   {ship.player, world.rules.real<"ram_damage">() * ship.boost<"carapace">(),
                    first.contact->point, dir, no_entity, true},
                   events);
        }
        rock.last_hit = first.what.id();
        wear_down(world, rock, first.contact->point, events);
    }
}

bool rams(World& world, Ship& ship, Obstacle obstacle, Vec2 point, Vec2 dir, Events& events) {
    const Vec2 heading = direction(ship.body.angle);
    if (!ship.has<"prow">() || ship.cooldowns.prow > 0 ||
        glm::dot(dir, heading) < world.rules.real<"prow_cone">() ||
        glm::dot(ship.body.velocity, heading) < world.rules.real<"prow_speed">()) {
        return false;
    }
    const Hit hit{ship.player, ship.power<"prow">(), point, dir, start_chain(world, ship.player), true};
    strike(world, obstacle, hit, events);
    if (ship.has<"meteor">()) {
        world.blasts.add({hit, world.rules.real<"pair_blast">()});
    }
    if (obstacle.enemy != nullptr && obstacle.enemy->hull > 0) {
        ship.body.velocity = reflected(ship.body.velocity, dir);
    }
    ship.cooldowns.prow = world.rules.ticks<"prow_wait">();
    ship.safety = world.rules.ticks<"prow_safety">();
    return true;
}

void run_into_things(World& world, Ship& ship, Events& events) {
    const Earliest<Obstacle> first = first_met(world, world.solid(ship), no_entity, true);
    if (!first.contact) {
        return;
    }
    const Vec2 point = first.contact->point;
    const Vec2 dir = unit(space.field.delta(ship.body.position, first.what.body().position));
    if (rams(world, ship, first.what, point, dir, events)) {
        return;
    }
    if (Rock* const rock = first.what.rock) {
        hurt_ship(world, ship, -dir,
                  rock->passing ? "comet" : (rock->thrown_by_enemy() ? untranslated("thrown rock") : "rock"),
                  events);
        rock->heat.player = ship.player; // For what its blast scores.
        crumble(world, *rock, point, dir, events);
    } else {
        hurt_ship(world, ship, -dir, world.type(*first.what.enemy).name, events);
        strike_enemy(world, *first.what.enemy,
                     {ship.player, world.rules.real<"ram_damage">(), point, dir, no_entity, true}, events);
    }
}

void take_fire(World& world, Ship& ship, Events& events) {
    for (Shot& shot : world.hostile_shots) {
        if (shot.life > 0 && ship.safety == 0 &&
            first_contact(space.field, {shot.body, point_shape}, world.solid(ship))) {
            shot.life = 0;
            hurt_ship(world, ship, unit(shot.body.velocity), world.type(shot.source).name, events);
        }
    }
    for (const Laser& laser : world.lasers) {
        if (laser.warning == 0 && laser.life > 0 && crosses(laser, world.solid(ship))) {
            hurt_ship(world, ship, -unit(offset_to(laser, ship.body.position)), world.type(laser.source).name,
                      events);
        }
    }
}

} // namespace

void strike(World& world, Obstacle obstacle, const Hit& hit, Events& events) {
    if (obstacle.rock != nullptr) {
        strike_rock(world, *obstacle.rock, hit, event_kind::rock_crash, events);
    } else {
        afflict(world, *obstacle.enemy, hit);
        strike_enemy(world, *obstacle.enemy, hit, events);
    }
}

void strike_near(World& world, const Hit& hit, float radius, Events& events) {
    HitList spared;
    for (const Rock& rock : world.rocks) {
        if ((rock.kind == RockKind::explosive || rock.holder != no_entity) &&
            space.field.distance(hit.point, rock.body.position) < radius + rock.shape.reach) {
            spared.add(rock.id);
        }
    }
    const Earliest<Obstacle> first = first_obstacle(world, spared, false, [&](Solid solid) {
        const float reach = radius + 0.8f * solid.shape.reach;
        return space.field.distance_squared(hit.point, solid.body.position) < reach * reach
                   ? std::optional{Contact{1, hit.point}}
                   : std::nullopt;
    });
    if (first.contact) {
        strike(world, first.what, hit, events);
    }
}

void collide(World& world, Events& events) {
    std::optional<Crowding> crowding;
    for (Rock& rock : std::span{world.rocks.begin(), world.rocks.end()}) {
        if (rock.present() && rock.hot()) {
            fly_hot(world, rock, crowding, events);
        } else if (rock.present() && world.is_ship(rock.holder)) {
            shield_and_ram(world, rock, events);
            crowding.reset();
        } else if (rock.present() && rock.guarded) {
            besiege(world, rock, events);
            crowding.reset();
        }
    }
    for (Ship& ship : world.ships) {
        if (const Earliest<Obstacle> first =
                ship.rig.rush > 0 ? first_met(world, world.solid(ship), ship.rig.last_hit, false)
                                  : Earliest<Obstacle>{};
            first.contact) {
            charge_into(world, ship, first.what, first.contact->point, events);
        }
        if (ship.alive && ship.safety == 0) {
            take_fire(world, ship, events);
        }
        if (ship.alive && ship.safety == 0) {
            run_into_things(world, ship, events);
        }
    }
}

} // namespace kw::crossing
