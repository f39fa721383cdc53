// How a pilot turns, and gets from one place to another.
#include "modes/crossing/sim/rigs.hpp"
#include "pilot.hpp"

namespace kw::prover {

using crossing::space;

/// True if the ship faces that way already. A key does any turn that lasts a beat, and the stick a finer one.
bool Pilot::turn_to(float angle, float tolerance) {
    const float turn = turn_between(ship().body.angle, angle);
    const float ticks = turn / (flight_of(game_.world(), ship()).turn_rate * space.tick_seconds());
    const int whole_ticks = static_cast<int>(std::lround(std::abs(ticks)));
    if (std::abs(turn) <= tolerance) {
        turn_ = 0;
        return true;
    }
    if (whole_ticks >= beat_) {
        beat_ = whole_ticks < 2 * beat_ ? whole_ticks : beat_;
        turn_ = turn < 0 ? -1 : 1;
    } else {
        turn_ = ticks / static_cast<float>(beat_);
    }
    return false;
}

/// It thrusts along the velocity that the ship lacks, with a little more for the drag.
void Pilot::steer(Vec2 point, float speed) {
    const Body& body = ship().body;
    const Vec2 lack = unit(offset_to(point)) * speed - 0.85f * body.velocity;
    if (glm::length(lack) < 30) {
        return;
    }
    turn_to(angle_of(lack), radians(14));
    thrusts_ = std::abs(turn_between(body.angle, angle_of(lack))) < radians(40);
}

/// A waypoint is done with when the ship is about to reach it, has just gone by, or has wrapped.
Pilot::Progress Pilot::fly(Vec2 point, float speed) {
    const Vec2 velocity = ship().body.velocity;
    const float distance = glm::length(offset_to(point));
    if (distance < 30 + 0.15f * glm::length(velocity) ||
        (distance < 100 && glm::dot(offset_to(point), velocity) < -60 * distance) ||
        glm::length(offset_to(last_place_)) > 250) {
        return Progress::done;
    }
    steer(point, speed * doing_.speed_share);
    return Progress::going;
}

/// A place that cannot be reached, as it may be beyond a fence, is given up after some seconds.
Pilot::Progress Pilot::stop(Vec2 point) {
    const float distance = glm::length(offset_to(point));
    if ((distance < 30 && glm::length(ship().body.velocity) < 70) || tick() > doing_.since + space.ticks(7)) {
        return Progress::done;
    }
    steer(point, std::min(320.0f, 20 + 0.9f * distance) * doing_.speed_share);
    return Progress::going;
}

} // namespace kw::prover
