// How fixtures move, and what they do to what touches them.
#include "engine/core/translation.hpp"
#include "modes/crossing/sim/bouncing.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

void set_switch(Fixture& fixture, std::uint8_t player, Events& events) {
    if (!fixture.is_done()) {
        events.add({.kind = event_kind::switched, .position = fixture.body.position, .player = player});
    }
    fixture.touches = 1;
    fixture.since_touch = 0;
}

/// Reports a touch. `hot_for` is the player whose hot rock, or charging ship, made it.
FixtureKind note_touch(World& world, const Touch& touch, std::optional<std::uint8_t> hot_for,
                       Events& events) {
    Fixture& fixture = world.fixtures[touch.fixture];
    const FixtureKind kind = fixture.type->kind;
    Event event{.position = touch.point, .velocity = touch.normal * touch.speed, .player = hot_for};
    event.name = fixture_names[kind];
    if (kind == FixtureKind::door_switch && hot_for) {
        set_switch(fixture, *hot_for, events);
    } else if (kind == FixtureKind::portal || kind == FixtureKind::bumper || touch.speed > 40) {
        event.kind = kind == FixtureKind::portal ? event_kind::portal : event_kind::bounce;
        add_minor(events, event);
        fixture.since_touch = kind == FixtureKind::door_switch ? fixture.since_touch : 0;
    }
    return kind;
}

/// What a ship holds goes through a portal with it.
void bring_load(World& world, const Ship& ship, const Body& before) {
    const Vec2 turn = direction(ship.body.angle_at(0) - before.angle);
    for (Rock& rock : world.rocks) {
        if (rock.holder == ship.id()) {
            const Vec2 offset = space.field.delta(before.position, rock.body.position);
            rock.body.position = space.field.wrap(ship.body.position + rotated(offset, turn));
        }
    }
}

/// A rock that a wall keeps from following its ship slips from the tractor.
void drop_if_left_behind(World& world, Rock& rock) {
    const Ship& ship = world.ships[rock.holder - 1];
    if (space.field.distance(ship.body.position, rock.body.position) > tractor_reach(world, ship) + 80) {
        rock.holder = no_entity;
        rock.body.velocity = limited(rock.body.velocity, world.rules.real<"cold_speed">());
    }
}

} // namespace

Fixture new_fixture(const FixtureType& type) {
    return {.type = &type, .body = {.position = type.home, .spin = type.spin}, .half = type.half};
}

void move_fixtures(World& world) {
    for (Fixture& fixture : world.fixtures) {
        const FixtureType& type = *fixture.type;
        if (type.slide != Vec2{}) {
            const float out =
                0.5f - 0.5f * direction(tau * fraction(world.tick % type.period, type.period)).x;
            const Vec2 place = type.home + type.slide * out;
            carry(fixture.body, world.walled ? glm::clamp(place, Vec2{1}, space.field.size - 1.0f) : place,
                  0);
            fixture.body.spin = type.spin;
        }
        drift(fixture.body, space);
        fixture.half = type.spin != 0 ? rotated(type.half, direction(fixture.body.angle)) : type.half;
        fixture.since_touch = std::min(fixture.since_touch + 1, Fixture::long_ago);
        fixture.since_change = std::min(fixture.since_change + 1, Fixture::long_ago);
        if (type.stays > 0 && fixture.since_touch >= type.stays) {
            fixture.touches = 0;
        }
    }
}

void drift_ship(World& world, Ship& ship, Events& events) {
    if (world.fixtures.empty()) {
        return drift(ship.body, space);
    }
    const bool charges = ship.rig.rush > 0;
    const Body before = ship.body;
    for (const Touch& touch :
         fly_among(world, ship.body, charges ? Flier::charging_ship : Flier::ship, nose)) {
        const FixtureKind kind =
            note_touch(world, touch, charges ? std::optional{ship.player} : std::nullopt, events);
        if (kind == FixtureKind::portal) {
            bring_load(world, ship, before);
        } else if (charges) {
            ship.body.angle = wrap_angle(angle_of(ship.body.velocity));
        } else if (kind == FixtureKind::live_wall) {
            hurt_ship(world, ship, touch.normal, untranslated("live wall"), events);
        }
    }
}

void drift_rock(World& world, Rock& rock, Events& events) {
    const bool is_carried = world.is_ship(rock.holder);
    if (world.fixtures.empty() || (rock.holder != no_entity && !is_carried)) {
        return drift(rock.body, space);
    }
    for (const Touch& touch :
         fly_among(world, rock.body, is_carried ? Flier::held_rock : Flier::rock, world.radius(rock))) {
        const FixtureKind kind =
            note_touch(world, touch, rock.hot() ? std::optional{rock.heat.player} : std::nullopt, events);
        if (kind == FixtureKind::live_wall) {
            rock.fuse = 0;
            return crumble(world, rock, touch.point, touch.normal, events);
        }
        if (kind == FixtureKind::bumper && rock.hot()) {
            rock.heat.left = std::max(rock.heat.left, world.rules.ticks<"heat">());
        }
    }
    if (is_carried) {
        drop_if_left_behind(world, rock);
    }
}

void drift_enemy(World& world, Enemy& enemy, Events& events) {
    const EnemyType& type = world.type(enemy);
    if (world.fixtures.empty() || type.boss || enemy.parent != no_entity) {
        return drift(enemy.body, space);
    }
    for (const Touch& touch : fly_among(world, enemy.body, Flier::enemy, 0.8f * type.shape.reach)) {
        note_touch(world, touch, std::nullopt, events);
    }
}

bool drift_shot_among_fixtures(const World& world, Shot& shot, Events& events) {
    for (const Touch& touch : fly_among(world, shot.body, Flier::shot, 0)) {
        if (world.fixtures[touch.fixture].type->kind != FixtureKind::portal) {
            add_minor(events, {.kind = event_kind::shot_stopped, .position = touch.point});
            return false;
        }
    }
    return true;
}

void drift_ore(const World& world, Ore& ore) {
    if (world.fixtures.empty()) {
        drift(ore.body, space);
    } else {
        fly_among(world, ore.body, Flier::ore, 5);
    }
}

bool is_walled_off(const World& world, Vec2 from, Vec2 to) {
    if (world.walled && world.offset(from, to) != space.field.delta(from, to)) {
        return true;
    }
    return std::ranges::any_of(world.fixtures, [&](const Fixture& fixture) {
        return fixture.present && fixture.type->is_line() && stops(fixture.type->kind, Flier::rock) &&
               crossing_of(world.offset(fixture.body.position, from), space.field.delta(from, to),
                           fixture.half);
    });
}

} // namespace kw::crossing
