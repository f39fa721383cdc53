// Gates and zones, which notice what goes through them or into them.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/bouncing.hpp"
#include "modes/crossing/sim/rigs.hpp"
#include "modes/stage/sim/staged_world.hpp"

namespace kw::staging {
namespace {

using crossing::Fixture;
using crossing::FixtureKind;
using crossing::Passer;
using crossing::Rock;
using crossing::World;

constexpr int gate_points = 100;
constexpr int delivery_points = 250;

bool is_open_for(const Fixture& fixture, FixtureKind kind) {
    return fixture.type->kind == kind && fixture.present && fixture.armed && !fixture.is_done();
}

/// Where a body's last move began and how far it went, as seen from a fixture that may have moved and turned.
std::pair<Vec2, Vec2> path_past(const World& world, const Fixture& fixture, const Body& body) {
    const Vec2 end = world.offset(fixture.body.position, body.position);
    Vec2 from = end - body.moved + fixture.body.moved;
    from += perpendicular(from) * fixture.body.turned;
    return {from, end - from};
}

std::uint8_t player_of(const World& world, const Rock& rock) {
    return world.is_ship(rock.holder) ? world.ships[rock.holder - 1].player : rock.heat.player;
}

/// The player who has just passed the gate, if any has.
std::optional<std::uint8_t> passer_of(const World& world, const Fixture& gate) {
    const auto crosses = [&](const Body& body) {
        const auto [from, move] = path_past(world, gate, body);
        return crossing::crossing_of(from, move, gate.half).has_value();
    };
    if (gate.type->passer == Passer::rock) {
        const Rock* const rock = std::ranges::find_if(world.rocks, [&](const Rock& each) {
            return each.present() && each.holder == crossing::no_entity && !each.heat.chip &&
                   crosses(each.body);
        });
        return rock != world.rocks.end() ? std::optional{player_of(world, *rock)} : std::nullopt;
    }
    for (const crossing::Ship& ship : world.ships) {
        if (ship.alive && crosses(ship.body) &&
            (gate.type->passer == Passer::ship || held_rock(world, ship.id()) != nullptr)) {
            return ship.player;
        }
    }
    return std::nullopt;
}

void score_touch(World& world, Fixture& fixture, std::uint8_t player, int points, Event& event) {
    ++fixture.touches;
    fixture.since_touch = 0;
    award(world, {.player = player}, points, false, event);
}

void swallow(StagedWorld& staged, Fixture& zone, Rock& rock, Events& events) {
    World& world = staged.world;
    Event event = wreck_event(event_kind::delivered, rock.solid(), zone.body.position);
    event.rock = rock.id;
    event.name = crossing::rock_names[rock.kind];
    score_touch(world, zone, player_of(world, rock), delivery_points, event);
    events.add(event);
    rock.gone = true;
    if (world.is_ship(rock.holder)) {
        start_wait(world, world.ships[rock.holder - 1], rock.claw);
    }
    if (Arrival* const arrival = find_row(staged.arrivals, rock.id, &Arrival::id)) {
        arrival->id = crossing::no_entity;
    }
}

} // namespace

void pass_gates(StagedWorld& staged, Events& events) {
    World& world = staged.world;
    for (Fixture& gate : world.fixtures) {
        if (const auto player =
                is_open_for(gate, FixtureKind::gate) ? passer_of(world, gate) : std::nullopt) {
            Event event{.kind = event_kind::gate_passed, .position = gate.body.position};
            score_touch(world, gate, *player, gate_points, event);
            event.links = static_cast<int>(std::ranges::count_if(world.fixtures, [](const Fixture& each) {
                return each.type->kind == FixtureKind::gate && each.is_done();
            }));
            events.add(event);
        }
    }
}

void fill_zones(StagedWorld& staged, Events& events) {
    World& world = staged.world;
    for (Fixture& zone : world.fixtures) {
        for (Rock* rock = world.rocks.begin();
             rock != world.rocks.end() && is_open_for(zone, FixtureKind::zone); ++rock) {
            const auto [from, move] = path_past(world, zone, rock->body);
            if (rock->present() && !rock->heat.chip &&
                (!rock->guarded || staged.stage->goal == Goal::deliver) &&
                zone.type->takes.value_or(rock->kind) == rock->kind &&
                first_within(move, -from, zone.type->radius)) {
                swallow(staged, zone, *rock, events);
            }
        }
    }
    world.rocks.remove_if([](const Rock& rock) { return rock.gone; });
}

} // namespace kw::staging
