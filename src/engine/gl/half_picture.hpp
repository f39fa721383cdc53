// A software renderer pays for each pixel that it shades, so what is soft anyway is drawn with a quarter of
// them. Stretching it back would cost as much again, but that llvmpipe has a quick way in whole numbers. It
// takes that way only for an upright rectangle, whose shader does nothing but read a texture in BGRA order,
// and only if nothing else is drawn before the next flush.
#pragma once

#include "engine/gl/program.hpp"
#include "engine/gl/surface.hpp"

namespace kw::gl {

/// Somewhere to draw that is half as wide and half as high as the picture.
class HalfPicture {
public:
    static constexpr float resolution = 0.5f; ///< Its pixels to each of the picture's, along an axis.

    HalfPicture(const Sources& shaders, Size picture);

    Size picture() const { return picture_; }
    Surface surface() const { return target_.surface(); }

    /// Covers `whole` with it, by the blending that is in force.
    void stretch_over(const Surface& whole) const;

private:
    Size picture_;
    Target target_;
    Program program_;
    Object no_vertices_ = make_object(glGenVertexArrays, glDeleteVertexArrays);
};

} // namespace kw::gl
