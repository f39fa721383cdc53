#include "game/editor/model/shapes.hpp"

#include "engine/core/find.hpp"

namespace kw::editor {
namespace {

bool is_ring(const Thing& thing) {
    return thing.count > 1 && !thing.is_fixture() && thing.formation == Spread::ring;
}

} // namespace

const StageField<Thing>* field_named(Sort sort, std::string_view key) {
    const std::span<const StageField<Thing>> fields = fields_of(sort);
    return find_row(fields, key, &StageField<Thing>::key);
}

bool has_radius(const Thing& thing) {
    const bool is_spread = is_ring(thing) || (thing.count > 1 && thing.formation == Spread::scatter);
    return has_field(thing, "radius") && (thing.is_fixture() || is_spread);
}

bool has_heading(const Thing& thing) {
    return has_field(thing, "angle") &&
           ((thing.sort != Sort::rock && thing.sort != Sort::ore) || thing.count > 1);
}

float round_to(float value, float step) {
    return std::round(value / step) * step;
}

float tidy_degrees(float angle, float step) {
    const float degrees = round_to(turn_between(0, angle) * (180 / pi), step);
    return degrees <= -180 ? 180 : degrees;
}

Vec2 within_field(Vec2 place) {
    return glm::clamp(place, Vec2{0}, stage_size);
}

Vec2 centre_of(const Thing& thing) {
    return is_line(thing) ? (thing.place + thing.end) / 2.0f : thing.place;
}

Rect anchors_of(const Thing& thing) {
    const Vec2 other = has_end(thing) ? thing.end : thing.place;
    return {glm::min(thing.place, other), glm::max(thing.place, other)};
}

std::vector<Disc> discs_of(const Thing& thing, const StageView& view) {
    if (!thing.is_fixture()) {
        return view.discs_of(thing);
    }
    if (is_line(thing)) {
        return {};
    }
    std::vector<Disc> discs{{thing.place, thing.radius}};
    if (has_end(thing)) {
        discs.push_back({thing.end, thing.radius});
    }
    return discs;
}

float distance_to(const Thing& thing, Vec2 place, const StageView& view) {
    if (is_line(thing)) {
        return glm::distance(place, nearest_on_segment(thing.place, thing.end, place));
    }
    // Other things are put inside a zone or a well, so only its rim and its middle take hold of it.
    const bool is_hollow = thing.sort == Sort::zone || thing.sort == Sort::well;
    float nearest = glm::distance(place, thing.place);
    for (const Disc& disc : discs_of(thing, view)) {
        const float beyond = glm::distance(place, disc.centre) - disc.radius;
        nearest = std::min(nearest, is_hollow ? std::abs(beyond) : std::max(beyond, 0.0f));
    }
    return is_hollow ? std::min(nearest, std::max(0.0f, glm::distance(place, thing.place) - 20)) : nearest;
}

void move_thing(Thing& thing, Vec2 by) {
    // Hundredths, so that a place that was written as a decimal gains no rounding error.
    const auto moved = [by](Vec2 place) { return glm::round((place + by) * 100.0f) / 100.0f; };
    thing.place = moved(thing.place);
    thing.end = has_end(thing) ? moved(thing.end) : thing.end;
}

void turn_thing(Thing& thing, Vec2 pivot, float degrees) {
    const Vec2 heading = direction(radians(degrees));
    const auto turned = [&](Vec2 place) {
        return within_field(glm::round(pivot + rotated(place - pivot, heading)));
    };
    thing.place = turned(thing.place);
    thing.end = has_end(thing) ? turned(thing.end) : thing.end;
    thing.slide = glm::round(rotated(thing.slide, heading));
    thing.velocity = is_ring(thing) ? thing.velocity : glm::round(rotated(thing.velocity, heading));
    thing.angle = has_heading(thing) ? tidy_degrees(radians(thing.angle + degrees)) : thing.angle;
    keep_in_range(thing);
}

void mirror_thing(Thing& thing, int axis, float middle) {
    const auto mirror = [&](Vec2& place) {
        place[axis] = std::round((2 * middle - place[axis]) * 100) / 100;
        place = within_field(place);
    };
    mirror(thing.place);
    if (has_end(thing)) {
        mirror(thing.end);
    }
    thing.slide[axis] *= -1;
    thing.velocity[is_ring(thing) ? 1 : axis] *= -1; // A ring's velocity is outward, and then round.
    thing.spin *= -1;
    if (has_heading(thing) || thing.sort == Sort::portal) {
        const bool turns_about = axis == 0 && thing.sort != Sort::portal;
        thing.angle = tidy_degrees(radians((turns_about ? 180.0f : 0.0f) - thing.angle));
    }
}

FieldValue in_range(FieldValue value, float least, float most) {
    if (auto* const number = std::get_if<float>(&value); number != nullptr && least < most) {
        *number = std::clamp(*number, least, most);
    } else if (auto* const point = std::get_if<Vec2>(&value); point != nullptr && least < most) {
        *point = least == 0 ? within_field(*point) : glm::clamp(*point, least, most);
    }
    return value;
}

void keep_in_range(Thing& thing) {
    for (const StageField<Thing>& field : fields_of(thing.sort)) {
        field.set(thing, in_range(field.get(thing), field.least, field.most));
    }
}

} // namespace kw::editor
