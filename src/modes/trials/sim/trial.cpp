#include "modes/trials/sim/trial.hpp"

#include "modes/crossing/sim/steps.hpp"

namespace kw::trials {
namespace {

using crossing::space;
using staging::Arrival;
using staging::Placement;

/// The placements that pass a test, and are in a state.
int count_placements(const Trial& trial, Arrival::State state, const auto& test) {
    int count = 0;
    for (std::size_t i = 0; i < trial.staged.arrivals.size(); ++i) {
        count += trial.staged.arrivals[i].state == state && test(trial.staged.layout->placements[i]) ? 1 : 0;
    }
    return count;
}

int touches_needed(const Trial& trial, crossing::FixtureKind kind) {
    int needed = 0;
    for (const crossing::Fixture& fixture : trial.world().fixtures) {
        needed += fixture.type->kind == kind ? fixture.type->needs - fixture.touches : 0;
    }
    return needed;
}

bool is_won_by_time(const Stage& stage) {
    return stage.goal == Goal::survive || (stage.goal == Goal::guard && stage.time > 0);
}

bool is_time_up(const Trial& trial) {
    return trial.stage().time > 0 && trial.ticks >= space.ticks(trial.stage().time);
}

/// Whether the last throw has done all that it will, on a stage where only throws can do the work.
bool is_spent(const Trial& trial) {
    const Stage& stage = trial.stage();
    const crossing::World& world = trial.world();
    const auto takes_rocks = [](const crossing::Fixture& fixture) {
        return fixture.type->kind == crossing::FixtureKind::live_wall ||
               fixture.type->kind == crossing::FixtureKind::zone;
    };
    return stage.throws > 0 && trial.throws == stage.throws &&
           std::ranges::none_of(world.fixtures, takes_rocks) && stage.forbids("fire") &&
           (stage.goal == Goal::clear || stage.goal == Goal::destroy) && world.blasts.empty() &&
           world.shots.empty() &&
           std::ranges::none_of(world.rocks,
                                [](const crossing::Rock& rock) { return rock.hot() || rock.fuse > 0; }) &&
           std::ranges::none_of(world.ships, [](const crossing::Ship& ship) { return ship.rig.rush > 0; });
}

/// Whether there is no rock, and nothing that could bring or make one.
bool is_out_of_rocks(const Trial& trial) {
    const crossing::World& world = trial.world();
    const auto makes_rocks = [](const crossing::Ship& ship) {
        return ship.has<"forge">() || ship.has<"pebbles">();
    };
    const auto is_no_ore = [](const Placement& placement) { return placement.sort != Sort::ore; };
    return world.rocks.empty() && world.enemies.empty() && std::ranges::none_of(world.ships, makes_rocks) &&
           count_placements(trial, Arrival::State::waiting, is_no_ore) == 0;
}

/// What ends a try even in the tick in which its goal is met.
Mishap loss_in(const Trial& trial) {
    if (!std::ranges::all_of(trial.world().ships, &crossing::Ship::alive)) {
        return Mishap::ship_lost;
    }
    if (trial.staged.guarded_lost) {
        return Mishap::guarded_lost;
    }
    return trial.stage().throws > 0 && trial.throws > trial.stage().throws ? Mishap::out_of_throws
                                                                           : Mishap::none;
}

/// Why a goal that has not been met never will be.
Mishap dead_end_in(const Trial& trial) {
    if (is_time_up(trial)) {
        return Mishap::out_of_time;
    }
    if (trial.still_for >= space.ticks(0.5f)) {
        return Mishap::out_of_throws;
    }
    return trial.stage().goal == Goal::deliver && is_out_of_rocks(trial) ? Mishap::out_of_rocks
                                                                         : Mishap::none;
}

void judge(Trial& trial, Events& events) {
    crossing::World& world = trial.staged.world;
    trial.ticks = world.tick;
    trial.throws = 0;
    for (const crossing::Ship& ship : world.ships) {
        trial.throws += ship.stats.throws;
    }
    trial.still_for = is_spent(trial) ? trial.still_for + 1 : 0;
    trial.mishap = loss_in(trial);
    world.won = trial.mishap == Mishap::none &&
                (is_won_by_time(trial.stage()) ? is_time_up(trial) : work_left(trial) == 0);
    if (trial.mishap == Mishap::none && !world.won) {
        trial.mishap = dead_end_in(trial);
    }
    world.ended = world.won || trial.mishap != Mishap::none;
    if (!world.ended) {
        return;
    }
    events.add({.kind = world.won ? event_kind::trial_won : event_kind::trial_failed,
                .position = world.ships[0].body.position,
                .name = mishap_names[trial.mishap]});
    if (world.lives > 0) { // Losing the last ship has said so already.
        events.add({.kind = event_kind::game_over, .position = world.ships[0].body.position});
    }
}

} // namespace

Trial start(const SharedStage& stage, const crossing::Rules& rules, Events& events) {
    return {staging::set_stage(stage, rules, stage->players(), events)};
}

void step(Trial& trial, const Commands& commands, Events& events) {
    const bool is_over = trial.world().ended;
    Commands taken{};
    for (crossing::Ship& ship : trial.staged.world.ships) {
        Command& command = taken[ship.player] = staging::allowed(trial.stage(), commands[ship.player]);
        command.held.bits |= command.pressed.bits;
        command.pressed = command.held.without(trial.held[ship.player]);
        trial.held[ship.player] = command.held;
        ship.safety = is_over ? std::max(ship.safety, 2) : ship.safety;
    }
    step(trial.staged, taken, events);
    if (!is_over) {
        judge(trial, events);
    }
}

int work_left(const Trial& trial) {
    const auto is_target = [](const Placement& placement) { return placement.role == ThingRole::target; };
    switch (is_won_by_time(trial.stage()) ? Goal::survive : trial.stage().goal) {
    case Goal::survive:
    case Goal::last_ship:
    case Goal::goals:
        return 0;
    case Goal::gates:
        return touches_needed(trial, crossing::FixtureKind::gate);
    case Goal::deliver:
        return touches_needed(trial, crossing::FixtureKind::zone);
    case Goal::destroy:
        return count_placements(trial, Arrival::State::waiting, is_target) +
               count_placements(trial, Arrival::State::here, is_target);
    case Goal::clear:
    case Goal::guard:
        break;
    }
    return work_on_field(trial.staged) +
           count_placements(trial, Arrival::State::waiting, staging::is_to_be_cleared);
}

double result_so_far(const Trial& trial) {
    switch (trial.stage().measure()) {
    case Measure::time:
        return std::round(100.0 * trial.ticks / space.ticks_per_second) / 100;
    case Measure::throws:
        return trial.throws;
    case Measure::score:
        break;
    }
    return static_cast<double>(trial.world().score);
}

std::uint64_t hash_of(const Trial& trial) {
    Hasher hasher;
    for (const Actions held : trial.held) {
        hasher.add(held.bits);
    }
    return hasher.add(hash_of(trial.staged), trial.still_for, trial.mishap, trial.ticks, trial.throws)
        .value();
}

} // namespace kw::trials
