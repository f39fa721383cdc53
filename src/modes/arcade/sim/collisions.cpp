#include "modes/arcade/sim/steps.hpp"

namespace kw::arcade {
namespace {

/// Two of the four things are set. Whatever collides is destroyed.
struct Collision {
    Shot* shot = nullptr;
    Ship* ship = nullptr;
    Saucer* saucer = nullptr;
    Rock* rock = nullptr;
};

void consider_shot(World& world, Shot& shot, std::span<Rock> rocks, Earliest<Collision>& earliest) {
    for (Rock& rock : rocks) {
        if (!rock.broken) {
            earliest.consider(shot_contact(world.field(), shot, rock.solid()),
                              {.shot = &shot, .rock = &rock});
        }
    }
    if (!shot.hostile() && world.saucer.flying()) {
        earliest.consider(shot_contact(world.field(), shot, world.saucer_solid()),
                          {.shot = &shot, .saucer = &world.saucer});
    }
    for (Ship& ship : world.ships) {
        if (shot.hostile() && ship.vulnerable()) {
            earliest.consider(shot_contact(world.field(), shot, world.solid(ship)),
                              {.shot = &shot, .ship = &ship});
        }
    }
}

void consider_crashes(const World& world, Solid craft, Collision collision, std::span<Rock> rocks,
                      Earliest<Collision>& earliest) {
    for (Rock& rock : rocks) {
        if (!rock.broken) {
            collision.rock = &rock;
            earliest.consider(first_contact(world.field(), craft, rock.solid()), collision);
        }
    }
}

Earliest<Collision> earliest_collision(World& world, std::span<Rock> rocks) {
    Earliest<Collision> earliest;
    for (Shot& shot : world.shots) {
        consider_shot(world, shot, rocks, earliest);
    }
    for (Ship& ship : world.ships) {
        if (ship.vulnerable()) {
            consider_crashes(world, world.solid(ship), {.ship = &ship}, rocks, earliest);
        }
        if (ship.vulnerable() && world.saucer.flying()) {
            earliest.consider(first_contact(world.field(), world.solid(ship), world.saucer_solid()),
                              {.ship = &ship, .saucer = &world.saucer});
        }
    }
    if (world.saucer.flying()) {
        consider_crashes(world, world.saucer_solid(), {.saucer = &world.saucer}, rocks, earliest);
    }
    return earliest;
}

/// Reports a wreck, and scores it if a player's shot or ship made it.
void credit(World& world, const Collision& collision, Event wreck, int points, Events& events) {
    if (collision.shot != nullptr) {
        wreck.player = collision.shot->player;
    } else if (collision.ship != nullptr) {
        wreck.player = collision.ship->player;
    }
    wreck.points = wreck.player && !world.over() ? points : 0;
    events.add(wreck);
    award(world, wreck.points, events);
}

void destroy_rock(World& world, const Collision& collision, Vec2 point, Events& events) {
    Rock& rock = *collision.rock;
    const bool shot = collision.shot != nullptr;
    const Event wreck = break_rock(rock, shot ? event_kind::rock_hit : event_kind::rock_crash, point);
    credit(world, collision, wreck, world.rules.kind(rock.size).points, events);
    world.saucer.calm = world.rules.ticks<"saucer_calm">();
    split_rock(world, rock,
               shot ? collision.shot->body.velocity : world.field().delta(point, rock.body.position));
}

void destroy_saucer(World& world, const Collision& collision, Vec2 point, Events& events) {
    const EventKind kind = collision.shot != nullptr ? event_kind::saucer_hit : event_kind::saucer_crash;
    Event wreck = wreck_event(kind, world.saucer_solid(), point);
    wreck.size = world.saucer.size();
    credit(world, collision, wreck, world.saucer_kind().points, events);
    dismiss_saucer(world);
}

Cause cause_of(const Collision& collision) {
    if (collision.shot != nullptr) {
        return Cause::saucer_shot;
    }
    return collision.rock != nullptr ? Cause::rock : Cause::saucer;
}

} // namespace

void resolve_collisions(World& world, Events& events) {
    // Halves born in this tick have no path yet, so they take part from the next.
    const std::span<Rock> rocks{world.rocks};

    // Points come before the loss of a ship, so that a last crash can still earn an extra life.
    while (const Earliest<Collision> earliest = earliest_collision(world, rocks)) {
        const Collision& collision = earliest.what;
        if (collision.rock != nullptr) {
            destroy_rock(world, collision, earliest.contact->point, events);
        }
        if (collision.saucer != nullptr) {
            destroy_saucer(world, collision, earliest.contact->point, events);
        }
        if (collision.ship != nullptr) {
            world.lost_to = cause_of(collision);
            lose_ship(world, *collision.ship, events);
        }
        if (collision.shot != nullptr) {
            collision.shot->life = 0;
        }
    }
    world.rocks.remove_if([](const Rock& rock) { return rock.broken; });
}

} // namespace kw::arcade
