// How a pilot catches, throws, swings and shoots.
#include "engine/core/find.hpp"
#include "modes/crossing/sim/rigs.hpp"
#include "pilot.hpp"

namespace kw::prover {

using namespace crossing;
using crossing::Rock;

namespace {

template <class Suits>
const Rock* rock_near(const World& world, Vec2 place, float reach, Suits suits) {
    const Rock* nearest = nullptr;
    for (const Rock& rock : world.rocks) {
        if (const float distance = glm::distance(place, rock.body.position);
            distance < reach && suits(rock)) {
            reach = distance;
            nearest = &rock;
        }
    }
    return nearest;
}

constexpr float anywhere = 2000;

} // namespace

Pilot::Progress Pilot::catch_rock(Vec2 place) {
    const World& world = game_.world();
    const std::uint8_t claw = doing_.claw;
    if (rock_in_claw(world, ship(), claw) != nullptr) {
        return Progress::done;
    }
    // It waits a while for a spare rock to come back, before it makes do with one that is farther off.
    const Rock* const rock = rock_near(world, place, tick() < doing_.since + space.ticks(3) ? 200 : anywhere,
                                       [&](const Rock& it) { return can_catch(world, ship(), it); });
    const auto marked = catchable(world, ship());
    const bool needs_a_pebble = ship().has<"pebbles">() && game_.stage().forbids("thrust");
    claws_.at(claw) = needs_a_pebble || (rock != nullptr && marked && marked->id == rock->id);
    if (claws_.at(claw)) {
        return Progress::going;
    }
    if (rock != nullptr) {
        steer(rock->body.position,
              std::clamp(glm::length(offset_to(rock->body.position)) - 40, 50.0f, 300.0f));
    }
    return Progress::going;
}

/// It holds the button for a rock that is on its way, and after a while takes any.
Pilot::Progress Pilot::receive() {
    const World& world = game_.world();
    const int waited = tick() - doing_.since;
    if (held_rock(world, ship().id()) != nullptr || waited > space.ticks(5)) {
        return Progress::done;
    }
    const auto marked = catchable(world, ship());
    const Rock* const rock = marked ? find_row(world.rocks, marked->id, &Rock::id) : nullptr;
    claws_[0] = rock == nullptr || rock->heat.left > 0 || waited > space.ticks(3);
    return Progress::going;
}

/// The heading at which the arrows would point at where the target will be.
float Pilot::heading_for(const Rock* rock, const Body& target) const {
    const float direct = angle_of(offset_to(target.position));
    if (rock == nullptr) {
        return direct;
    }
    Ship turned = ship();
    Rock moved = *rock;
    const Vec2 arm = rotated(offset_to(rock->body.position), direction(-ship().body.angle));
    turned.body.angle = direct;
    for (int i = 0; i < 5; ++i) {
        if (rock->holder == turned.id()) {
            moved.body.position = turned.body.position + rotated(arm, direction(turned.body.angle));
        }
        const Vec2 course = throw_velocity(game_.world(), turned, moved) - target.velocity;
        turned.body.angle +=
            0.8f * turn_between(angle_of(course), angle_of(target.position - moved.body.position));
    }
    return direct + std::clamp(turn_between(direct, turned.body.angle), -0.7f, 0.7f);
}

Pilot::Progress Pilot::release(const Rock* rock) {
    toggle_at_.at(rock != nullptr ? rock->claw : 0) = tick() + std::abs(doing_.timing_error);
    return Progress::done_after_this_beat;
}

Pilot::Progress Pilot::throw_at(const Body& target) {
    const World& world = game_.world();
    const Rock* const rock = game_.load_of(ship());
    const bool rams = world.type(ship()).rig == Rig::ram;
    if (rock == nullptr && !rams) {
        claws_ = {};
        return Progress::done_after_this_beat;
    }
    claws_[0] = claws_[0] || rams;
    const bool ready = rams ? wind_of(world, ship()) >= 1 : rock->age >= longest_draw;
    // From a moving ship the aim never settles, so the pilot grows less particular.
    const float tolerance = radians(0.7f +
                                    1.2f * fraction(tick() - doing_.ready_at, space.ticks(1)) *
                                        std::min(1.0f, glm::length(ship().body.velocity) / 100) +
                                    glm::length(target.velocity) / 60);
    return turn_to(heading_for(rock, target) + doing_.aim_error, tolerance) && ready ? release(rock)
                                                                                     : Progress::going;
}

Pilot::Progress Pilot::kick(Vec2 point, float speed) {
    const Rock* const rock = game_.load_of(ship());
    if (rock == nullptr) {
        return Progress::done;
    }
    const Vec2 excess = ship().body.velocity - unit(offset_to(point)) * speed;
    const bool aimed = turn_to(angle_of(excess) + doing_.aim_error, radians(8));
    return aimed && glm::length(excess) > 110 && rock->age >= longest_draw ? release(rock) : Progress::going;
}

/// It gets behind a slow rock, and into the path of a quick one.
Pilot::Progress Pilot::swing(Vec2 point) {
    const World& world = game_.world();
    const Rock* const rock =
        rock_near(world, ship().body.position, anywhere, [](const Rock& it) { return it.present(); });
    if (std::exchange(claws_[0], false) || rock == nullptr) {
        return Progress::done_after_this_beat;
    }
    const Body& body = rock->body;
    const bool playable = can_catch(world, ship(), *rock);
    const Vec2 soon = body.position + (body.velocity - ship().body.velocity) * 0.1f;
    const bool is_behind = rock->hot() || glm::dot(unit(offset_to(soon)), unit(offset_to(point))) > 0.4f;
    if (playable && is_behind && ship().cooldowns.tractor == 0 &&
        is_in_swing(world, ship(), soon, world.radius(*rock))) {
        if (turn_to(heading_for(rock, {point}) + doing_.aim_error, radians(12)) || rock->hot()) {
            toggle_at_[0] = tick() + std::abs(doing_.timing_error);
        }
        return Progress::going;
    }
    const Vec2 ahead = body.position + limited(body.velocity, 125) * 0.8f;
    const Vec2 stance =
        rock->hot() && playable
            ? nearest_on_segment(body.position, body.position + body.velocity * 3.0f, ship().body.position)
            : ahead - unit(point - ahead) * 80.0f;
    const float distance = glm::length(offset_to(stance) - ship().body.velocity * 0.6f);
    const Vec2 to_rock = offset_to(body.position);
    if (playable && distance > (rock->hot() ? 105.0f : 35.0f)) {
        // It goes round a rock that is in its way.
        const Vec2 aside = nearest_on_segment({}, offset_to(stance), to_rock) - to_rock;
        const bool is_blocked =
            !rock->hot() && glm::length(aside) < 65 && glm::dot(to_rock, offset_to(stance)) > 0;
        steer(is_blocked ? body.position + unit(aside) * 110.0f : stance,
              std::min(250.0f, 50 + glm::length(offset_to(stance))));
    } else {
        turn_to(angle_of(offset_to(point)), radians(10));
    }
    return Progress::going;
}

void Pilot::shoot_at(const Mark& mark) {
    const Vec2 offset = offset_to(mark.body.position);
    const float flight = glm::length(offset) / gun_of(game_.world(), ship()).shot_speed;
    const Vec2 led = offset + (mark.body.velocity - ship().body.velocity) * flight;
    const float angle = angle_of(led) + radians(normal(hand_.aim));
    turn_to(angle, 0.5f * mark.radius / glm::length(offset));
    fires_ = std::abs(turn_between(ship().body.angle, angle)) < radians(15);
}

Pilot::Progress Pilot::shoot(Vec2 place) {
    const auto mark = doing_.target == 0 ? game_.mark_near(place) : game_.mark(doing_.target);
    if (!mark) {
        return done_if(doing_.target != 0);
    }
    doing_.target = mark->id;
    const Gun gun = gun_of(game_.world(), ship());
    if (glm::length(offset_to(mark->body.position)) > gun.shot_speed * gun.shot_life * space.tick_seconds()) {
        steer(mark->body.position, 150);
    } else {
        shoot_at(*mark);
    }
    return Progress::going;
}

/// It stays where it is, and shoots whatever comes near the place.
Pilot::Progress Pilot::snipe(Vec2 place) {
    if (const auto mark = game_.mark_near(place); mark && glm::distance(mark->body.position, place) < 300) {
        shoot_at(*mark);
    } else {
        turn_to(angle_of(offset_to(place)), radians(10));
    }
    return Progress::going;
}

} // namespace kw::prover
