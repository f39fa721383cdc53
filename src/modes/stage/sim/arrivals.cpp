// How a stage's rocks, enemies and ore come onto the field, and are seen to have left it.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/steps.hpp"
#include "modes/stage/sim/staged_world.hpp"

namespace kw::staging {
namespace {

using crossing::Enemy;
using crossing::Rock;
using crossing::RockKind;
using crossing::World;

/// The most small rocks that a rock can break into.
int pieces_in(const World& world, RockKind kind, int size) {
    if (size == small_rock) {
        return 1;
    }
    if (kind == RockKind::ice) {
        return std::max(2, world.rules.whole<"ice_shards">() - 2 * (large_rock - size));
    }
    return kind == RockKind::rubble ? size + 1 : 2 * (size - 1);
}

/// What more the field can take, leaving room in its pools for pieces, chips, parts and what enemies launch.
struct Room {
    explicit Room(const World& world)
        : enemies(48 - static_cast<int>(world.enemies.size())), ore(64 - static_cast<int>(world.ore.size())) {
        for (const Rock& rock : world.rocks) {
            pieces -= pieces_in(world, rock.kind, rock.size);
        }
    }

    /// Takes the room for a placement, if it is there.
    bool take(const World& world, const Placement& placement) {
        const auto take_from = [](int& left, int needed) {
            const bool fits = left >= needed;
            left -= fits ? needed : 0;
            return fits;
        };
        if (placement.sort == Sort::rock) {
            return take_from(pieces, pieces_in(world, placement.rock, placement.size));
        }
        return placement.sort == Sort::ore ? take_from(ore, 1)
                                           : take_from(enemies, world.type(placement.enemy).boss ? 20 : 1);
    }

    int pieces = 112;
    int enemies;
    int ore;
};

EntityId place_rock(World& world, const Placement& placement, int warning, Events& events) {
    Rock rock = new_rock(world, placement.rock, placement.size, placement.body.position, {});
    rock.body = placement.body;
    rock.spawn_warning = warning;
    rock.harmless = warning > 0 ? 1 : 0; // It comes on time, even onto a ship.
    rock.coasting = true;
    rock.spare = placement.role == ThingRole::spare;
    rock.guarded = placement.role == ThingRole::guarded;
    rock.worthless = rock.spare || rock.guarded;
    world.rocks.add(rock);
    if (warning > 0 && !rock.spare) {
        crossing::add_minor(events, {.kind = event_kind::rock_marked,
                                     .position = rock.body.position,
                                     .rock = rock.id,
                                     .variant = static_cast<int>(rock.kind),
                                     .name = crossing::rock_names[rock.kind]});
    }
    return rock.id;
}

EntityId place_enemy(World& world, const Placement& placement, int warning, Events& events) {
    Enemy* const enemy = spawn_enemy(world, placement.enemy, placement.body.position, events);
    if (enemy == nullptr) {
        return crossing::no_entity;
    }
    enemy->body = placement.body;
    enemy->worthless = placement.role == ThingRole::guarded;
    if (!world.type(*enemy).boss) { // A boss always has the whole of its entrance.
        enemy->spawn_warning = warning;
    }
    // It would drift while it is only a warning.
    enemy->body.velocity *= enemy->spawn_warning > 0 ? 0.0f : 1.0f;
    return enemy->id;
}

void place(World& world, const Placement& placement, Arrival& arrival, int warning, Events& events) {
    arrival.state = Arrival::State::here;
    if (placement.sort == Sort::rock) {
        arrival.id = place_rock(world, placement, warning, events);
    } else if (placement.sort == Sort::enemy) {
        arrival.id = place_enemy(world, placement, warning, events);
    } else {
        world.ore.add({placement.body, crossing::space.ticks(3600)});
        arrival.state = Arrival::State::gone;
    }
}

/// A spare rock has left once it is thrown, so that the next is on its way at once.
bool is_still_here(World& world, const Placement& placement, EntityId id) {
    if (placement.sort == Sort::rock) {
        const Rock* const rock = find_row(world.rocks, id, &Rock::id);
        return rock != nullptr && !(rock->spare && rock->heat.left > 0);
    }
    Enemy* const enemy = find_row(world.enemies, id, &Enemy::id);
    if (enemy != nullptr && enemy->present() && enemy->age == 0) {
        enemy->body.velocity = placement.body.velocity;
    }
    return enemy != nullptr;
}

} // namespace

void send_arrivals(StagedWorld& staged, Events& events) {
    World& world = staged.world;
    const int usual_warning = world.rules.ticks<"arrival">();
    std::optional<Room> room;
    staged.crowded_out = 0;
    for (std::size_t i = 0; i < staged.arrivals.size(); ++i) {
        const Placement& placement = staged.layout->placements[i];
        Arrival& arrival = staged.arrivals[i];
        const std::optional<int> due =
            arrival.state == Arrival::State::waiting ? due_tick(staged, placement.timing) : std::nullopt;
        const int wait = due.value_or(INT32_MAX) - world.tick;
        if (wait > (placement.sort == Sort::ore ? 0 : usual_warning)) {
            continue;
        }
        if ((room ? *room : room.emplace(world)).take(world, placement)) {
            // Only at the start may something come with less than its whole warning.
            place(world, placement, arrival, world.tick == 0 ? wait : usual_warning, events);
        } else {
            ++staged.crowded_out;
        }
    }
}

void note_departures(StagedWorld& staged) {
    for (std::size_t i = 0; i < staged.arrivals.size(); ++i) {
        const Placement& placement = staged.layout->placements[i];
        Arrival& arrival = staged.arrivals[i];
        if (arrival.state != Arrival::State::here || is_still_here(staged.world, placement, arrival.id)) {
            continue;
        }
        const bool comes_back = placement.role == ThingRole::spare && placement.sort == Sort::rock;
        arrival.state = comes_back ? Arrival::State::waiting : Arrival::State::gone;
        staged.guarded_lost |= placement.role == ThingRole::guarded && arrival.id != crossing::no_entity;
        if (!std::exchange(arrival.was_done, true) && placement.timing.name) {
            ++staged.triggers[*placement.timing.name].done;
        }
    }
}

bool is_to_be_cleared(const Placement& placement) {
    return (placement.role == ThingRole::plain || placement.role == ThingRole::target) &&
           (placement.sort == Sort::enemy ||
            (placement.sort == Sort::rock && placement.rock != RockKind::iron));
}

int work_on_field(const StagedWorld& staged) {
    const World& world = staged.world;
    auto work = std::ranges::count_if(
        world.rocks, [](const Rock& rock) { return !rock.worthless && rock.kind != RockKind::iron; });
    work += std::ranges::count(world.enemies, crossing::no_entity, &Enemy::parent);
    for (std::size_t i = 0; i < staged.arrivals.size(); ++i) {
        const Placement& placement = staged.layout->placements[i];
        work -= placement.sort == Sort::enemy && staged.arrivals[i].state == Arrival::State::here &&
                        !is_to_be_cleared(placement)
                    ? 1
                    : 0;
    }
    return static_cast<int>(work);
}

} // namespace kw::staging
