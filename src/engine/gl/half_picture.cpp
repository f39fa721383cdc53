#include "engine/gl/half_picture.hpp"

namespace kw::gl {

HalfPicture::HalfPicture(const Sources& shaders, Size picture)
    : picture_(picture), target_((picture + 1) / 2),
      program_(shaders, "shaders/stretch.vert", "shaders/stretch.frag") {}

void HalfPicture::stretch_over(const Surface& whole) const {
    whole.bind();
    program_.use();
    // No pixel then reads past the middle of the outermost texel, which would take its tile off the quick
    // way.
    program_.set("inset", 0.26f / Vec2{surface().size});
    target_.bind_texture(GL_TEXTURE0);
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 6);
    glFlush();
}

} // namespace kw::gl
