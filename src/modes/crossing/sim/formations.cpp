// Where the rocks and enemies of a group appear.
#include "modes/crossing/sim/steps.hpp"

namespace kw::crossing {
namespace {

struct Placing {
    Vec2 position;
    Vec2 drift; ///< Velocity of a rock, as a share of the usual speed.
};

Placing placing_of(const World& world, const Group& group, int index, int count, Placing middle, Rng& rng) {
    const float radius = group.enemy ? world.type(*group.enemy).shape.reach + 8
                                     : world.rules.rock_radii[static_cast<std::size_t>(group.size - 1)];
    const Body& ship = world.ships[0].body;
    switch (group.formation) {
    case Formation::cluster:
        return {middle.position + in_pack(index, 1.55f * radius), middle.drift * 0.7f};
    case Formation::stream:
        return {middle.position +
                    middle.drift *
                        (2.7f * radius * (static_cast<float>(index) - static_cast<float>(count) / 2)),
                middle.drift * 1.3f};
    case Formation::ring: {
        const Vec2 out = fanned(middle.drift, index, count, tau / static_cast<float>(count));
        return {ship.position + out * 290.0f, out * -0.5f};
    }
    case Formation::lesson:
        return {ship.position + Vec2{0, -250} + in_pack(index, 1.55f * radius) * Vec2{1.25f, 0.85f},
                middle.drift * 0.04f};
    case Formation::scatter:
        break;
    }
    const Vec2 place = open_place(world, rng, 50, 3);
    return {place, direction(rng.uniform(0, tau))};
}

void spawn_comet(World& world, Rng& rng, Events& events) {
    const float side = rng.coin() ? 1 : -1;
    const Vec2 from{space.field.size.x / 2 - side * (space.field.size.x / 2 - 20),
                    rng.uniform(80, space.field.size.y - 80)};
    const Vec2 to{space.field.size.x - from.x, rng.uniform(80, space.field.size.y - 80)};
    Rock comet = new_rock(world, RockKind::comet, medium_rock, from,
                          unit(to - from) * world.rules.real<"comet_speed">());
    comet.passing = true;
    spawn_rock(world, comet, events);
}

} // namespace

Vec2 in_pack(int index, float spacing) {
    return direction(2.4f * static_cast<float>(index)) *
           (spacing * std::sqrt(static_cast<float>(index) + 0.4f));
}

Vec2 open_place(const World& world, Rng& rng, float margin, int tries) {
    Vec2 best{};
    float most = -1;
    for (; tries > 0; --tries) {
        const float x = rng.uniform(margin, space.field.size.x - margin);
        const Vec2 place{x, rng.uniform(margin, space.field.size.y - margin)};
        float room = space.field.size.x;
        for (const Ship& ship : world.ships) {
            room = std::min(room, space.field.distance(place, ship.body.position));
        }
        if (room > most) {
            most = room;
            best = place;
        }
    }
    return best;
}

void spawn_group(World& world, const Group& group, int count, Rng& rng, Events& events) {
    const Vec2 centre = open_place(world, rng, 130, 8);
    const Placing middle{centre, direction(rng.uniform(0, tau))};
    for (int i = 0; i < count; ++i) {
        const Placing placing = placing_of(world, group, i, count, middle, rng);
        const float speed =
            world.rules.real<"rock_speed">() * world.pressure.pace * (group.size == large_rock ? 1 : 1.25f);
        if (group.enemy) {
            spawn_enemy(world, *group.enemy, placing.position, events);
        } else if (group.rock == RockKind::comet) {
            spawn_comet(world, rng, events);
        } else {
            spawn_rock(world,
                       new_rock(world, group.rock, group.size, placing.position, placing.drift * speed),
                       events);
        }
    }
    for (const Ship& ship : world.ships) {
        if (group.formation == Formation::lesson) {
            spawn_rock(world,
                       new_rock(world, RockKind::stone, medium_rock, ship.body.position + Vec2{70, -85}, {}),
                       events);
        }
    }
}

} // namespace kw::crossing
