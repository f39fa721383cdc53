// What changes for three and four players. None of it touches a game for one or two.
#include "modes/crossing/sim/campaign/campaign.hpp"

namespace kw::crossing {

int extra_crew(const World& world) {
    return std::max(0, static_cast<int>(world.ships.size()) - 2);
}

float for_extra_crew(const World& world, float each) {
    const std::array<float, 3> shares{0, 1, 1 + world.rules.real<"crew_fourth">()};
    return each * shares.at(static_cast<std::size_t>(extra_crew(world)));
}

int extra_lives(const World& world) {
    return extra_crew(world) * world.rules.whole<"crew_lives">();
}

void rescue_wrecks(World& world) {
    if (extra_crew(world) > 0) {
        world.lives = std::max(world.lives, static_cast<int>(world.ships.size()));
    }
}

void ease_ships_apart(World& world) {
    if (extra_crew(world) == 0) {
        return;
    }
    const float room = world.rules.real<"crew_room">();
    for (Ship& ship : world.ships) {
        for (Ship& other : std::span{world.ships}.first(ship.player)) {
            const Vec2 apart = world.offset(other.body.position, ship.body.position);
            if (const float overlap = 1 - glm::length(apart) / room;
                overlap > 0 && ship.alive && other.alive) {
                const Vec2 push =
                    unit(apart) * (overlap * world.rules.real<"crew_push">() * space.tick_seconds());
                ship.body.velocity += push;
                other.body.velocity -= push;
            }
        }
    }
}

} // namespace kw::crossing
