#pragma once

#include "engine/gl/batches.hpp"

namespace kw::gl {

/// What `full` quality adds: a wide bloom round every line, and the phosphor's fading trails.
class Afterglow {
public:
    Afterglow(const Sources& shaders, Size picture);

    Size size() const { return picture_; }

    /// Lays this frame's bloom and trails on the surface, ready for its lines to go on top.
    void draw(const Frame& frame, const LineBatch& lines, const Stroke& stroke, const Surface& surface);

private:
    void update_trails(const Frame& frame, const LineBatch& lines, const Stroke& stroke);
    void update_bloom(const Frame& frame, const LineBatch& lines) const;
    void cover(const Surface& surface) const;

    Size picture_;
    Time last_time_{};
    Program fade_;
    Program blur_;
    Program combine_;
    Object no_vertices_ = make_vertex_array();
    Target trails_;
    Target bloom_;
    Target half_blurred_;
};

} // namespace kw::gl
