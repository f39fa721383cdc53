// The core. In each of five phases it attacks from behind its shield, opens for a while, and starts over,
// until that phase's fifth of its hull is gone. If its record has a part, the shield has nodes of that kind,
// and opens when they are destroyed.
#include "modes/expedition/sim/attack.hpp"

namespace kw::expedition {
namespace {

void fire_orbs(const EnemyTurn& turn, int count, float angle, float speed) {
    const auto& [world, core, events, type, rules] = turn;
    const Ammo orb{.damage = type.damage, .speed = speed, .radius = rules.real<"core_orb_radius">()};
    fire_round(world, all_round(count, orb), {core.body.position, angle, core.kind});
    events.add({.kind = event_kind::enemy_fire, .position = core.body.position, .name = "spiral"});
}

/// Each squad is the next three of the enemies that it launches.
void summon_squads(const EnemyTurn& turn, int clock) {
    constexpr int squad_size = 3;
    const auto& [world, core, events, type, rules] = turn;
    const int interval = rules.ticks<"core_summon_interval">();
    if (clock % interval == 0 && std::cmp_less(world.enemies.size(), rules.whole<"core_summon_below">())) {
        for (int i = 0; i < squad_size; ++i) {
            const int next = clock / interval * squad_size + i;
            spawn_enemy(world, type.launches[static_cast<std::size_t>(next) % type.launches.size()],
                        place_for_enemy(world), events);
        }
    }
}

void fire_spokes(const EnemyTurn& turn, int clock) {
    const Rules& rules = turn.rules;
    if (clock % rules.ticks<"core_spokes_interval">() == 0) {
        turn.radiate(rules.whole<"core_spokes">(), {.angle = angle_of(turn.to_ship()),
                                                    .warning = rules.ticks<"core_spokes_warning">(),
                                                    .burn = rules.ticks<"core_spokes_burn">()});
    }
}

/// The arms wind one way, and then back.
void fire_spiral(const EnemyTurn& turn, int clock) {
    const Rules& rules = turn.rules;
    const auto wound = static_cast<float>(std::abs(clock - rules.ticks<"core_spiral_turn">()));
    if (clock % rules.ticks<"core_spiral_interval">() == 0 && clock < rules.ticks<"core_spiral_firing">()) {
        fire_orbs(turn, rules.whole<"core_spiral_arms">(), wound * rules.real<"core_spiral_winding">(),
                  rules.real<"core_spiral_speed">());
    }
}

void turn_wheel(const EnemyTurn& turn, int clock) {
    const Rules& rules = turn.rules;
    if (clock == 0) {
        const Laser beam{.angle = angle_of(turn.to_ship()),
                         .spin = rules.real<"core_wheel_spin">() * (turn.world.rng.coin() ? 1.0f : -1.0f),
                         .warning = rules.ticks<"core_wheel_warning">(),
                         .burn = rules.ticks<"core_wheel_burn">()};
        turn.radiate(rules.whole<"core_wheel_arms">(), beam, 0.5f);
    } else if (clock % rules.ticks<"core_wheel_interval">() == 0) {
        fire_orbs(turn, rules.whole<"core_wheel_shots">(), turn.world.rng.uniform(0, tau),
                  rules.real<"core_wheel_speed">());
    }
}

void lay_grid(const EnemyTurn& turn, int clock) {
    const auto& [world, core, events, type, rules] = turn;
    const float pitch = rules.real<"core_grid_pitch">();
    if (clock % rules.ticks<"core_grid_interval">() != 0) {
        return;
    }
    // One line of each set runs through the ship. Each is two lasers, back to back on an axis of the arena.
    for (const int axis : {0, 1}) {
        for (int line = -4; line <= 4; ++line) {
            Vec2 from = core.body.position;
            from[axis] += std::fmod(turn.to_ship()[axis], pitch) + pitch * static_cast<float>(line);
            for (const float side : {0.0f, pi}) {
                if (in_sight(world.sector, core.body.position, from, 8)) {
                    world.lasers.add({.owner = core.id,
                                      .from = from,
                                      .angle = side + (axis == 0 ? pi / 2 : 0),
                                      .warning = rules.ticks<"core_grid_warning">(),
                                      .burn = rules.ticks<"core_grid_burn">()});
                }
            }
        }
    }
}

struct CorePhase {
    void (*attack)(const EnemyTurn& turn, int clock);
    int ticks; ///< Length of one round of the attack.
};

CorePhase phase_of(const World& world) {
    const Rules& rules = world.rules;
    const std::array<CorePhase, core_phases> phases{{{summon_squads, rules.ticks<"core_summon_time">()},
                                                     {fire_spokes, rules.ticks<"core_spokes_time">()},
                                                     {fire_spiral, rules.ticks<"core_spiral_time">()},
                                                     {turn_wheel, rules.ticks<"core_wheel_time">()},
                                                     {lay_grid, rules.ticks<"core_grid_time">()}}};
    return phases[static_cast<std::size_t>(world.core.phase)];
}

void set_shield(const EnemyTurn& turn, bool shielded, bool phase_ended) {
    World& world = turn.world;
    world.core.shielded = shielded;
    world.core.clock = 0;
    // With so little to kill here, guns would otherwise run out of energy.
    if (!shielded) {
        gain_energy(world, turn.rules.real<"energy">() * turn.rules.real<"core_energy">());
    }
    if (turn.type.part) {
        world.lasers.remove_if([&](const Laser& laser) { return laser.owner == turn.self.id; });
    }
    turn.events.add({.kind = shielded ? event_kind::core_shielded : event_kind::core_exposed,
                     .position = turn.self.body.position,
                     .variant = phase_ended ? 1 : 0});
}

/// Raises the nodes with the shield, and carries them round. True while any is left.
bool tend_nodes(const EnemyTurn& turn, EnemyKind kind, bool raise) {
    const auto& [world, core, events, type, rules] = turn;
    const int count = rules.whole<"core_nodes">();
    for (Enemy& node : world.enemies) {
        node.id = raise && node.kind == kind ? 0 : node.id;
    }
    for (int i = 0; raise && i < count; ++i) {
        turn.add_part(core.body.position, angle_round(i, count));
    }
    const float spin = rules.real<"core_node_spin">();
    return turn.swing_parts(rules.real<"core_node_orbit">(), world.core.phase % 2 == 0 ? spin : -spin);
}

void act_as_core(const EnemyTurn& turn) {
    const auto& [world, core, events, type, rules] = turn;
    const int breather = rules.ticks<"core_breather">();
    Core& state = world.core;
    const CorePhase phase = phase_of(world);
    const int clock = state.clock++;
    if (world.over() || core.hull <= 0) {
        return;
    }
    const bool broken = (!state.shielded || type.part) && core.hull <= phase_floor(world, core);
    if (broken || (!state.shielded && clock >= rules.ticks<"core_opening">())) {
        state.phase += broken ? 1 : 0;
        world.score += broken ? rules.whole<"core_phase_points">() : 0;
        set_shield(turn, true, broken);
    } else if (!state.shielded) {
        return;
    } else if (type.part ? !tend_nodes(turn, *type.part, clock == 0) : clock >= breather + phase.ticks) {
        set_shield(turn, false, false);
    } else if (clock >= breather) {
        const std::size_t lasers = world.lasers.size();
        phase.attack(turn, (clock - breather) % phase.ticks);
        if (world.lasers.size() > lasers) {
            turn.announce(event_kind::enemy_warning);
        }
    }
}

float damage_to_core(const World& world, const Enemy& /*core*/, Vec2 /*point*/) {
    return world.core.shielded ? 0 : 1;
}

void share_damage_to_node(const World& world, Enemy& core, const Enemy& hurt, float damage) {
    if (hurt.kind == world.type(core).part) {
        core.hull = std::max(core.hull - damage * world.rules.real<"node_share">(), phase_floor(world, core));
    }
}

} // namespace

float phase_floor(const World& world, const Enemy& core) {
    return world.type(core).hull * static_cast<float>(core_phases - 1 - world.core.phase) / core_phases;
}

extern const Attack core_attack{.needs = untranslated("damage launches"),
                                .boss_only = true,
                                .has_shield = true,
                                .act = act_as_core,
                                .damage_share = damage_to_core,
                                .on_enemy_hurt = share_damage_to_node};

} // namespace kw::expedition
