#pragma once

#include "engine/gl/program.hpp"
#include "engine/gl/surface.hpp"

namespace kw::gl {

/// Shows a pixel canvas, centred, at the largest whole-number scale that fits.
class CanvasPass {
public:
    explicit CanvasPass(const Sources& shaders);

    void draw(const Image& canvas, float brightness, const Surface& surface) const;

private:
    Program program_;
    Object texture_ = make_texture();
    Object no_vertices_ = make_vertex_array();
};

} // namespace kw::gl
