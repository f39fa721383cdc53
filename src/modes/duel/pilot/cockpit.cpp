#include "modes/duel/pilot/cockpit.hpp"

namespace kw::duel {

Sighting Cockpit::seen(std::size_t player) const {
    const int delay =
        std::min({space.ticks(skill.reaction), round.age(), static_cast<int>(mind.sightings.size()) - 1});
    Sighting sighting =
        mind.sightings[static_cast<std::size_t>(match.tick - delay) % mind.sightings.size()][player];
    const Vec2 place =
        sighting.position + sighting.velocity * (static_cast<float>(delay) * space.tick_seconds());
    const Vec2 margin{crossing::nose};
    sighting.position =
        world.walled ? glm::clamp(place, margin, space.field.size - margin) : space.field.wrap(place);
    return sighting;
}

float Cockpit::face(Vec2 dir) {
    const float turn = turn_between(ship.body.angle, angle_of(dir));
    const float most = flight_of(world, ship).turn_rate * space.tick_seconds();
    command.stick_x = quantise_stick(std::clamp(turn / most, -1.0f, 1.0f));
    return std::abs(turn);
}

void Cockpit::go_to(Vec2 place) {
    const float distance = distance_to(place);
    if (distance < ship_radius) {
        return;
    }
    const Vec2 way = mind.routes.way(world, ship.body.position, place);
    const float along = glm::dot(ship.body.velocity, way);
    const Vec2 sideways = ship.body.velocity - way * along;
    const float wanted = std::min(skill.cruise, 30 + 1.2f * distance);
    if (face(way * wanted - 0.8f * sideways) < 0.6f && along < wanted) {
        hold(Action::thrust);
    }
}

Action Cockpit::holding_button() const {
    return held != nullptr && held->claw == 1 ? Action::fire : Action::grab;
}

bool Cockpit::press(Action action) {
    if (mind.command.held.has(action)) {
        Actions released;
        released.add(action);
        command.held = command.held.without(released);
        return false;
    }
    hold(action);
    return true;
}

bool Cockpit::will_burn(Vec2 place, float seconds) const {
    const float age = static_cast<float>(round.age()) + space.exact_ticks(seconds);
    return !round.is_goals() && glm::distance(place, space.field.centre()) >
                                    std::max(3 * ship_radius, ring_radius(round, age) - ship_radius);
}

} // namespace kw::duel
