// The core. In each of five phases it attacks from behind its shield, opens for a while, and starts over,
// until that phase's fifth of its hull is gone. If the shield has nodes, it opens when they are destroyed.
#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

constexpr int second = space.ticks_per_second;

float bearing_of_ship(const World& world, const Enemy& core) {
    return angle_of(world.ship.body.position - core.body.position);
}

void fire_orbs(World& world, const Enemy& core, int count, float angle, float speed, Events& events) {
    const Ammo orb{.damage = world.row(core).power, .speed = speed, .radius = world.rules.core.orb_radius};
    fire_round(world, {.pellets = count, .fan = tau - tau / static_cast<float>(count), .ammo = orb},
               {core.body.position, angle, core.kind});
    events.add({.kind = event_kind::enemy_fire, .position = core.body.position, .name = "spiral"});
}

void summon(World& world, const Enemy& /*core*/, int clock, Events& events) {
    using enum EnemyKind;
    const CoreRules& rules = world.rules.core;
    constexpr std::array<std::array<EnemyKind, 3>, 3> squads{
        {{gunner, gunner, skirmisher}, {mine, mine, launcher}, {gunner, sniper, lobber}}};
    if (clock % rules.summon_interval == 0 && std::cmp_less(world.enemies.size(), rules.summon_below)) {
        for (const EnemyKind kind :
             squads[static_cast<std::size_t>(clock / rules.summon_interval) % squads.size()]) {
            mark_enemy(world, kind, place_for_enemy(world), events);
        }
    }
}

void radiate(World& world, const Enemy& core, int clock, Events& /*events*/) {
    const CoreRules& rules = world.rules.core;
    if (clock % rules.spokes_interval != 0) {
        return;
    }
    for (int spoke = 0; spoke < rules.spokes; ++spoke) {
        world.lasers.add({.owner = core.id,
                          .from = core.body.position,
                          .angle = bearing_of_ship(world, core) +
                                   tau * static_cast<float>(spoke) / static_cast<float>(rules.spokes),
                          .warning = rules.spokes_warning,
                          .burn = rules.spokes_burn});
    }
}

void spiral(World& world, const Enemy& core, int clock, Events& events) {
    const CoreRules& rules = world.rules.core;
    // The arms wind one way, and then back.
    const auto wound = static_cast<float>(std::abs(clock - rules.spiral_turn));
    if (clock % rules.spiral_interval == 0 && clock < rules.spiral_firing) {
        fire_orbs(world, core, rules.spiral_arms, wound * rules.spiral_winding, rules.spiral_speed, events);
    }
}

void sweep_round(World& world, const Enemy& core, int clock, Events& events) {
    const CoreRules& rules = world.rules.core;
    if (clock == 0) {
        const float spin = world.rng.coin() ? rules.wheel_spin : -rules.wheel_spin;
        for (int arm = 0; arm < rules.wheel_arms; ++arm) {
            world.lasers.add(
                {.owner = core.id,
                 .from = core.body.position,
                 .angle = bearing_of_ship(world, core) +
                          tau * (static_cast<float>(arm) + 0.5f) / static_cast<float>(rules.wheel_arms),
                 .spin = spin,
                 .warning = rules.wheel_warning,
                 .burn = rules.wheel_burn});
        }
    } else if (clock % rules.wheel_interval == 0) {
        fire_orbs(world, core, rules.wheel_shots, world.rng.uniform(0, tau), rules.wheel_speed, events);
    }
}

void lay_grid(World& world, const Enemy& core, int clock, Events& /*events*/) {
    const CoreRules& rules = world.rules.core;
    const float pitch = rules.grid_pitch;
    if (clock % rules.grid_interval != 0) {
        return;
    }
    // One line of each set runs through the ship. Each is two lasers, back to back on an axis of the arena.
    for (const int axis : {0, 1}) {
        const float offset = std::fmod(world.ship.body.position[axis] - core.body.position[axis], pitch);
        for (int line = -4; line <= 4; ++line) {
            Vec2 along{};
            along[axis] = offset + pitch * static_cast<float>(line);
            for (const float side : {0.0f, pi}) {
                if (in_sight(world.sector, core.body.position, core.body.position + along, 8)) {
                    world.lasers.add({.owner = core.id,
                                      .from = core.body.position + along,
                                      .angle = side + (axis == 0 ? pi / 2 : 0),
                                      .warning = rules.grid_warning,
                                      .burn = rules.grid_burn});
                }
            }
        }
    }
}

struct Phase {
    void (*attack)(World& world, const Enemy& core, int clock, Events& events);
    int CoreRules::*ticks;
};

constexpr std::array<Phase, core_phases> phases{{{summon, &CoreRules::summon_time},
                                                 {radiate, &CoreRules::spokes_time},
                                                 {spiral, &CoreRules::spiral_time},
                                                 {sweep_round, &CoreRules::wheel_time},
                                                 {lay_grid, &CoreRules::grid_time}}};

void set_shield(World& world, const Enemy& core, bool shielded, bool phase_ended, Events& events) {
    world.core.shielded = shielded;
    world.core.clock = 0;
    // With so little to kill here, guns would otherwise starve.
    if (!shielded) {
        world.ship.energy =
            std::min(world.rules.energy, world.ship.energy + world.rules.energy * world.rules.core.energy);
    }
    events.add({.kind = shielded ? event_kind::core_shielded : event_kind::core_exposed,
                .position = core.body.position,
                .variant = phase_ended ? 1 : 0});
}

/// Raises the nodes with the shield, and carries them round. True while any is left.
bool tend_nodes(World& world, const Enemy& core, bool raise) {
    const CoreRules& rules = world.rules.core;
    const int count = rules.nodes;
    for (Enemy& node : world.enemies) {
        node.id = raise && node.kind == EnemyKind::node ? 0 : node.id;
    }
    for (int i = 0; raise && i < count; ++i) {
        world.enemies.add({.id = ++world.last_id,
                           .kind = EnemyKind::node,
                           .body = {.position = core.body.position,
                                    .angle = tau * static_cast<float>(i) / static_cast<float>(count)},
                           .hull = world.full_hull(EnemyKind::node),
                           .stance = Stance::resting,
                           .sees_ship = true,
                           .summoned = true});
    }
    bool any = false;
    for (Enemy& node : world.enemies) {
        if (Body& body = node.body; node.kind == EnemyKind::node && node.id != 0) {
            const float out = rules.node_orbit * std::min(1.0f, static_cast<float>(++node.clock) / second);
            body.turned =
                (world.core.phase % 2 == 0 ? rules.node_spin : -rules.node_spin) * space.tick_seconds();
            body.angle = wrap_angle(body.angle + body.turned);
            body.moved = core.body.position + direction(body.angle) * out - body.position;
            body.velocity = body.moved / space.tick_seconds();
            body.position += body.moved;
            any = true;
        }
    }
    return any;
}

void end_beams(World& world, const Enemy& core) {
    world.lasers.remove_if([&](const Laser& laser) { return laser.owner == core.id; });
}

} // namespace

float phase_floor(const World& world) {
    return world.rules.enemies[EnemyKind::core].hull *
           static_cast<float>(core_phases - 1 - world.core.phase) / core_phases;
}

void run_core(World& world, Enemy& core, Events& events) {
    const int breather = world.rules.core.breather;
    Core& state = world.core;
    const Phase& phase = phases[static_cast<std::size_t>(state.phase)];
    const int length = world.rules.core.*phase.ticks;
    const int clock = state.clock++;
    if (world.over() || core.hull <= 0) {
        return;
    }
    const bool has_nodes = world.rules.core_nodes;
    const bool broken = (!state.shielded || has_nodes) && core.hull <= phase_floor(world);
    if (broken || (!state.shielded && clock >= world.rules.core_opening)) {
        state.phase += broken ? 1 : 0;
        world.score += broken ? world.rules.core.phase_points : 0;
        set_shield(world, core, true, broken, events);
        if (has_nodes) {
            end_beams(world, core);
        }
    } else if (!state.shielded) {
        return;
    } else if (has_nodes && !tend_nodes(world, core, clock == 0)) {
        end_beams(world, core);
        set_shield(world, core, false, false, events);
    } else if (!has_nodes && clock >= breather + length) {
        set_shield(world, core, false, false, events);
    } else if (clock >= breather) {
        const std::size_t lasers = world.lasers.size();
        phase.attack(world, core, (clock - breather) % length, events);
        if (world.lasers.size() > lasers) {
            events.add({.kind = event_kind::enemy_warning,
                        .position = core.body.position,
                        .variant = static_cast<int>(core.kind),
                        .name = world.row(core).name});
        }
    }
}

} // namespace kw::expedition
