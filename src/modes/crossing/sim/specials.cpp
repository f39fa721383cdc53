// The special moves that a boss's record lists. Each has its own timer, and warns as an attack does.
#include "modes/crossing/sim/bosses.hpp"

namespace kw::crossing {
namespace {

/// The shots of a special fill more of the field than an aimed volley does, so they are slower.
constexpr float special_shot_pace = 0.65f;

void add_hostile_shot(World& world, EnemyKind source, const Body& body) {
    const float range = world.rules.exact_ticks<"bolt_life">() * world.rules.real<"bolt_speed">();
    world.hostile_shots.add({.id = ++world.last_id,
                             .body = body,
                             .life = 1 + static_cast<int>(0.8f * range / glm::length(body.velocity)),
                             .source = source});
}

/// How far the one of this `index` is from the middle of a row.
float place_in_row(const Special& special, int index) {
    return special.spread * (static_cast<float>(index) - static_cast<float>(special.members - 1) / 2);
}

/// A laser that stays where it is drawn, and so has no owner to move it.
void add_still_laser(const EnemyTurn& turn, Vec2 from, Vec2 span, float seconds) {
    Laser laser = turn.laser(span, space.ticks(seconds));
    laser.owner = no_entity;
    laser.from = space.field.wrap(from);
    turn.world.lasers.add(laser);
}

void launch_one(const EnemyTurn& turn, EnemyKind kind, Vec2 place) {
    if (std::ranges::count(turn.world.enemies, kind, &Enemy::kind) <
        turn.world.rules.whole<"most_launched">()) {
        if (Enemy* const child = spawn_enemy(turn.world, kind, place, turn.events)) {
            child->worthless = true;
        }
    }
}

/// Makes the one of this `index`, of the things that a special sends.
void send_one(const EnemyTurn& turn, const Special& special, int index) {
    World& world = turn.world;
    const Vec2 boss = turn.self.body.position;
    const Vec2 ship = boss + turn.to_ship;
    const Vec2 ahead = unit(turn.to_ship);
    const Vec2 aside = perpendicular(ahead) * place_in_row(special, index);
    const Vec2 round = rotated(
        ahead, direction(tau * (static_cast<float>(index) + 0.5f) / static_cast<float>(special.members)));
    switch (special.kind) {
    case SpecialKind::ring:
    case SpecialKind::wall:
        return add_hostile_shot(world, turn.self.kind, special_shot(world, turn.self, special, index));
    case SpecialKind::lances:
        return add_still_laser(turn, boss, unit(ahead * 300.0f + aside) * 560.0f, 0.5f);
    case SpecialKind::fences:
        return add_still_laser(turn, ship + aside - ahead * 170.0f, ahead * 340.0f, 2.5f);
    case SpecialKind::mortar: {
        // The first falls on the ship, and the others round it.
        const Vec2 place = space.field.wrap(index == 0 ? ship : ship + round * (2.6f * special.spread));
        world.blasts.add(
            {{.damage = 0, .point = place}, special.spread, mortar_ticks(world), true, turn.type().name});
        return;
    }
    case SpecialKind::launch:
        return launch_one(turn, special.enemy.value_or(turn.self.kind), boss + round * special.spread);
    case SpecialKind::hail: {
        const Vec2 fall{0, 0.8f * world.rules.real<"hurl_speed">() * world.pressure.pace};
        return spawn_rock(world,
                          hurled_rock(world, turn.type().rock, medium_rock,
                                      ship + Vec2{place_in_row(special, index), -280}, fall),
                          turn.events);
    }
    }
}

} // namespace

Body special_shot(const World& world, const Enemy& boss, const Special& special, int index) {
    const Ship* const ship = nearest_ship(world, boss.body.position);
    const Vec2 ahead =
        ship == nullptr ? boss.aim : unit(space.field.delta(boss.body.position, ship->body.position));
    const bool wall = special.kind == SpecialKind::wall;
    const Vec2 dir = wall ? ahead : rotated(ahead, direction(tau * fraction(index, special.members)));
    const Vec2 aside = wall ? perpendicular(ahead) * place_in_row(special, index) : Vec2{};
    return {space.field.wrap(boss.body.position + dir * world.type(boss).shape.reach + aside),
            dir * (special_shot_pace * world.rules.real<"bolt_speed">() * world.pressure.pace)};
}

int mortar_ticks(const World& world) {
    return 2 * world.rules.ticks<"warning">();
}

void run_specials(const EnemyTurn& turn) {
    const int warning = turn.world.rules.ticks<"warning">();
    const std::vector<Special>& specials = turn.type().specials;
    for (std::size_t i = 0; i < specials.size(); ++i) {
        const Special& special = specials[i];
        int& wait = turn.self.special_waits[i];
        if (special.further > turn.world.pressure.boss_moves || special.from_phase > turn.self.phase + 1) {
            continue;
        }
        const int period = warning + space.ticks(special.every / turn.world.pressure.pace);
        if (wait == 0) {
            wait = warning + period / 3;
        } else if (turn.self.stunned > 0 || turn.target == nullptr) {
            wait = std::max(wait, warning + 1);
        } else if (--wait == warning) {
            turn.announce(event_kind::special_warning);
        } else if (wait == 0) {
            wait = period;
            turn.announce(event_kind::special_fire);
            for (int index = 0; index < special.members; ++index) {
                send_one(turn, special, index);
            }
        }
    }
}

void fire_last_shot(World& world, const Enemy& enemy, Events& events) {
    const Ship* const ship = nearest_ship(world, enemy.body.position);
    if (!world.pressure.spite || ship == nullptr || world.type(enemy).boss || enemy.parent != no_entity) {
        return;
    }
    // Its flight is its warning, so from nearer it is slower, and from very near there is none.
    const Vec2 way = space.field.delta(enemy.body.position, ship->body.position);
    const float top_speed = special_shot_pace * world.rules.real<"bolt_speed">() * world.pressure.pace;
    if (glm::length(way) > 2 * world.rules.real<"clearance">()) {
        add_hostile_shot(
            world, enemy.kind,
            {enemy.body.position, limited(way / (1.5f * world.rules.real<"warning">()), top_speed)});
        events.add({.kind = event_kind::last_shot,
                    .position = enemy.body.position,
                    .variant = static_cast<int>(enemy.kind)});
    }
}

} // namespace kw::crossing
