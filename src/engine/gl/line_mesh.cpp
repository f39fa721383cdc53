#include "engine/gl/line_mesh.hpp"

namespace kw::gl {
namespace {

/// A segment, in pixels.
struct Axis {
    Vec2 middle{};
    Vec2 along{1, 0};
    float half_length = 0;
};

/// What a pen comes to, in pixels from the segment.
struct Profile {
    float core;
    float halo;
    float strength;
    Colour tint;
    float reach; ///< Nothing farther out is lit.
};

/// How far the two corners at one end of a quad lie past the segment's end.
struct Cap {
    float left;
    float right;
};

Axis axis_of(const Segment& segment, const ToPixels& to_pixels) {
    const Vec2 half = (segment.b - segment.a) * to_pixels.scale * 0.5f;
    const float half_length = glm::length(half);
    return {segment.a * to_pixels.scale + to_pixels.offset + half,
            half_length > 0.0001f ? half / half_length : Vec2{1, 0}, half_length};
}

Profile profile_of(const Pen& pen, const Stroke& stroke) {
    // A line thinner than a pixel would break into dots. The extra half pixel is its soft edge.
    const float width = std::max(stroke.width * pen.width, 1.0f) * stroke.resolution;
    const float core = 0.5f * std::max(width, 1.0f) + 0.5f;
    const float halo = 0.5f * (width + stroke.resolution) + stroke.halo_radius * pen.glow * stroke.resolution;
    const float strength = stroke.halo_strength * std::min(pen.glow, 1.0f);
    const Colour tint = pen.colour * stroke.brightness;
    // The halo falls off as a square, and its rim rounds to black.
    const float brightest = std::max(strength * std::max({tint.r, tint.g, tint.b}), 1e-6f);
    const float halo_reach = halo * (1 - std::sqrt(0.5f / 255 / brightest));
    if (stroke.parts == LineParts::halos) {
        return {0, halo, strength, tint, halo_reach};
    }
    // A line that a small surface makes wider is dimmed, so that it gives the same light.
    return {core, halo, strength, tint * std::min(width, 1.0f),
            stroke.parts == LineParts::cores ? core : std::max(core, halo_reach)};
}

/// Where one segment runs on into the next, each pixel needs only the nearer. So both quads are cut along the
/// line that halves the corner, which saves up to half the pixels of a glowing outline.
Cap mitre(const Axis& first, const Axis& second, float reach) {
    constexpr float overlap = 0.25f; // So that rounding opens no crack.
    const float straightness = glm::dot(first.along, second.along);
    const float shorter = std::min(first.half_length, second.half_length);
    if (straightness <= 0 || shorter < 1) {
        return {reach, reach};
    }
    const float slant = reach * cross(first.along, second.along) / (1 + straightness);
    return {std::max(slant, -shorter) + overlap, std::max(-slant, -shorter) + overlap};
}

bool reaches(const Axis& axis, float reach, const Rect& pixels) {
    const Vec2 extent = glm::abs(axis.along) * axis.half_length + reach;
    return glm::all(glm::lessThan(axis.middle - extent, pixels.max)) &&
           glm::all(glm::greaterThan(axis.middle + extent, pixels.min));
}

void add_triangles(const Axis& axis, const Profile& profile, Cap start, Cap end,
                   std::vector<LineVertex>& mesh) {
    const glm::vec4 shape{axis.half_length, profile.core, 1 / profile.halo, profile.strength};
    const auto add = [&](std::initializer_list<Vec2> places) {
        for (const Vec2 place : places) {
            mesh.push_back({axis.middle + axis.along * place.x + perpendicular(axis.along) * place.y, place,
                            shape, profile.tint});
        }
    };
    // Round a small one, one triangle with pixels to spare costs less than two without.
    constexpr float small_area = 80;
    const float back = -axis.half_length - std::max(start.left, start.right);
    const float front = axis.half_length + std::max(end.left, end.right);
    if ((front - back) * 2 * profile.reach < small_area) {
        add({{back, -2.5f * profile.reach},
             {front + (front - back) / 1.5f, 0},
             {back, 2.5f * profile.reach}});
        return;
    }
    const Vec2 front_left{axis.half_length + end.left, -profile.reach};
    const Vec2 back_right{-axis.half_length - start.right, profile.reach};
    add({{-axis.half_length - start.left, -profile.reach},
         front_left,
         back_right,
         back_right,
         front_left,
         {axis.half_length + end.right, profile.reach}});
}

} // namespace

void make_line_mesh(std::span<const Segment> segments, const Stroke& stroke, const ToPixels& to_pixels,
                    std::vector<LineVertex>& mesh) {
    mesh.clear();
    for (std::size_t i = 0; i < segments.size();) {
        // One run of segments, each of which starts where the last ended.
        const Pen& pen = segments[i].pen;
        const Profile profile = profile_of(pen, stroke);
        if (profile.reach <= 0) {
            ++i;
            continue;
        }
        const auto add = [&](const Axis& axis, Cap start, Cap end) {
            if (reaches(axis, profile.reach, to_pixels.seen)) {
                add_triangles(axis, profile, start, end, mesh);
            }
        };
        const Cap round{profile.reach, profile.reach};
        Axis axis = axis_of(segments[i], to_pixels);
        Cap start = round;
        for (++i; i < segments.size() && segments[i].a == segments[i - 1].b && segments[i].pen == pen; ++i) {
            const Axis next = axis_of(segments[i], to_pixels);
            const Cap joint = mitre(axis, next, profile.reach);
            add(axis, start, joint);
            axis = next;
            start = joint;
        }
        add(axis, start, round);
    }
}

} // namespace kw::gl
