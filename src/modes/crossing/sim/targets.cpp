// Finding what is near.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {

std::optional<Target> nearest_target(const World& world, const Search& search) {
    std::optional<Target> best;
    float least = search.reach * search.reach;
    const auto consider = [&](EntityId id, const Body& body, float weight) {
        const float distance = space.field.distance_squared(search.from, body.position);
        if (distance * weight >= least || distance >= search.reach * search.reach ||
            std::ranges::count(search.except, id) > 0 || id > search.newest) {
            return;
        }
        const Vec2 offset = space.field.delta(search.from, body.position);
        if ((!search.ahead || glm::dot(unit(offset), *search.ahead) > 0.5f) &&
            (world.fixtures.empty() || !is_walled_off(world, search.from, body.position))) {
            best = {id, offset, body.velocity};
            least = distance * weight;
        }
    };
    for (const Enemy& enemy : world.enemies) {
        if (!search.rocks_only && enemy.present() && world.type(enemy).targeted) {
            consider(enemy.id, enemy.body, 0.4f);
        }
    }
    // Nothing that aims by itself lights a fuse, or wastes itself on iron.
    for (const Rock& rock : world.rocks) {
        if (rock.present() && !rock.hot() && rock.holder == no_entity && !rock.worthless &&
            rock.kind != RockKind::iron && rock.kind != RockKind::explosive) {
            consider(rock.id, rock.body, 1);
        }
    }
    return best;
}

void home_in(Body& body, Vec2 offset, float rate) {
    const float most = rate * space.tick_seconds();
    const float turn = angle_of({glm::dot(body.velocity, offset), cross(body.velocity, offset)});
    body.velocity = rotated(body.velocity, direction(std::clamp(turn, -most, most)));
}

void arc_lightning(World& world, Hit hit, int arcs, EntityId from, Events& events, float dazes) {
    Search search{.reach = world.rules.real<"arc_reach">(), .except = {from}, .newest = world.last_id};
    for (; arcs > 0; --arcs) {
        search.from = hit.point;
        const auto target = nearest_target(world, search);
        if (!target) {
            return;
        }
        add_minor(events, {.kind = event_kind::lightning,
                           .position = hit.point,
                           .velocity = target->offset,
                           .player = hit.player});
        hit.point = space.field.wrap(hit.point + target->offset);
        hit.direction = unit(target->offset);
        search.except.add(target->id);
        if (Rock* const rock = find_row(world.rocks, target->id, &Rock::id)) {
            strike_rock(world, *rock, hit, event_kind::rock_crash, events);
        } else if (Enemy* const enemy = find_row(world.enemies, target->id, &Enemy::id)) {
            daze(world, *enemy, dazes);
            strike_enemy(world, *enemy, hit, events);
        }
    }
}

const Ship* nearest_ship(const World& world, Vec2 place) {
    const Ship* best = nullptr;
    for (const Ship& ship : world.ships) {
        if (ship.alive && (best == nullptr || space.field.distance_squared(place, ship.body.position) <
                                                  space.field.distance_squared(place, best->body.position))) {
            best = &ship;
        }
    }
    return best;
}

bool is_near_a_ship(const World& world, Vec2 place, float reach) {
    const Ship* const ship = nearest_ship(world, place);
    return ship != nullptr && space.field.distance_squared(place, ship->body.position) < reach * reach;
}

Vec2 offset_to(const Laser& laser, Vec2 place) {
    const Vec2 middle = space.field.delta(place, space.field.wrap(laser.from + laser.span * 0.5f));
    return nearest_on_segment(middle - laser.span * 0.5f, middle + laser.span * 0.5f, {});
}

} // namespace kw::crossing
