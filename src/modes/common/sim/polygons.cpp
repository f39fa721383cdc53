#include "modes/common/sim/polygons.hpp"

#include "engine/core/rng.hpp"
#include "engine/core/trig.hpp"

namespace kw {

namespace {

Vec2 centre_of_mass(const Outline& outline) {
    Vec2 moment{};
    for_each_edge(outline, [&](Vec2 a, Vec2 b) { moment += (a + b) * cross(a, b); });
    return moment / (6 * area_of(outline));
}

/// The outline about its centre of mass, and with the given area.
Outline settled(const Outline& outline, float area) {
    return scaled(placed(outline, -centre_of_mass(outline), 0), std::sqrt(area / area_of(outline)));
}

/// Corners on an ellipse are convex however they are spaced.
Outline random_outline(Rng& rng) {
    const int corners = rng.between(7, 10);
    const float squash = rng.uniform(0.78f, 0.95f);
    Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle =
            tau * (static_cast<float>(corner) + rng.within(0.36f)) / static_cast<float>(corners);
        outline.add(direction(angle) * Vec2{1, squash});
    }
    return settled(outline, pi);
}

/// What lies at least `offset` along `normal`.
Outline beyond(const Outline& outline, Vec2 normal, float offset) {
    Outline part;
    for_each_edge(outline, [&](Vec2 a, Vec2 b) {
        const float from = glm::dot(a, normal) - offset;
        const float to = glm::dot(b, normal) - offset;
        if (from >= 0) {
            part.add(a);
        }
        if (from * to < 0) {
            part.add(blend(a, b, from / (from - to)));
        }
    });
    return part;
}

Outline without_flattest_corner(const Outline& outline) {
    const std::size_t count = outline.size();
    const auto bulge = [&](std::size_t i) {
        return cross(outline[i] - outline[(i + count - 1) % count], outline[(i + 1) % count] - outline[i]);
    };
    std::size_t flattest = 0;
    for (std::size_t i = 1; i < count; ++i) {
        flattest = bulge(i) < bulge(flattest) ? i : flattest;
    }
    Outline rest;
    for (std::size_t i = 1; i < count; ++i) {
        rest.add(outline[(flattest + i) % count]);
    }
    return rest;
}

Slice part_of(Outline outline) {
    Slice part{.centre = centre_of_mass(outline), .area = area_of(outline)};
    while (outline.size() > most_corners) {
        outline = without_flattest_corner(outline);
    }
    part.outline = settled(outline, part.area);
    return part;
}

} // namespace

float area_of(const Outline& outline) {
    float twice = 0;
    for_each_edge(outline, [&](Vec2 a, Vec2 b) { twice += cross(a, b); });
    return twice / 2;
}

const Outline& whole_outline(EntityId id) {
    static const auto outlines = [] {
        std::array<Outline, 64> made;
        Rng rng{1866};
        for (Outline& outline : made) {
            outline = random_outline(rng);
        }
        return made;
    }();
    return outlines[scramble(id) % outlines.size()];
}

std::array<Slice, 2> cut(const Outline& outline, Vec2 point, Vec2 way) {
    // Through the centre of mass each side has at least four ninths, so this ends.
    constexpr float least_share = 0.25f;
    const Vec2 normal = perpendicular(way);
    const float area = area_of(outline);
    float offset = glm::dot(point, normal);
    while (std::abs(area_of(beyond(outline, normal, offset)) / area - 0.5f) > 0.5f - least_share) {
        offset *= 0.85f;
    }
    return {part_of(beyond(outline, normal, offset)), part_of(beyond(outline, -normal, -offset))};
}

} // namespace kw
