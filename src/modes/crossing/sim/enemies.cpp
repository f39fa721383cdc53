// An enemy's life: spawning, taking its turns, and dying.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

/// Those of a kind keep a little apart, so that a swarm is seen as many.
void spread_out(const EnemyTurn& turn) {
    for (const Enemy& other : turn.world.enemies) {
        if (other.kind == turn.self.kind && other.id != turn.self.id &&
            space.field.distance_squared(other.body.position, turn.self.body.position) < 34 * 34) {
            turn.self.body.velocity +=
                unit(space.field.delta(other.body.position, turn.self.body.position)) * 4.0f;
        }
    }
}

void act(const EnemyTurn& turn) {
    if (turn.type().swarms) {
        spread_out(turn);
    }
    // An enraged veteran rests for half as long.
    if (turn.self.rank == Rank::enraged && turn.self.rest > 1) {
        --turn.self.rest;
    }
    turn.type().attack->act(turn);
    run_specials(turn);
}

void arrive(const EnemyTurn& turn) {
    Enemy& self = turn.self;
    const float room = turn.world.type(self).shape.reach + turn.world.rules.real<"clearance">();
    const Enemy* const boss = find_row(turn.world.enemies, self.parent, &Enemy::id);
    const bool waits =
        is_near_a_ship(turn.world, self.body.position, room) || (boss != nullptr && boss->spawn_warning > 0);
    self.spawn_warning = std::max(waits ? 1 : 0, self.spawn_warning - 1);
    if (self.spawn_warning == 0) {
        turn.announce(event_kind::enemy_arrive);
    }
    // A part keeps its place on its boss meanwhile.
    if (self.parent != no_entity && self.present()) {
        act(turn);
    } else if (self.parent != no_entity) {
        turn.move();
    }
}

/// A boss's own place to appear, on the side of the field that the nearest ship is not.
Body home_of(const World& world, const EnemyType& type) {
    const Vec2 place{type.home[0], type.home[1]};
    const Vec2 across{space.field.size.x - place.x, place.y};
    const Ship* const ship = nearest_ship(world, place);
    const bool flips = ship != nullptr && space.field.distance(ship->body.position, across) >
                                              space.field.distance(ship->body.position, place);
    return {.position = space.field.wrap(flips ? across : place),
            .angle = wrap_angle(flips ? pi - type.home[2] : type.home[2])};
}

} // namespace

Enemy* spawn_enemy(World& world, EnemyKind kind, Vec2 position, Events& events) {
    const EnemyType& type = world.type(kind);
    const Pressure& pressure = world.pressure;
    // What one shot kills stays so.
    const float hull =
        type.hull > 1 ? type.hull * (type.boss ? pressure.boss_hull : pressure.enemy_hull) * pressure.lap_hull
                      : type.hull;
    Enemy enemy{.id = ++world.last_id,
                .kind = kind,
                .body = {space.field.wrap(position)},
                .hull = hull,
                .full_hull = hull,
                .spawn_warning = world.rules.ticks<"arrival">() * (type.boss ? boss_arrivals : 1)};
    const Ship* const ship = nearest_ship(world, enemy.body.position);
    enemy.body.angle =
        ship == nullptr || type.move == Move::weave
            ? 0
            : wrap_angle(angle_of(space.field.delta(enemy.body.position, ship->body.position)));
    if (type.has_home) {
        enemy.body = home_of(world, type);
    }
    if (pressure.veterans && !type.boss && type.move != Move::ride && enemy.id % 3 == 0) {
        enemy.rank = Rank::veteran;
    }
    enemy.rest = space.ticks(type.rest * world.rng.uniform(0.05f, 0.5f));
    if (!world.enemies.add(enemy)) {
        return nullptr;
    }
    Enemy& added = world.enemies[world.enemies.size() - 1];
    EnemyTurn{world, added, events}.announce(event_kind::enemy_marked);
    return &added;
}

void move_enemies(World& world, Events& events) {
    for (Enemy& enemy : std::span{world.enemies.begin(), world.enemies.end()}) {
        if (enemy.hull <= 0) {
            continue;
        }
        const Ship* const ship = nearest_ship(world, enemy.body.position);
        const Vec2 to_ship = ship == nullptr ? direction(enemy.body.angle) * 500.0f
                                             : world.offset(enemy.body.position, ship->body.position);
        const EnemyTurn turn{world, enemy, events,
                             world.has_guarded ? nearer_prey(world, enemy, to_ship) : to_ship, ship};
        if (enemy.built == 0) {
            grow_limbs(world, enemy, static_cast<int>(most_limbs));
        }
        if (enemy.spawn_warning > 0) {
            arrive(turn);
        } else {
            ++enemy.age;
            count_down(enemy.busy);
            count_down(enemy.stunned);
            act(turn);
        }
        drift_enemy(world, enemy, events);
    }
}

void act_on_death(World& world, const Enemy& enemy, const Hit& hit, Events& events) {
    const EnemyType& type = world.type(enemy);
    for (int i = 0; type.death == Death::split && i < type.pieces; ++i) {
        const float angle = enemy.body.angle + tau * static_cast<float>(i) / static_cast<float>(type.pieces);
        if (Enemy* const piece = spawn_enemy(world, type.splits_into.value_or(enemy.kind),
                                             enemy.body.position + direction(angle) * 26.0f, events)) {
            piece->body.angle = wrap_angle(angle);
            piece->worthless = enemy.worthless;
        }
    }
    if (type.attack->on_death != nullptr) {
        type.attack->on_death(world, enemy, hit);
    }
    wreck_parts(world, enemy, events);
    fire_last_shot(world, enemy, events);
    for (Laser& laser : world.lasers) {
        laser.life = laser.owner == enemy.id ? 0 : laser.life;
    }
}

} // namespace kw::crossing
