#include "game/editor/model/knobs.hpp"

namespace kw::editor {
namespace {

/// An arrow is as long, beyond its knob's place of rest, as the thing moves in this many seconds.
constexpr float arrow_seconds = 0.5f;

/// How far from its centre a knob rests.
float rest_of(const Thing& thing, const KnobSpacing& spacing) {
    if (is_line(thing) || thing.sort == Sort::well) {
        return 1.2f * spacing.gap;
    }
    const std::vector<Disc> discs = discs_of(thing, spacing.view);
    return (discs.empty() ? 0 : std::min(discs.front().radius, 70.0f)) + spacing.gap;
}

/// A small circle has its knob outside it, or a finger could not tell that from the circle itself.
float radius_offset(const Thing& thing, const KnobSpacing& spacing) {
    return thing.is_fixture() && thing.sort != Sort::well ? spacing.gap : 0;
}

Knob vector_knob(Grip grip, Vec2 root, Vec2 vector, Vec2 rest) {
    return {grip, root, root + (vector == Vec2{} ? rest : vector), vector == Vec2{}};
}

} // namespace

Vec2 snapped(Vec2 place, float grid) {
    return within_field(glm::round(place / grid) * grid);
}

std::vector<Knob> knobs_of(const Thing& thing, const KnobSpacing& spacing) {
    const Vec2 centre = centre_of(thing);
    const float rest = rest_of(thing, spacing);
    const Vec2 heading = direction(radians(thing.angle));
    std::vector<Knob> knobs;
    if (has_field(thing, "velocity")) {
        const float speed = glm::length(thing.velocity);
        const Vec2 arrow = speed > 0 ? unit(thing.velocity) * (rest + speed * arrow_seconds) : Vec2{};
        knobs.push_back(vector_knob(Grip::velocity, centre, arrow,
                                    (has_heading(thing) ? -perpendicular(heading) : Vec2{1, 0}) * rest));
    }
    if (has_heading(thing)) {
        knobs.push_back({Grip::angle, centre, centre + heading * rest});
    }
    if (has_end(thing)) {
        knobs.push_back({Grip::from, thing.place, thing.place});
        knobs.push_back({Grip::to, thing.end, thing.end});
    }
    if (has_radius(thing)) {
        const Vec2 way = direction(radians(thing.is_fixture() ? 30.0f : 135.0f));
        knobs.push_back({Grip::radius, centre + way * thing.radius,
                         centre + way * (thing.radius + radius_offset(thing, spacing))});
    }
    if (has_field(thing, "slide")) {
        const Vec2 way = is_line(thing) ? -perpendicular(unit(thing.end - thing.place)) : Vec2{0, -1};
        knobs.push_back(vector_knob(Grip::slide, centre, thing.slide, way * rest));
    }
    if (thing.sort == Sort::door_switch) {
        knobs.push_back({Grip::link, centre, centre + direction(radians(150)) * rest});
    }
    return knobs;
}

Grip first_grip(const Thing& thing) {
    if (has_end(thing)) {
        return Grip::to;
    }
    if (thing.is_fixture()) {
        return thing.sort == Sort::door_switch ? Grip::link : Grip::radius;
    }
    return thing.sort == Sort::start ? Grip::angle : Grip::velocity;
}

void pull_knob(Thing& thing, Grip grip, Vec2 place, const KnobSpacing& spacing, float grid) {
    const bool snaps = grid > 1;
    const Vec2 offset = place - centre_of(thing);
    const float degrees = tidy_degrees(angle_of(offset), snaps ? angle_step : 1);
    const Vec2 point = snapped(place, grid);
    switch (grip) {
    case Grip::velocity: {
        const float speed = std::max(0.0f, glm::length(offset) - rest_of(thing, spacing)) / arrow_seconds;
        thing.velocity = glm::round(direction(radians(degrees)) * round_to(speed, snaps ? 10 : 1));
        break;
    }
    case Grip::angle:
        thing.angle = degrees;
        break;
    case Grip::from:
        thing.place = point == thing.end ? thing.place : point;
        break;
    case Grip::to:
        thing.end = point == thing.place ? thing.end : point;
        break;
    case Grip::radius:
        thing.radius = round_to(glm::length(offset) - radius_offset(thing, spacing), snaps ? 5 : 1);
        break;
    case Grip::slide:
        thing.slide = glm::length(offset) < 0.6f * spacing.gap ? Vec2{} : glm::round(offset / grid) * grid;
        break;
    case Grip::link:
    case Grip::turn_all:
        break; // These are about other things too.
    }
    keep_in_range(thing);
}

} // namespace kw::editor
