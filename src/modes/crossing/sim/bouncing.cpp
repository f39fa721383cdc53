#include "modes/crossing/sim/bouncing.hpp"

namespace kw::crossing {
namespace {

constexpr float fastest = 2000; ///< No well or bumper makes anything faster, in units a second.

/// The rest of a tick, from one contact to the next.
struct Leg {
    const World& world;
    Vec2 from;
    Vec2 move;
    float left; ///< Share of the tick that it takes.
};

struct Meeting {
    float time = 2; ///< Share of the leg.
    std::size_t fixture = 0;
    Vec2 normal{};
    Vec2 surface_velocity{};
    bool second_mouth = false;
};

/// Share of its speed toward a fixture that a flier keeps.
float bounciness(Flier flier) {
    if (flier == Flier::rock || flier == Flier::charging_ship) {
        return 1;
    }
    return flier == Flier::held_rock ? 0 : 0.5f;
}

void feel_wells(const World& world, Body& body, Flier flier) {
    for (const Fixture& well : world.fixtures) {
        const FixtureType& type = *well.type;
        if (type.kind != FixtureKind::well || !well.present || (type.rocks_only && flier != Flier::rock)) {
            continue;
        }
        const Vec2 offset = world.offset(body.position, well.body.position);
        if (const float depth = 1 - length_squared(offset) / (type.radius * type.radius); depth > 0) {
            body.velocity = limited(
                body.velocity + limited(offset, 1) * (type.strength * depth * space.tick_seconds()), fastest);
        }
    }
}

/// When a point that moves from `from` comes within `reach` of the line from -`half` to `half`.
std::optional<float> time_to_line(Vec2 from, Vec2 move, Vec2 half, float reach) {
    const Vec2 dir = unit(half);
    const float side = cross(dir, from);
    const float gap = std::abs(side) - reach;
    const float closing = side > 0 ? -cross(dir, move) : cross(dir, move);
    if (gap > 0 && closing < gap) {
        return std::nullopt;
    }
    const float along = glm::dot(from + move * (gap > 0 ? gap / closing : 0), dir);
    if (gap > 0 && std::abs(along) <= glm::length(half)) {
        return gap / closing;
    }
    return first_within(move, (along > 0 ? half : -half) - from, reach);
}

/// Nearly all fixtures are far from a body, and this is all that they cost.
bool is_far(const Fixture& fixture, const Leg& leg, float radius) {
    const auto size_of = [](Vec2 v) { return std::abs(v.x) + std::abs(v.y); };
    const float margin = 1 + radius + fixture.type->radius + size_of(leg.move) +
                         2 * size_of(fixture.body.moved) +
                         2 * size_of(fixture.half) * std::abs(fixture.body.turned);
    const Vec2 offset = leg.world.offset(fixture.body.position, leg.from);
    return std::abs(offset.x) > std::abs(fixture.half.x) + margin ||
           std::abs(offset.y) > std::abs(fixture.half.y) + margin;
}

/// Where a body overlaps the fixture already, as when a door has closed on it, `push` gains its way out.
std::optional<Meeting> meet_solid(const Fixture& fixture, const Leg& leg, float radius, Vec2& push) {
    const Vec2 from = leg.world.offset(space.field.wrap(fixture.body.position_at(1 - leg.left)), leg.from);
    const Vec2 half = fixture.half - perpendicular(fixture.half) * (fixture.body.turned * leg.left);
    const Vec2 nearest = fixture.type->is_line() ? nearest_on_segment(-half, half, from) : Vec2{};
    const Vec2 surface_move = fixture.body.moved + perpendicular(nearest) * fixture.body.turned;
    const Vec2 move = leg.move - surface_move * leg.left;
    const float reach = radius + fixture.type->radius;
    const float farthest = reach + std::abs(move.x) + std::abs(move.y);
    if (length_squared(from - nearest) > farthest * farthest) {
        return std::nullopt;
    }
    Meeting meeting{
        .time = 0, .normal = unit(from - nearest), .surface_velocity = surface_move / space.tick_seconds()};
    if (const float depth = reach - glm::length(from - nearest); depth >= 0) {
        push += meeting.normal * (depth > 0.05f ? std::min(depth, 1.0f) : 0);
        return glm::dot(move, meeting.normal) < -1e-4f ? std::optional{meeting} : std::nullopt;
    }
    const std::optional<float> time =
        fixture.type->is_line() ? time_to_line(from, move, half, reach) : first_within(move, -from, reach);
    if (!time) {
        return std::nullopt;
    }
    const Vec2 there = from + move * *time;
    meeting.time = *time;
    meeting.normal =
        unit(there - (fixture.type->is_line() ? nearest_on_segment(-half, half, there) : Vec2{}));
    return glm::dot(move, meeting.normal) < 0 ? std::optional{meeting} : std::nullopt;
}

/// A body goes through as its centre enters a mouth. It comes out inside the other, so it does not go back.
std::optional<Meeting> meet_portal(const Fixture& portal, const Leg& leg) {
    std::optional<Meeting> first;
    const float radius = portal.type->radius;
    const Vec2 move = leg.move - portal.body.moved * leg.left;
    for (const bool second : {false, true}) {
        const Vec2 mouth = portal.body.position_at(1 - leg.left) + (second ? portal.type->exit : Vec2{});
        const Vec2 from = leg.world.offset(space.field.wrap(mouth), leg.from);
        const std::optional<float> time =
            length_squared(from) > radius * radius ? first_within(move, -from, radius) : std::nullopt;
        if (time && (!first || *time < first->time)) {
            first = {.time = *time, .normal = unit(from + move * *time), .second_mouth = second};
        }
    }
    return first;
}

Meeting first_meeting(const Leg& leg, Flier flier, float radius, Vec2& push) {
    const Fixtures& fixtures = leg.world.fixtures;
    Meeting first;
    for (std::size_t i = 0; i < fixtures.size(); ++i) {
        const Fixture& fixture = fixtures[i];
        const bool is_portal = fixture.type->kind == FixtureKind::portal;
        if (!fixture.present || (!is_portal && is_far(fixture, leg, radius))) {
            continue;
        }
        std::optional<Meeting> meeting;
        if (stops(fixture.type->kind, flier)) {
            meeting = meet_solid(fixture, leg, radius, push);
        } else if (is_portal && flier != Flier::held_rock) {
            meeting = meet_portal(fixture, leg);
        }
        if (meeting && meeting->time < first.time) {
            first = *meeting;
            first.fixture = i;
        }
    }
    return first;
}

Touch go_through(const World& world, const Meeting& meeting, Body& body, float radius) {
    const Fixture& portal = world.fixtures[meeting.fixture];
    const FixtureType& type = *portal.type;
    const float turn = meeting.second_mouth ? -type.turn : type.turn;
    const Vec2 mouth = portal.body.position + (meeting.second_mouth ? Vec2{} : type.exit);
    const Vec2 exit = mouth + rotated(meeting.normal, direction(turn)) * (0.97f * type.radius);
    const Vec2 margin{border_inset + wall_radius + radius};
    body.position =
        world.walled ? glm::clamp(exit, margin, space.field.size - margin) : space.field.wrap(exit);
    body.velocity = rotated(body.velocity, direction(turn));
    body.angle += turn;
    body.moved = {};
    return {meeting.fixture, body.position, unit(body.velocity), glm::length(body.velocity)};
}

Touch bounce(const Fixture& fixture, const Meeting& meeting, Body& body, Flier flier, float radius) {
    const float speed = -glm::dot(body.velocity - meeting.surface_velocity, meeting.normal);
    if (flier != Flier::shot) {
        body.velocity += meeting.normal * (speed * (1 + bounciness(flier)));
    }
    if (fixture.type->kind == FixtureKind::bumper && flier != Flier::shot && flier != Flier::held_rock) {
        body.velocity +=
            meeting.normal * std::max(0.0f, fixture.type->strength - glm::dot(body.velocity, meeting.normal));
    }
    body.velocity = limited(body.velocity, fastest);
    return {meeting.fixture, space.field.wrap(body.position - meeting.normal * radius), meeting.normal,
            speed};
}

} // namespace

bool stops(FixtureKind kind, Flier flier) {
    const bool is_rock = flier == Flier::rock || flier == Flier::held_rock;
    switch (kind) {
    case FixtureKind::wall:
    case FixtureKind::live_wall:
    case FixtureKind::bumper:
    case FixtureKind::door_switch:
        return true;
    case FixtureKind::fence:
        return flier == Flier::ship || flier == Flier::charging_ship || flier == Flier::enemy;
    case FixtureKind::net:
        return is_rock;
    case FixtureKind::gate:
    case FixtureKind::zone:
    case FixtureKind::well:
    case FixtureKind::portal:
        break;
    }
    return false;
}

Touches fly_among(const World& world, Body& body, Flier flier, float radius) {
    if (flier != Flier::held_rock) {
        feel_wells(world, body, flier);
    }
    Touches touches;
    body.moved = {};
    // A body that has had all its bounces is wedged, and waits for the next tick.
    for (float left = 1; left > 0 && !touches.full();) {
        const Leg leg{world, body.position, body.velocity * (space.tick_seconds() * left), left};
        Vec2 push{};
        const Meeting meeting = first_meeting(leg, flier, radius, push);
        const Vec2 move = leg.move * std::min(1.0f, meeting.time) + (touches.empty() ? push : Vec2{});
        body.position = space.field.wrap(body.position + move);
        body.moved += move;
        if (meeting.time > 1) {
            break;
        }
        const Fixture& fixture = world.fixtures[meeting.fixture];
        const bool is_portal = fixture.type->kind == FixtureKind::portal;
        touches.add(is_portal ? go_through(world, meeting, body, radius)
                              : bounce(fixture, meeting, body, flier, radius));
        left *= flier == Flier::shot && !is_portal ? 0 : 1 - meeting.time;
    }
    body.turned = body.spin * space.tick_seconds();
    body.angle = wrap_angle(body.angle + body.turned);
    return touches;
}

std::optional<float> crossing_of(Vec2 from, Vec2 move, Vec2 half) {
    const float before = cross(half, from);
    const float after = cross(half, from + move);
    if ((before > 0) == (after > 0)) {
        return std::nullopt;
    }
    const float share = before / (before - after);
    return std::abs(glm::dot(from + move * share, half)) <= length_squared(half) ? std::optional{share}
                                                                                 : std::nullopt;
}

} // namespace kw::crossing
