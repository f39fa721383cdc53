// The drill charges, and is best hurt while it is stuck in a wall. The forge builds guards, and is best hurt
// through one that it has not finished.
#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

bool is_enraged(const World& world, const Enemy& boss) {
    return boss.hull < world.full_hull(boss) *
                           (boss.kind == EnemyKind::drill ? world.rules.drill.rage : world.rules.forge.rage);
}

/// One on the ship, and the rest round it.
void rain_down(World& world, const Enemy& boss, int count, float spread) {
    const float first = world.rng.uniform(0, tau);
    for (int i = 0; i < count; ++i) {
        const Vec2 offset = direction(first + tau * static_cast<float>(i) / static_cast<float>(count - 1)) *
                            (i == 0 ? 0.0f : spread);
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
    const ForgeRules& rules = world.rules.forge;
    const int count = is_enraged(world, forge) ? rules.rage_guards : rules.guards;
    const float first = world.rng.uniform(0, tau);
    for (int i = 0; i < count && std::cmp_less_equal(world.enemies.size(), rules.most_guards); ++i) {
        const Vec2 way = direction(first + tau * static_cast<float>(i) / static_cast<float>(count));
        Enemy& guard = *mark_enemy(world, kinds[world.rng.next() % kinds.size()],
                                   forge.body.position + way * 135.0f, events);
        guard.summoned = true;
        guard.sees_ship = true;
        guard.stuck = rules.build;
    }
}

void sweep_beams(World& world, Enemy& forge, Events& events) {
    const ForgeRules& rules = world.rules.forge;
    const int arms = is_enraged(world, forge) ? rules.rage_beams : rules.beams;
    const float bearing = angle_of(world.ship.body.position - forge.body.position);
    forge.circling = -forge.circling;
    for (int arm = 0; arm < arms; ++arm) {
        world.lasers.add({.owner = forge.id,
                          .from = forge.body.position,
                          .angle = bearing - 0.45f * forge.circling +
                                   tau * static_cast<float>(arm) / static_cast<float>(arms),
                          .spin = rules.beam_spin * forge.circling,
                          .warning = rules.beam_warning,
                          .burn = rules.beam_time});
    }
    events.add(event_of(world, forge, event_kind::enemy_warning));
}

} // namespace

void run_drill_charge(World& world, Enemy& drill, bool blocked, Events& events) {
    const DrillRules& rules = world.rules.drill;
    light_veins(world, drill.body.position, {}, world.row(drill).radius, events);
    if (is_enraged(world, drill) && drill.clock % rules.spoil_interval == 0) {
        const Ammo spoil{
            .damage = world.row(drill).power * rules.spoil_damage, .speed = rules.spoil_speed, .radius = 5};
        fire_round(world, {.pellets = 2, .fan = pi, .ammo = spoil},
                   {drill.body.position, angle_of(drill.aim), drill.kind});
    }
    if (!blocked) {
        return;
    }
    drill.stuck = rules.stun;
    events.add(event_of(world, drill, event_kind::crash));
    rain_down(world, drill, is_enraged(world, drill) ? rules.rage_shells : rules.shells, rules.spread);
    if (std::cmp_less(world.enemies.size(), rules.swarm_below)) {
        mark_swarm(world, place_for_enemy(world), world.rules.fights.swarm_size, true, events);
    }
}

void run_forge(World& world, Enemy& forge, Events& events) {
    const int round = space.ticks(world.rules.forge.round / world.rules.pace);
    const int clock = forge.clock++ % round;
    if (world.over() || forge.hull <= 0) {
        return;
    }
    if (clock == 0) {
        begin_guards(world, forge, events);
    } else if (clock == round / 4) {
        sweep_beams(world, forge, events);
    } else if (clock == 3 * round / 4 || (clock == 7 * round / 8 && is_enraged(world, forge))) {
        rain_down(world, forge, world.rules.forge.shells, world.rules.forge.spread);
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
            return world.rules.drill.stun_damage;
        }
        // What strikes at its middle, such as a blast or fire, goes round the bit.
        return glm::dot(point - enemy.body.position, direction(enemy.body.angle)) >
                       drill_bit * world.row(enemy).radius
                   ? world.rules.drill.bit_damage
                   : 1;
    case EnemyKind::forge:
        return std::max(world.rules.forge.least_damage,
                        1 - world.rules.forge.guard * static_cast<float>(guards_of(world)));
    default:
        return enemy.trait == Trait::armoured ? 1 - world.rules.elite.armour : 1;
    }
}

} // namespace kw::expedition
