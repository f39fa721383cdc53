// Core GL has no wide lines, so each segment becomes triangles that cover it and its halo. shaders/line.frag
// then works out each pixel's distance from the segment.
#pragma once

#include "engine/draw/frame.hpp"

#include <span>

namespace kw::gl {

/// Which parts of its lines a pass draws.
enum class LineParts : std::uint8_t { whole, halos, cores };

/// How one pass draws lines. Lengths are in pixels.
struct Stroke {
    float width = 1;
    float halo_radius = 0;
    float halo_strength = 0;
    float brightness = 1;
    LineParts parts = LineParts::whole;
    float resolution = 1; ///< Pixels of the surface to each pixel of those lengths.
};

/// The transform from a layer's units to pixels.
struct ToPixels {
    Vec2 scale{1};
    Vec2 offset{};
    Rect seen{}; ///< The pixels that are on the surface.
};

/// One corner of a line's triangles, in the layout that the GPU takes.
struct LineVertex {
    Vec2 pixel;
    Vec2 place;      ///< Pixels from the segment's middle: along it, and across.
    glm::vec4 shape; ///< Half its length; where the core ends; 1 / where the halo ends; the halo's strength.
    Colour tint;
};

/// Replaces `mesh` with triangles, three corners each. A pixel that a segment's triangles leave out is in
/// those of another, which lights it at least as much.
void make_line_mesh(std::span<const Segment> segments, const Stroke& stroke, const ToPixels& to_pixels,
                    std::vector<LineVertex>& mesh);

} // namespace kw::gl
