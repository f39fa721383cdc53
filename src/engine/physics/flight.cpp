#include "engine/physics/flight.hpp"

namespace kw {

void steer(Body& ship, const Command& command, const Flight& flight, const Space& space) {
    ship.spin = command.steering() * flight.turn_rate;

    if (command.active(Action::thrust)) {
        ship.velocity += direction(ship.angle) * (flight.thrust * space.tick_seconds());
    }
    ship.velocity = limited(ship.velocity * flight.kept_per_tick, flight.top_speed);

    // Left alone, a speed would decay into denormal numbers, which are slow, and which some machines flush.
    if (length_squared(ship.velocity) < 1e-20f) {
        ship.velocity = {};
    }
}

} // namespace kw
