#include "modes/expedition/pilot/pilot.hpp"
#include "modes/expedition/sim/steps.hpp"

namespace kw::expedition {

namespace {

bool has_offers(const World& world, std::size_t chamber) {
    return std::ranges::count(world.offers, chamber, &Offer::chamber) > 0;
}

/// A cache whose side path it has come to, and else the far end of the main path.
std::size_t destination(const World& world) {
    const auto& chambers = world.sector.chambers;
    std::size_t far_end = 0;
    for (std::size_t i = 0; i < chambers.size(); ++i) {
        std::size_t fork = i;
        while (!chambers[fork].on_main_path) {
            fork = chambers[fork].parent;
        }
        if (chambers[i].type == ChamberType::cache && world.visited[fork] &&
            (!world.visited[i] || has_offers(world, i))) {
            return i;
        }
        far_end = chambers[i].on_main_path ? i : far_end;
    }
    return far_end;
}

/// The next chamber on the way. They form a tree, so that is the child above the goal, or else the parent.
std::size_t next_chamber(const World& world, std::size_t goal) {
    for (std::size_t i = goal; i != 0; i = world.sector.chambers[i].parent) {
        if (world.sector.chambers[i].parent == world.here) {
            return i;
        }
    }
    return world.chamber().parent;
}

Vec2 way_to(const World& world, Vec2 goal) {
    const Vec2 ship = world.ship.body.position;
    if (in_sight(world.sector, ship, goal, ship_radius - 2)) {
        return unit(goal - ship);
    }
    return Paths{world.dug, world.chamber(), tile_at(goal)}.way_from(ship);
}

Vec2 way_out(const World& world, std::size_t next) {
    const Chamber& here = world.chamber();
    const Chamber& there = world.sector.chambers[next];
    const Cell side = there.chunk - here.chunk;
    const Cell door = next == here.parent && world.here != 0 ? here.doors[0] : there.doors[0] - side;
    const bool in_doorway = glm::distance(centre_of(door), world.ship.body.position) < 1.5f * tile_size;
    return in_doorway ? unit(centre_of(door + side * 2) - world.ship.body.position)
                      : way_to(world, centre_of(door));
}

/// Repairs when it is hurt, and a gun while it has only the pulse. Otherwise it follows a whim, so that all
/// are tried.
float appeal_of(const World& world, const Offer& offer) {
    const float whim = Rng{world.seed + offer.id}.uniform(0, 1);
    switch (offer.ware) {
    case Ware::repair:
        return world.ship.hull < 0.5f * world.full_hull() ? 3 : -1;
    case Ware::gun:
        return world.ship.guns[0] == GunKind::pulse ? 2 : -0.5f;
    default:
        return whim;
    }
}

/// Boulders are not on its map, so it veers round one that is in the way.
Vec2 round_boulders(const World& world, Vec2 way) {
    const auto touch = first_touch(
        world,
        {world.ship.body.position, ship_radius, CollisionLayer::player, {CollisionLayer::wall}, ship_id},
        way * 40.0f);
    if (!touch || touch->owner == 0) {
        return way;
    }
    return perpendicular(touch->normal) * (cross(touch->normal, way) < 0 ? -1.0f : 1.0f);
}

} // namespace

Errand errand_of(const World& world) {
    const std::size_t goal = destination(world);
    if (goal != world.here) {
        return {round_boulders(world, way_out(world, next_chamber(world, goal)))};
    }
    const Offer* wanted = nullptr;
    for (const Offer& offer : world.offers) {
        if (offer.chamber == goal &&
            (wanted == nullptr || appeal_of(world, offer) > appeal_of(world, *wanted))) {
            wanted = &offer;
        }
    }
    if (wanted == nullptr) {
        return {way_to(world, centre_of(world.chamber().heart))};
    }
    return {way_to(world, wanted->position), offer_in_reach(world) == wanted};
}

} // namespace kw::expedition
