// How rocks are made, move, cool and bounce.
#include "engine/core/find.hpp"
#include "engine/core/translation.hpp"
#include "modes/common/sim/outlines.hpp"
#include "modes/common/sim/polygons.hpp"
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

/// The area of each is about that of a circle of radius 1, as with `whole_outline`.
Outline unit_outline(RockKind kind, EntityId id) {
    switch (kind) {
    case RockKind::ice:
        return mirrored({{1.3f, 0}, {0.62f, 0.74f}, {-0.7f, 0.82f}, {-1.25f, 0}});
    case RockKind::iron:
        return mirrored({{0.92f, 0.55f}, {0.55f, 0.92f}, {-0.55f, 0.92f}, {-0.92f, 0.55f}});
    case RockKind::magnetic:
        return mirrored({{1.15f, 0}, {0.36f, 1.09f}, {-0.93f, 0.68f}});
    case RockKind::crystal:
        return mirrored({{1.45f, 0}, {-0.45f, 1.2f}, {-0.85f, 0.95f}});
    case RockKind::charged:
        return mirrored({{1.1f, 0}, {0.55f, 0.95f}, {-0.55f, 0.95f}, {-1.1f, 0}});
    default:
        return whole_outline(id);
    }
}

void gather_round(World& world, const Rock& magnet) {
    for (Rock& rock : world.rocks) {
        const Vec2 offset = space.field.delta(rock.body.position, magnet.body.position);
        if (&rock != &magnet && rock.loose() &&
            length_squared(offset) <
                world.rules.real<"magnet_reach">() * world.rules.real<"magnet_reach">()) {
            // The drag is what makes a clump, and not an orbit.
            const Vec2 drag =
                limited(magnet.body.velocity, world.rules.real<"cold_speed">()) - rock.body.velocity;
            rock.body.velocity +=
                (unit(offset) * world.rules.real<"magnet_pull">() + drag) * space.tick_seconds();
        }
    }
}

void run_timers(World& world, Rock& rock, Events& events) {
    ++rock.age;
    if (rock.hot() || world.is_ship(rock.holder)) {
        rock.harmless = std::max(1, world.rules.ticks<"mercy">());
    } else if (rock.harmless > 1 || (rock.harmless == 1 && !is_near_a_ship(world, rock.body.position,
                                                                           rock.shape.reach + 2 * nose))) {
        --rock.harmless;
    }
    if (rock.heat.left > 0 && --rock.heat.left == 0) {
        rock.gone |= rock.heat.chip || rock.spare;
        rock.heat = {};
        rock.lit = false;
        rock.last_hit = no_entity;
    }
    if (rock.fuse > 0 && --rock.fuse == 0) {
        world.blasts.add(
            {{rock.lit_by, world.rules.real<"throw_damage">(), rock.body.position, {1, 0}, no_entity, true},
             world.rules.real<"blast_radius">(),
             1,
             true,
             untranslated("volatile rock")});
        rock.kind = RockKind::stone; // Its blast has been made.
        rock.size = small_rock;
        strike_rock(world, rock, {.player = rock.lit_by, .point = rock.body.position}, event_kind::rock_crash,
                    events);
    }
    rock.gone |= rock.passing &&
                 static_cast<float>(rock.age) * space.tick_seconds() * world.rules.real<"comet_speed">() >
                     space.field.size.x - 40;
}

void drop_if_unheld(const World& world, Rock& rock) {
    const bool held = world.is_ship(rock.holder)
                          ? world.ships[rock.holder - 1].alive
                          : find_row(world.enemies, rock.holder, &Enemy::id) != nullptr;
    if (rock.holder != no_entity && !held) {
        rock.holder = no_entity;
        rock.body.velocity = limited(rock.body.velocity, world.rules.real<"cold_speed">());
        rock.body.spin = 1;
    }
}

void part(World& world, Rock& a, Rock& b, Events& events) {
    const Vec2 offset = space.field.delta(a.body.position, b.body.position);
    const Vec2 normal = unit(offset);
    const auto mass = [&](const Rock& rock) { return world.radius(rock) * world.radius(rock); };
    const float share = mass(b) / (mass(a) + mass(b));
    const Vec2 push = normal * std::min(1.5f, world.radius(a) + world.radius(b) - glm::length(offset));
    const float closing = std::max(0.0f, glm::dot(a.body.velocity - b.body.velocity, normal));
    const float bounce = a.kind == RockKind::magnetic || b.kind == RockKind::magnetic || closing < 25 ? 1 : 2;
    for (const auto& [rock, sign] : {std::pair{&a, -share}, {&b, 1 - share}}) {
        rock->body.position = space.field.wrap(rock->body.position + push * sign);
        rock->body.moved += push * sign;
        rock->body.velocity += normal * (bounce * closing * sign);
    }
    if (closing >= 25) {
        add_minor(events, {.kind = event_kind::rock_bounce,
                           .position = space.field.wrap(a.body.position + normal * world.radius(a)),
                           .velocity = normal * closing});
    }
}

} // namespace

Rock new_rock(World& world, RockKind kind, int size, Vec2 position, Vec2 velocity) {
    Rock rock{
        .id = ++world.last_id, .kind = kind, .size = size, .body = {space.field.wrap(position), velocity}};
    rock.body.angle = world.rng.uniform(0, tau);
    rock.body.spin = world.rng.within(1.3f);
    rock.shape = Shape{scaled(unit_outline(kind, rock.id), world.radius(rock))};
    return rock;
}

void spawn_rock(World& world, Rock rock, Events& events) {
    rock.spawn_warning = world.rules.ticks<"arrival">() * (rock.passing ? 2 : 1);
    if (world.rocks.add(rock)) {
        events.add({.kind = event_kind::rock_marked,
                    .position = rock.body.position,
                    .rock = rock.id,
                    .variant = static_cast<int>(rock.kind),
                    .name = rock_names[rock.kind]});
    }
}

int hits_it_lasts(const World& world, const Rock& rock) {
    const Ship* const ship = world.is_ship(rock.holder) ? &world.ships[rock.holder - 1] : nullptr;
    const int tempered =
        ship != nullptr ? world.rules.whole<"temper_wear">() * ship->count<"temper">() + ship->count<"grip">()
                        : 0;
    return tempered + (rock.kind == RockKind::iron ? world.rules.whole<"iron_hits">()
                                                   : rock.size + world.rules.whole<"wear">());
}

void move_rocks(World& world, Events& events) {
    for (Rock& rock : world.rocks) {
        drop_if_unheld(world, rock);
        if (rock.spawn_warning > 0) {
            if (rock.holder != no_entity) {
                drift(rock.body, space);
            }
            const bool blocked =
                !rock.coasting &&
                is_near_a_ship(world, rock.body.position, rock.shape.reach + world.rules.real<"clearance">());
            rock.spawn_warning = std::max(blocked ? 1 : 0, rock.spawn_warning - 1);
            continue;
        }
        if (rock.hot() && rock.heat.thrown) {
            fly_thrown(world, rock, events);
        }
        if (rock.kind == RockKind::magnetic) {
            gather_round(world, rock);
        }
        rock.coasting &= rock.holder == no_entity && rock.heat.left == 0;
        if (rock.holder == no_entity && !rock.passing && !rock.coasting && rock.heat.left < braking_ticks &&
            glm::length(rock.body.velocity) > world.rules.real<"cold_speed">()) {
            rock.body.velocity *= world.rules.real<"braking">();
            rock.body.spin *= world.rules.real<"braking">();
        }
        drift_rock(world, rock, events);
        run_timers(world, rock, events);
    }
}

void bounce_cold_rocks(World& world, Events& events) {
    Pool<Rock*, decltype(world.rocks)::capacity> loose;
    for (Rock& rock : world.rocks) {
        if (!rock.loose()) {
            continue;
        }
        for (Rock* other : loose) {
            const float touch = world.radius(rock) + world.radius(*other);
            if (space.field.distance_squared(rock.body.position, other->body.position) < touch * touch) {
                part(world, rock, *other, events);
            }
        }
        loose.add(&rock);
    }
}

} // namespace kw::crossing
