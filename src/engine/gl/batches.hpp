#pragma once

#include "engine/draw/frame.hpp"
#include "engine/gl/program.hpp"
#include "engine/gl/surface.hpp"

namespace kw::gl {

/// How one pass draws lines. Lengths are in pixels of the surface.
struct Stroke {
    float width = 1;
    float halo_radius = 0;
    float halo_strength = 0;
    float brightness = 1;
};

/// Draws all of a layer's segments in one call, as instanced quads from a streamed buffer.
class LineBatch {
public:
    explicit LineBatch(const Sources& shaders);

    /// The layer is fitted to a picture of size `picture`, which is then stretched over the surface.
    void draw(const Layer& layer, const Stroke& stroke, Size picture, const Surface& surface) const;

private:
    Program program_;
    Object vertex_array_ = make_vertex_array();
    Object buffer_ = make_buffer();
};

/// Draws all of a layer's translucent triangles in one call.
class FillBatch {
public:
    explicit FillBatch(const Sources& shaders);

    void draw(const Layer& layer, const Surface& surface) const;

private:
    Program program_;
    Object vertex_array_ = make_vertex_array();
    Object buffer_ = make_buffer();
};

} // namespace kw::gl
