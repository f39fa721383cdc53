// The arena closes in on those who stall: with a ring in Last ship, and by wider goals in Goals.
#include "modes/crossing/sim/steps.hpp"
#include "modes/duel/sim/round.hpp"

namespace kw::duel {
namespace {

/// The farther out a ship is, the faster it burns, so the one nearest the middle outlasts the rest.
void burn(Round& round, Ship& ship, float radius, Events& events) {
    const Vec2 inward = space.field.centre() - ship.body.position;
    const float beyond = glm::length(inward) - radius;
    const float each_tick = 1 / round.rules.exact_ticks<"burn_time">();
    float& burnt = round.fighters[ship.player].burn;
    burnt = std::max(0.0f, burnt + (beyond > 0 ? each_tick * (1 + beyond / space.field.size.y) : -each_tick));
    if (burnt >= 1) {
        burnt = 0;
        ship.safety = 0;
        hurt_ship(round.world(), ship, unit(inward), "ring", events);
    }
}

} // namespace

int closing_age(const Round& round) {
    return round.stage().time > 0 ? space.ticks(round.stage().time) : round.rules.ticks<"close_after">();
}

float closed_share(const Round& round, float age) {
    return std::clamp(
        (age - static_cast<float>(closing_age(round))) / round.rules.exact_ticks<"close_time">(), 0.0f, 1.0f);
}

float ring_radius(const Round& round, float age) {
    return glm::length(space.field.centre()) * (1 - closed_share(round, age));
}

void close_in(Round& round, Events& events) {
    if (round.decision || round.age() <= closing_age(round)) {
        return;
    }
    if (round.age() == closing_age(round) + 1) {
        events.add({.kind = event_kind::closing, .position = space.field.centre()});
    }
    if (round.is_goals()) {
        return;
    }
    const float radius = ring_radius(round, static_cast<float>(round.age()));
    for (Ship& ship : round.world().ships) {
        if (ship.alive) {
            burn(round, ship, radius, events);
        }
    }
    for (Rock& rock : round.world().rocks) {
        if (const Vec2 inward = space.field.centre() - rock.body.position;
            rock.loose() && glm::length(inward) > radius) {
            rock.coasting = false;
            rock.body.velocity += unit(inward) * (round.rules.real<"ring_pull">() * space.tick_seconds());
        }
    }
}

} // namespace kw::duel
