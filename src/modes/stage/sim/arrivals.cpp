// How a stage's rocks, enemies and ore come onto the field, and are seen to have left it.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/attack.hpp"
#include "modes/stage/sim/staged_world.hpp"

namespace kw::staging {
namespace {

using crossing::Enemy;
using crossing::Rock;
using crossing::RockKind;
using crossing::World;

/// The most small rocks that a rock can break into.
int pieces_in(const World& world, RockKind kind, int size) {
    if (size == small_rock || kind == RockKind::iron || kind == RockKind::comet ||
        kind == RockKind::explosive) {
        return 1;
    }
    if (kind == RockKind::ice) {
        return std::max(2, world.rules.whole<"ice_shards">() - 2 * (large_rock - size));
    }
    return kind == RockKind::rubble ? size + 1 : 2 * (size - 1);
}

// Each pool keeps a part free for what a fight adds: chips, what enemies launch, dropped ore, and upgrades'
// blasts.
constexpr int most_pieces = decltype(World::rocks)::capacity - 16;
constexpr int most_enemies = decltype(World::enemies)::capacity - 20;
constexpr int most_ore = decltype(World::ore)::capacity - 32;
constexpr int most_volatile = decltype(World::blasts)::capacity - 8;

/// The most enemies that one can be at once, with its parts and all that it splits into.
int enemies_in(const World& world, crossing::EnemyKind kind, int splits_left = 4) {
    constexpr int most_riding_parts = 12;
    const crossing::EnemyType& type = world.type(kind);
    const int pieces = type.death == crossing::Death::split && splits_left > 0
                           ? type.pieces * enemies_in(world, type.splits_into.value_or(kind), splits_left - 1)
                           : 0;
    return std::min(most_enemies,
                    1 + static_cast<int>(type.limbs.size()) + (type.part ? most_riding_parts : 0) + pieces);
}

/// What more the field can take. Each count falls below 0 if it has too much.
struct Room {
    explicit Room(const World& world) : ore(most_ore - static_cast<int>(world.ore.size())) {
        for (const Rock& rock : world.rocks) {
            add_rock(world, rock.kind, rock.size);
        }
        for (const Enemy& enemy : world.enemies) {
            enemies -= enemy.parent == crossing::no_entity ? enemies_in(world, enemy.kind) : 0;
        }
    }

    void add_rock(const World& world, RockKind kind, int size) {
        pieces -= pieces_in(world, kind, size);
        blasts -= kind == RockKind::explosive ? 1 : 0;
    }

    /// Takes the room for a placement, if it is there.
    bool take(const World& world, const Placement& placement) {
        Room after = *this;
        bool fits = false;
        if (placement.sort == Sort::rock) {
            after.add_rock(world, placement.rock, placement.size);
            fits = after.pieces >= 0 && after.blasts >= 0;
        } else if (placement.sort == Sort::enemy) {
            after.enemies -= enemies_in(world, placement.enemy);
            fits = after.enemies >= 0;
        } else {
            fits = --after.ore >= 0;
        }
        *this = fits ? after : *this;
        return fits;
    }

    int pieces = most_pieces;
    int blasts = most_volatile;
    int enemies = most_enemies;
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
    enemy->worthless = !is_to_be_cleared(placement);
    if (!world.type(*enemy).boss) { // A boss always has the whole of its entrance.
        enemy->spawn_warning = warning;
    }
    // It would drift while it is only a warning.
    enemy->body.velocity *= enemy->spawn_warning > 0 ? 0.0f : 1.0f;
    return enemy->id;
}

void place(World& world, const Placement& placement, Arrival& arrival, int warning, Events& events) {
    arrival.state = Arrival::State::here;
    arrival.appears_at = world.tick + warning;
    if (placement.sort == Sort::rock) {
        arrival.id = place_rock(world, placement, warning, events);
    } else if (placement.sort == Sort::enemy) {
        arrival.id = place_enemy(world, placement, warning, events);
    } else {
        world.ore.add({placement.body, crossing::space.ticks(3600)});
        arrival.state = Arrival::State::gone;
    }
}

/// In Crossing an enemy waits until no ship is near. On a stage it waits only while one is on its very place.
void bring_on_time(World& world, Enemy& enemy, const Placement& placement, int appears_at, Events& events) {
    const crossing::EnemyType& type = world.type(enemy);
    if (enemy.spawn_warning > 0 && !type.boss && world.tick >= appears_at &&
        !is_near_a_ship(world, enemy.body.position, type.shape.reach + crossing::nose)) {
        enemy.spawn_warning = 0;
        crossing::EnemyTurn{world, enemy, events}.announce(event_kind::enemy_arrive);
    }
    if (enemy.present() && enemy.age == 0) {
        enemy.body.velocity = placement.body.velocity;
    }
}

/// A spare rock has left once it is thrown, so that the next is on its way at once.
bool is_still_here(const World& world, const Placement& placement, EntityId id) {
    if (placement.sort == Sort::enemy) {
        return find_row(world.enemies, id, &Enemy::id) != nullptr;
    }
    const Rock* const rock = find_row(world.rocks, id, &Rock::id);
    return rock != nullptr && !(rock->spare && rock->heat.left > 0);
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
        if (Enemy* const enemy = arrival.state == Arrival::State::here && placement.sort == Sort::enemy
                                     ? find_row(world.enemies, arrival.id, &Enemy::id)
                                     : nullptr) {
            bring_on_time(world, *enemy, placement, arrival.appears_at, events);
        }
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
    work += std::ranges::count_if(world.enemies, [](const Enemy& enemy) {
        return !enemy.worthless && enemy.parent == crossing::no_entity;
    });
    return static_cast<int>(work);
}

} // namespace kw::staging
