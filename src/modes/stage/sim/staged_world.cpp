#include "modes/stage/sim/staged_world.hpp"

#include "engine/core/find.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::staging {
namespace {

void place_ship(crossing::World& world, crossing::Ship& ship, const Thing& start) {
    place_at_start(world, ship, start);
    const auto& upgrades = world.content().upgrades;
    for (const std::string& name : start.upgrades) {
        const crossing::UpgradeType& type = upgrades.at(index_in(upgrades, name, &Record::name));
        if (ship.build[upgrades.index_of(type)] < type.copies) {
            install(world, ship, upgrades.index_of(type));
        }
    }
}

/// Whether the field is empty, and nothing is on its way that it should wait for.
bool is_ready_for_a_wave(const StagedWorld& staged) {
    for (std::size_t i = 0; i < staged.arrivals.size(); ++i) {
        const Placement& placement = staged.layout->placements[i];
        if (staged.arrivals[i].state == Arrival::State::waiting && is_to_be_cleared(placement) &&
            due_tick(staged, placement.timing)) {
            return false;
        }
    }
    return work_on_field(staged) == 0;
}

void set_triggers(StagedWorld& staged) {
    const Layout& layout = *staged.layout;
    const auto count_fixtures = [&](int each) {
        for (std::size_t i = 0; i < layout.fixtures.size(); ++i) {
            if (const Trigger name = layout.fixtures[i].timing.name;
                name && staged.world.fixtures[i].is_done()) {
                staged.triggers[*name].done += each;
            }
        }
    };
    // A switch can go off again, so fixtures count only for the moment.
    count_fixtures(1);
    for (std::size_t i = 0; i < staged.triggers.size(); ++i) {
        TriggerState& trigger = staged.triggers[i];
        trigger.is_set = trigger.done > 0 && trigger.done == layout.trigger_sizes[i];
        if (trigger.is_set && !trigger.set_at) {
            trigger.set_at = staged.world.tick;
        }
    }
    count_fixtures(-1);
    if (staged.waves_begun < layout.waves.size() && is_ready_for_a_wave(staged)) {
        staged.triggers[layout.waves[staged.waves_begun++]].set_at = staged.world.tick;
    }
}

void show_and_hide_fixtures(StagedWorld& staged, Events& events) {
    crossing::World& world = staged.world;
    bool earlier_gates_done = true;
    for (std::size_t i = 0; i < world.fixtures.size(); ++i) {
        crossing::Fixture& fixture = world.fixtures[i];
        const Timing& timing = staged.layout->fixtures[i].timing;
        const std::optional<int> due = due_tick(staged, timing);
        const bool present =
            due && world.tick >= *due && !(timing.until && staged.triggers[*timing.until].is_set);
        if (std::exchange(fixture.present, present) != present && world.tick > 0) {
            fixture.since_change = 0;
            crossing::add_minor(events, {.kind = event_kind::door, .position = fixture.body.position});
        }
        if (fixture.type->kind == crossing::FixtureKind::gate && fixture.type->number > 0) {
            fixture.armed = earlier_gates_done;
            earlier_gates_done &= fixture.is_done();
        }
    }
}

} // namespace

void place_at_start(const crossing::World& world, crossing::Ship& ship, const Thing& start) {
    const Vec2 margin{world.walled ? 1.5f * crossing::nose : 0};
    ship.body = {crossing::space.field.wrap(glm::clamp(start.place, margin, stage_size - margin)),
                 start.velocity, wrap_angle(radians(start.angle))};
    ship.rig.course = ship.body.angle;
}

StagedWorld set_stage(const SharedStage& stage, const crossing::Rules& rules, std::size_t players,
                      Events& events) {
    StagedWorld staged{crossing::empty_world(rules, static_cast<std::uint64_t>(stage->seed), players), stage,
                       std::make_shared<const Layout>(*stage, rules)};
    crossing::World& world = staged.world;
    world.walled = stage->walled;
    world.has_guarded = std::ranges::count(stage->things, ThingRole::guarded, &Thing::role) > 0;
    world.wave.number = 1;
    world.wave.region = index_in(world.content().regions, stage->backdrop, &Record::name);
    for (crossing::Ship& ship : world.ships) {
        place_ship(world, ship, stage->things[ship.player]);
    }
    world.lives = static_cast<int>(world.ships.size());
    for (const PlacedFixture& placed : staged.layout->fixtures) {
        world.fixtures.add(crossing::new_fixture(placed.type));
    }
    staged.arrivals.resize(staged.layout->placements.size());
    staged.triggers.resize(staged.layout->trigger_sizes.size());
    set_triggers(staged);
    show_and_hide_fixtures(staged, events);
    send_arrivals(staged, events);
    return staged;
}

void step(StagedWorld& staged, const Commands& commands, Events& events) {
    crossing::World& world = staged.world;
    const bool was_over = world.over();
    ++world.tick;
    ++world.wave.age;
    move_field(world, commands, events);
    if (was_over) {
        return;
    }
    pass_gates(staged, events);
    fill_zones(staged, events);
    note_departures(staged);
    set_triggers(staged);
    show_and_hide_fixtures(staged, events);
    send_arrivals(staged, events);
}

Command allowed(const Stage& stage, Command command) {
    Actions forbidden;
    for (const std::string& button : stage.forbid) {
        if (button == "turn") {
            forbidden.add(Action::left);
            forbidden.add(Action::right);
            command.stick_x = 0;
        } else if (const std::optional<Action> action = named(action_names, button)) {
            forbidden.add(*action);
        }
    }
    if (forbidden.has(Action::fire)) {
        forbidden.add(Action::autofire);
    }
    command.held = command.held.without(forbidden);
    command.pressed = command.pressed.without(forbidden);
    return command;
}

std::optional<int> due_tick(const StagedWorld& staged, const Timing& timing) {
    const std::optional<int> from = timing.after ? staged.triggers[*timing.after].set_at : 0;
    return from ? std::optional{*from + timing.at} : std::nullopt;
}

std::uint64_t hash_of(const StagedWorld& staged) {
    Hasher hasher;
    hasher.add(hash_of(staged.world), staged.waves_begun, staged.crowded_out, staged.guarded_lost);
    for (const Arrival& arrival : staged.arrivals) {
        hasher.add(arrival.state, arrival.was_done, arrival.appears_at, arrival.id);
    }
    for (const TriggerState& trigger : staged.triggers) {
        hasher.add(trigger.done, trigger.is_set, trigger.set_at.value_or(-1));
    }
    return hasher.value();
}

} // namespace kw::staging
