// What each enemy does. The bosses are in bosses.cpp.
#include "modes/crossing/sim/behaviours.hpp"

namespace kw::crossing {
namespace {

using Beat = Turn::Beat;

void act_as_saucer(const Turn& turn) {
    const Enemy& self = turn.self;
    const float side = self.id % 2 == 0 ? 1 : -1;
    turn.fly(
        Vec2{side, 0.7f * direction(static_cast<float>(self.age) / 130 + static_cast<float>(self.id % 7)).y} *
        turn.speed());
    turn.face({1, 0}, 100);
    if (turn.cycle() == Beat::strike) {
        turn.shoot(turn.lead(), turn.world.wave.depth() < 2 ? 1 : turn.row().volley, turn.row().fan);
    }
}

/// Those of a kind keep a little apart, so that a swarm is seen as many.
void spread_out(const Turn& turn) {
    for (const Enemy& other : turn.world.enemies) {
        if (other.kind == turn.self.kind && other.id != turn.self.id &&
            space.field.distance_squared(other.body.position, turn.self.body.position) < 34 * 34) {
            turn.self.body.velocity +=
                unit(space.field.delta(other.body.position, turn.self.body.position)) * 4.0f;
        }
    }
}

void act_as_minelayer(const Turn& turn) {
    turn.self.body.spin = 0.5f * direction(static_cast<float>(turn.self.age) / 200).x;
    turn.fly(direction(turn.self.body.angle) * turn.speed());
    if (turn.cycle() == Beat::strike) {
        turn.launch(EnemyKind::mine, {-30, 0});
    }
}

void act_as_mine(const Turn& turn) {
    const float reach = turn.world.rules.threat.mine_reach;
    turn.self.body.spin = turn.self.warning > 0 ? 12 : 0.8f;
    if ((turn.self.warning > 0 || glm::length(turn.to_ship) < reach) && turn.cycle() == Beat::strike) {
        turn.self.hull = 0;
        turn.world.blasts.add({{.damage = 0, .point = turn.self.body.position}, reach, 1, true, "mine"});
    }
}

void act_as_sniper(const Turn& turn) {
    if (turn.cycle() == Beat::strike) {
        turn.shoot(turn.self.aim, 1, 0, turn.world.rules.threat.sniper_shot_speed);
    }
    if (turn.self.warning > 0) {
        turn.face(turn.self.aim, 10);
        turn.self.body.velocity = {};
    } else {
        turn.face(turn.to_ship, 3);
        turn.keep_off(turn.row().distance);
    }
}

void act_as_carrier(const Turn& turn) {
    turn.chase();
    if (turn.cycle() == Beat::strike) {
        turn.launch(EnemyKind::dart, {-10, 42});
        turn.launch(EnemyKind::dart, {-10, -42});
    }
}

/// It draws its fence across the ship's course, and then runs along it.
void act_as_weaver(const Turn& turn) {
    Enemy& self = turn.self;
    const ThreatRules& rules = turn.world.rules.threat;
    const Beat beat = turn.cycle();
    if (beat == Beat::warn) {
        self.aim = rotated(self.aim, direction(turn.world.rng.within(0.35f)));
        // It keeps one fence, so the last one comes down.
        for (Laser& laser : turn.world.lasers) {
            laser.life = laser.owner == self.id ? std::min(laser.life, rules.warning) : laser.life;
        }
        if (!turn.world.lasers.add(turn.laser(self.aim * rules.fence_length))) {
            self.warning = 0;
            self.rest = rules.warning;
        }
    } else if (beat == Beat::strike) {
        self.busy = rules.warning;
    }
    self.body.spin = self.warning + self.busy > 0 ? 9 : 1.5f;
    if (self.busy > 0) {
        self.body.velocity =
            self.aim * (rules.fence_length / (static_cast<float>(rules.warning) * space.tick_seconds()));
    } else if (self.warning > 0) {
        self.body.velocity = {};
    } else {
        self.body.velocity = limited(self.body.velocity, 2 * turn.speed());
        turn.keep_off(turn.row().distance);
    }
}

void act(const Turn& turn) {
    Enemy& self = turn.self;
    switch (self.kind) {
    case EnemyKind::saucer:
        return act_as_saucer(turn);
    case EnemyKind::dart:
        spread_out(turn);
        turn.charge();
        return;
    case EnemyKind::satellite:
        self.body.spin = 1.1f;
        return turn.fly(unit(turn.to_ship) * turn.speed(), 0.01f);
    case EnemyKind::minelayer:
        return act_as_minelayer(turn);
    case EnemyKind::lancer:
        turn.charge();
        return;
    case EnemyKind::sniper:
        return act_as_sniper(turn);
    case EnemyKind::well:
        self.body.spin = -2;
        return turn.attract(turn.world.rules.threat.well_pull * turn.world.pace());
    case EnemyKind::tug:
        turn.haul(true);
        return;
    case EnemyKind::carrier:
        return act_as_carrier(turn);
    case EnemyKind::weaver:
        return act_as_weaver(turn);
    case EnemyKind::seeker:
        spread_out(turn);
        return turn.chase();
    case EnemyKind::mine:
        return act_as_mine(turn);
    case EnemyKind::hunter:
        spread_out(turn);
        return turn.chase();
    case EnemyKind::plate:
    case EnemyKind::pod:
        return ride(turn);
    default:
        return act_as_boss(turn);
    }
}

void arrive(const Turn& turn) {
    Enemy& self = turn.self;
    const float room = turn.world.row(self).shape.reach + turn.world.rules.threat.clearance;
    self.arriving = std::max(is_near_a_ship(turn.world, self.body.position, room) ? 1 : 0, self.arriving - 1);
    if (self.arriving == 0) {
        turn.announce(event_kind::enemy_arrive);
    }
    if (self.parent != nobody) {
        ride(turn);
    }
}

} // namespace

Enemy* mark_enemy(World& world, EnemyKind kind, Vec2 position, Events& events) {
    const RunRules& run = world.rules.run;
    const EnemyRow& row = world.rules.enemies[kind];
    // What one shot kills stays so. A boss is made for its region.
    const float by_lap = 1 + run.lap_hull * static_cast<float>(world.wave.lap());
    const float by_place = is_boss(kind) ? run.numbers : 1 + run.region_hull * world.wave.depth();
    const float hull = row.hull > 1 ? row.hull * by_place * by_lap : row.hull;
    Enemy enemy{.id = ++world.last_id,
                .kind = kind,
                .body = {space.field.wrap(position)},
                .hull = hull,
                .full_hull = hull,
                .arriving = world.rules.threat.arrival * (is_boss(kind) ? 3 : 1)};
    const Ship* const ship = nearest_ship(world, enemy.body.position);
    enemy.body.angle =
        ship == nullptr || kind == EnemyKind::saucer
            ? 0
            : wrap_angle(angle_of(space.field.delta(enemy.body.position, ship->body.position)));
    enemy.rest = space.ticks(row.rest * world.rng.uniform(0.05f, 0.5f));
    if (!world.enemies.add(enemy)) {
        return nullptr;
    }
    Enemy& added = world.enemies[world.enemies.size() - 1];
    Turn{world, added, events}.announce(event_kind::enemy_marked);
    return &added;
}

void move_enemies(World& world, Events& events) {
    for (Enemy& enemy : std::span{world.enemies.begin(), world.enemies.end()}) {
        if (enemy.hull <= 0) {
            continue;
        }
        const Ship* const ship = nearest_ship(world, enemy.body.position);
        const Turn turn{world, enemy, events,
                        ship == nullptr ? direction(enemy.body.angle) * 500.0f
                                        : space.field.delta(enemy.body.position, ship->body.position),
                        ship};
        if (enemy.arriving > 0) {
            arrive(turn);
        } else {
            ++enemy.age;
            count_down(enemy.busy);
            count_down(enemy.stunned);
            act(turn);
        }
        drift(enemy.body, space);
    }
}

} // namespace kw::crossing
