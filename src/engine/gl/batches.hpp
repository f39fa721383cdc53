#pragma once

#include "engine/gl/line_mesh.hpp"
#include "engine/gl/program.hpp"
#include "engine/gl/surface.hpp"

namespace kw::gl {

/// The pixels of a surface, on each side, that are outside the camera's view.
Size margin_of(const Camera& camera, Size picture, const Surface& surface);

/// Draws all of a layer's segments in one call, from a streamed buffer.
class LineBatch {
public:
    explicit LineBatch(const Sources& shaders);

    /// The layer is fitted to a picture of size `picture`, which is then stretched over the surface.
    void draw(const Layer& layer, Stroke stroke, Size picture, const Surface& surface);

private:
    Program glowing_;
    Program bare_;
    Object vertex_array_ = make_object(glGenVertexArrays, glDeleteVertexArrays);
    Object buffer_ = make_object(glGenBuffers, glDeleteBuffers);
    Size largest_viewport_ = largest_viewport();
    std::vector<LineVertex> mesh_;
};

/// Draws all of a layer's translucent triangles in one call.
class FillBatch {
public:
    explicit FillBatch(const Sources& shaders);

    void draw(const Layer& layer, Size picture, const Surface& surface) const;

private:
    Program program_;
    Object vertex_array_ = make_object(glGenVertexArrays, glDeleteVertexArrays);
    Object buffer_ = make_object(glGenBuffers, glDeleteBuffers);
    Size largest_viewport_ = largest_viewport();
};

} // namespace kw::gl
