// Throwing a rock, its flight, and what it does where it hits.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/rigs.hpp"

namespace kw::crossing {
namespace {

const Enemy* first_marked(const World& world) {
    const Enemy* const found = std::ranges::find_if(world.enemies, [&](const Enemy& enemy) {
        return enemy.ailments.marked > 0 && world.type(enemy).targeted;
    });
    return found != world.enemies.end() ? found : nullptr;
}

void steer_throw(const World& world, Rock& rock) {
    const Ship& ship = world.ships[rock.heat.player];
    const Rules& rules = world.rules;
    const bool falcon = ship.has<"falcon">();
    if (ship.has<"boomerang">() && !falcon && rock.age > world.rules.ticks<"heat">() / 2 &&
        rock.last_hit == no_entity) {
        rock.heat.returning = true;
        home_in(rock.body, space.field.delta(rock.body.position, ship.body.position),
                rules.real<"boomerang_turn">());
    } else if (const Enemy* const marked = ship.has<"painter">() ? first_marked(world) : nullptr) {
        home_in(rock.body, space.field.delta(rock.body.position, marked->body.position),
                rules.real<"painter_turn">());
    } else if (ship.has<"guidance">()) {
        const Search search{.from = rock.body.position,
                            .reach = rules.real<"guidance_reach">(),
                            .except = {rock.last_hit},
                            .ahead = falcon ? std::nullopt : std::optional{unit(rock.body.velocity)}};
        if (const auto target = nearest_target(world, search)) {
            home_in(rock.body, target->offset,
                    ship.power<"guidance">() * (falcon ? rules.real<"falcon_turn">() : 1.0f));
        }
    }
}

/// Adds a small rock that flies with a thrown one, and burns away as it cools.
void add_chip(World& world, const Rock& thrown, Vec2 velocity, Heat heat) {
    Rock chip = new_rock(world, RockKind::stone, small_rock, thrown.body.position, velocity);
    chip.body.spin *= 5;
    chip.worthless = heat.chip = true;
    chip.heat = heat;
    chip.harmless = 1;
    world.rocks.add(chip);
}

/// The rocks that a trident sends to each side of a throw, and an echo after it.
void send_companions(World& world, const Ship& ship, const Rock& rock) {
    Heat heat = rock.heat;
    heat.damage *= world.rules.real<"side_damage">();
    for (int i = 0; ship.has<"trident">() && i < 2; ++i) {
        add_chip(world, rock, fanned(rock.body.velocity, i, 2, 2 * world.rules.real<"trident_angle">()),
                 heat);
    }
    heat.thrown = false;
    heat.damage = world.rules.real<"piece_damage">();
    Vec2 velocity = rock.body.velocity;
    for (int i = 0; i < ship.count<"echo">(); ++i) {
        velocity *= world.rules.real<"echo_speed">();
        add_chip(world, rock, velocity, heat);
    }
}

/// A crusher's throw: the rock leaves as a blast of hot pieces.
void grind(World& world, const Ship& ship, Rock& rock) {
    const Rules& rules = world.rules;
    const int count = ship.count<"crusher">() + rock.size;
    const Vec2 dir = unit(rock.body.velocity);
    for (int i = 0; i < count; ++i) {
        const float speed = rules.real<"throw_small">() * world.rng.uniform(0.85f, 1.15f);
        add_chip(world, rock,
                 fanned(dir, i, count, rules.real<"crusher_fan">() / static_cast<float>(count)) * speed,
                 {.left = rules.ticks<"crusher_heat">(),
                  .chain = rock.heat.chain,
                  .player = ship.player,
                  .damage = rules.real<"crusher_damage">()});
    }
    rock.gone = true;
    drop_ore(world, rock.body.position, {}, rock.worthless ? 0 : 1);
}

/// Thrown rubble becomes a fan of small rocks, each of which is a throw.
void come_apart(World& world, Rock& rock, Events& events) {
    const int count = rock.size + world.rules.whole<"rubble_pieces">();
    Heat heat = rock.heat;
    heat.damage *= world.rules.real<"rubble_damage">();
    for (int i = 0; i < count; ++i) {
        add_chip(world, rock, fanned(rock.body.velocity, i, count, world.rules.real<"rubble_angle">()), heat);
    }
    rock.gone = true;
    drop_ore(world, rock.body.position, {}, rock.worthless ? 0 : 1);
    Event event = wreck_event(event_kind::rock_crash, rock.solid(), rock.body.position);
    event.size = small_rock;
    event.variant = static_cast<int>(rock.kind);
    add_minor(events, event);
}

/// A vortex draws loose rocks and light enemies into the path of a throw.
void drag_along(World& world, const Ship& ship, const Rock& thrown) {
    const Vec2 ahead = thrown.body.position + thrown.body.velocity * 0.12f;
    const auto drag = [&](Body& body) {
        const Vec2 offset = space.field.delta(body.position, space.field.wrap(ahead));
        if (length_squared(offset) < ship.power<"vortex">() * ship.power<"vortex">()) {
            body.velocity += unit(offset) * (world.rules.real<"vortex_pull">() * space.tick_seconds());
        }
    };
    for (Rock& rock : world.rocks) {
        // A rock near a ship is left alone, or it might be dragged through it.
        if (rock.loose() && !is_near_a_ship(world, rock.body.position, ship.power<"vortex">())) {
            drag(rock.body);
        }
    }
    for (Enemy& enemy : world.enemies) {
        if (enemy.present() && !world.type(enemy).boss && enemy.parent == no_entity) {
            drag(enemy.body);
        }
    }
}

void concuss(World& world, const Ship& ship, Vec2 point, Events& events) {
    const float reach = world.rules.real<"concussion_reach">();
    for (Enemy& enemy : world.enemies) {
        if (enemy.present() && space.field.distance(point, enemy.body.position) < reach) {
            daze(world, enemy, ship.power<"concussion">());
        }
    }
    for (Shot& shot : world.hostile_shots) {
        shot.life = space.field.distance(point, shot.body.position) < reach ? 0 : shot.life;
    }
    add_minor(events, {.kind = event_kind::pulse,
                       .position = point,
                       .player = ship.player,
                       .radius = static_cast<int>(reach)});
}

} // namespace

float focus_of(const World& world, const Ship& ship) {
    const float usual = world.type(ship).focus;
    if (usual == 0) {
        return 0;
    }
    const Vec2 heading = direction(ship.body.angle);
    std::optional<float> nearest;
    const auto consider = [&](Vec2 offset, float reach) {
        const float ahead = glm::dot(offset, heading);
        if (ahead > 0 && ahead < nearest.value_or(space.field.size.x) &&
            std::abs(cross(heading, offset)) < reach + nose) {
            nearest = ahead;
        }
    };
    for (const Enemy& enemy : world.enemies) {
        if (enemy.present() && world.type(enemy).targeted) {
            consider(space.field.delta(ship.body.position, enemy.body.position),
                     world.type(enemy).shape.reach);
        }
    }
    for (const Ship& other : world.ships) {
        if (world.rivals && other.alive) {
            consider(world.offset(ship.body.position, other.body.position), 6 * nose);
        }
    }
    return std::max(usual / 3, nearest.value_or(usual));
}

Vec2 throw_velocity(const World& world, const Ship& ship, const Rock& rock) {
    const Rules& rules = world.rules;
    const float speed = blend(rules.real<"throw_small">(), rules.real<"throw_large">(),
                              static_cast<float>(rock.size - small_rock) / 2) *
                        ship.boost<"sling">() *
                        (1 + rules.real<"return_speed">() * static_cast<float>(rock.returns));
    const Vec2 heading = direction(ship.body.angle);
    const float focus = focus_of(world, ship);
    return (world.rivals ? Vec2{} : ship.body.velocity) +
           (focus > 0 ? unit(heading * focus - space.field.delta(ship.body.position, rock.body.position))
                      : heading) *
               speed;
}

bool is_wound_up(const World& world, const Ship& ship, const Rock& rock) {
    return ship.has<"wind_up">() && rock.age >= world.rules.ticks<"wind_up_time">();
}

void release_rock(World& world, const Ship& ship, Rock& rock, EntityId chain, Events& events) {
    const Rules& rules = world.rules;
    const float damage =
        rules.real<"throw_damage">() * static_cast<float>((1 + rock.returns) * (rock.lit ? 2 : 1)) *
        ship.boost<"sling">() * (is_wound_up(world, ship, rock) ? ship.boost<"wind_up">() : 1) *
        (rock.kind == RockKind::comet ? world.rules.real<"comet_damage">() : 1.0f) * ship.boost<"force">();
    rock.body.velocity = throw_velocity(world, ship, rock);
    rock.body.spin = world.rng.within(7);
    rock.heat = {.left = rules.ticks<"heat">() + space.ticks(ship.power<"boomerang">()),
                 .chain = chain,
                 .player = ship.player,
                 .thrown = true,
                 .ploughs = ship.count<"temper">(),
                 .damage = damage};
    rock.holder = rock.last_hit = no_entity;
    rock.age = 0;
    events.add({.kind = event_kind::thrown,
                .position = rock.body.position,
                .velocity = rock.body.velocity,
                .player = ship.player,
                .rock = rock.id,
                .size = rock.size,
                .variant = rock.claw,
                .returns = rock.returns,
                .name = rock_names[rock.kind]});
}

void throw_rock(World& world, const Ship& ship, Rock& rock, EntityId chain, Events& events) {
    release_rock(world, ship, rock, chain, events);
    if (ship.has<"crusher">()) {
        grind(world, ship, rock);
    } else {
        send_companions(world, ship, rock);
    }
}

void finish_throw(World& world, Ship& ship, const Rock& rock) {
    ship.body.velocity -=
        direction(ship.body.angle) * (world.rules.real<"recoil">() * static_cast<float>(rock.size));
    start_wait(world, ship, rock.claw);
    count_throw(world, ship);
}

void count_throw(World& world, Ship& ship) {
    ++ship.stats.throws;
    const Vec2 heading = direction(ship.body.angle);
    fire_fan(world, ship, ship.body.position, -heading, ship.count<"backblast">(), {});
    for (int i = 0; i < ship.count<"escort">(); ++i) {
        launch_missile(world, ship, ship.body.position, perpendicular(heading) * (i % 2 == 0 ? 1.0f : -1.0f));
    }
}

void fly_thrown(World& world, Rock& rock, Events& events) {
    steer_throw(world, rock);
    const Ship& ship = world.ships[rock.heat.player];
    rock.heat.damage +=
        world.rules.real<"throw_damage">() * ship.power<"long_shot">() / 100 * space.tick_seconds();
    if (rock.heat.chip) {
        return;
    }
    if (ship.has<"vortex">()) {
        drag_along(world, ship, rock);
    }
    leave_fire(world, ship, rock.body.position, ship.power<"fire_trail">());
    if (rock.kind == RockKind::rubble && rock.age == world.rules.ticks<"rubble_holds">()) {
        come_apart(world, rock, events);
    }
}

void deliver_payload(World& world, const Ship& ship, Hit hit, EntityId struck, Events& events) {
    hit.damage = world.rules.real<"piece_damage">();
    if (ship.has<"warhead">()) {
        world.blasts.add({hit, ship.power<"warhead">(), 3});
    }
    spray_shots(world, hit, ship.count<"splinter">(),
                {.kind = ShotKind::splinter, .burst = ship.has<"cluster">() ? world.rules.real<"flak">() : 0},
                struck);
    if (ship.has<"thunderstone">()) {
        arc_lightning(world, hit, world.rules.whole<"thunderstone_arcs">() + ship.count<"lightning">(),
                      struck, events);
    }
    if (ship.has<"concussion">()) {
        concuss(world, ship, hit.point, events);
    }
}

void leave_fire(World& world, const Ship& ship, Vec2 place, float seconds) {
    if (seconds > 0 && world.tick % world.rules.ticks<"wake_interval">() == 0) {
        world.shots.add({.id = ++world.last_id,
                         .body = {.position = place},
                         .life = space.ticks(seconds),
                         .player = ship.player,
                         .ammo = {.kind = ShotKind::flame, .radius = world.rules.real<"wake_girth">()}});
    }
}

} // namespace kw::crossing
