#pragma once

#include "engine/gl/batches.hpp"
#include "engine/gl/half_picture.hpp"
#include "engine/gl/lit_cells.hpp"

namespace kw::gl {

/// What `full` quality adds: a wide bloom round every line, and the phosphor's fading trails.
class Afterglow {
public:
    Afterglow(const Sources& shaders, Size picture);

    Size picture() const { return picture_; }

    /// Lays this frame's bloom and trails on the surface, ready for its lines to go on top.
    void draw(const Frame& frame, LineBatch& lines, const Stroke& stroke, const Surface& surface);

private:
    void update_trails(const Frame& frame, LineBatch& lines, const Stroke& stroke);
    void update_bloom(const Frame& frame, LineBatch& lines) const;
    LitCells lit_cells(const Frame& frame) const;
    void cover(const Surface& surface) const;

    Size picture_;
    Time last_time_{};
    float pending_fade_ = 1; ///< The trails are still to be multiplied by this.
    /// Where lines were drawn between one dimming and the next. After eight dimmings, they are black.
    std::array<LitCells, 8> trail_cells_{};
    Program fade_;
    Program blur_;
    Program combine_;
    Object no_vertices_ = make_object(glGenVertexArrays, glDeleteVertexArrays);
    HalfPicture light_; ///< The bloom and the trails together.
    Target trails_;
    Target small_lines_;
    Target half_blurred_;
    Target bloom_;
};

} // namespace kw::gl
