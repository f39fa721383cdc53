// The drill charges, and is best hurt while it is stuck in a wall. The forge builds guards, and is best hurt
// through one that it has not finished.
#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

bool is_enraged(const World& world, const Enemy& boss) {
    return boss.hull < world.full_hull(boss) / 2;
}

/// One on the ship, and the rest round it.
void rain_down(World& world, const Enemy& boss, int count) {
    const float first = world.rng.uniform(0, tau);
    for (int i = 0; i < count; ++i) {
        const Vec2 offset = direction(first + tau * static_cast<float>(i) / static_cast<float>(count - 1)) *
                            (i == 0 ? 0.0f : 185.0f);
        const Vec2 target = slide(world.sector, world.ship.body.position, offset, ship_radius);
        fire_round(world, world.row(boss).volley, {boss.body.position, 0, boss.kind, target});
    }
}

int guards_of(const World& world) {
    return static_cast<int>(std::ranges::count_if(world.enemies, [](const Enemy& enemy) {
        return !is_boss(enemy.kind) && enemy.present() && enemy.stuck == 0;
    }));
}

void begin_guards(World& world, const Enemy& forge, Events& events) {
    constexpr std::array kinds{EnemyKind::gunner, EnemyKind::skirmisher, EnemyKind::launcher,
                               EnemyKind::sniper, EnemyKind::skirmisher, EnemyKind::booster};
    constexpr std::size_t most_guards = 6;
    const int count = is_enraged(world, forge) ? 4 : 3;
    const float first = world.rng.uniform(0, tau);
    for (int i = 0; i < count && world.enemies.size() <= most_guards; ++i) {
        const Vec2 way = direction(first + tau * static_cast<float>(i) / static_cast<float>(count));
        Enemy& guard = *mark_enemy(world, kinds[world.rng.next() % kinds.size()],
                                   forge.body.position + way * 135.0f, events);
        guard.summoned = true;
        guard.sees_ship = true;
        guard.stuck = world.rules.boss.forge_build;
    }
}

void sweep_beams(World& world, Enemy& forge, Events& events) {
    const int arms = is_enraged(world, forge) ? 4 : 2;
    const float bearing = angle_of(world.ship.body.position - forge.body.position);
    forge.circling = -forge.circling;
    for (int arm = 0; arm < arms; ++arm) {
        world.lasers.add({.owner = forge.id,
                          .from = forge.body.position,
                          .angle = bearing - 0.45f * forge.circling +
                                   tau * static_cast<float>(arm) / static_cast<float>(arms),
                          .spin = 0.42f * forge.circling,
                          .warning = space.ticks(1),
                          .burn = space.ticks(2.6f)});
    }
    events.add(event_of(world, forge, event_kind::enemy_warning));
}

} // namespace

void run_drill_charge(World& world, Enemy& drill, bool blocked, Events& events) {
    light_veins(world, drill.body.position, {}, world.row(drill).radius, events);
    if (is_enraged(world, drill) && drill.clock % 20 == 0) {
        const Ammo spoil{.damage = world.row(drill).power / 2, .speed = 150, .radius = 5};
        fire_round(world, {.pellets = 2, .fan = pi, .ammo = spoil},
                   {drill.body.position, angle_of(drill.aim), drill.kind});
    }
    if (!blocked) {
        return;
    }
    drill.stuck = world.rules.boss.drill_stun;
    events.add(event_of(world, drill, event_kind::crash));
    rain_down(world, drill, is_enraged(world, drill) ? 6 : 4);
    if (world.enemies.size() < 4) {
        mark_swarm(world, place_for_enemy(world), world.rules.fights.swarm_size, true, events);
    }
}

void run_forge(World& world, Enemy& forge, Events& events) {
    const int round = space.ticks(9 / world.rules.pace);
    const int clock = forge.clock++ % round;
    if (world.over() || forge.hull <= 0) {
        return;
    }
    if (clock == 0) {
        begin_guards(world, forge, events);
    } else if (clock == round / 4) {
        sweep_beams(world, forge, events);
    } else if (clock == 3 * round / 4 || (clock == 7 * round / 8 && is_enraged(world, forge))) {
        rain_down(world, forge, 4);
        events.add(event_of(world, forge, event_kind::enemy_fire));
    }
}

float damage_share(const World& world, const Enemy& enemy, Vec2 point) {
    constexpr float drill_bit = 0.75f; // The cosine of how far round it reaches.
    switch (enemy.kind) {
    case EnemyKind::core:
        return world.core.shielded ? 0 : 1;
    case EnemyKind::drill:
        if (enemy.stuck > 0) {
            return 2;
        }
        // What strikes at its middle, such as a blast or fire, goes round the bit.
        return glm::dot(point - enemy.body.position, direction(enemy.body.angle)) >
                       drill_bit * world.row(enemy).radius
                   ? 0.25f
                   : 1;
    case EnemyKind::forge:
        return std::max(0.1f, 1 - world.rules.boss.forge_guard * static_cast<float>(guards_of(world)));
    default:
        return enemy.trait == Trait::armoured ? 1 - world.rules.elite.armour : 1;
    }
}

} // namespace kw::expedition
