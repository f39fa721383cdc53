#include "engine/gl/surface.hpp"

#include "engine/core/error.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <array>

namespace kw::gl {

void Surface::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
    glDisable(GL_SCISSOR_TEST);
}

Size largest_viewport() {
    std::array<GLint, 2> limit{};
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, limit.data());
    return {limit[0], limit[1]};
}

Size Surface::bind_with_margin(Size largest) const {
    const Size margin = glm::clamp((largest - size) / 2, 0, 256);
    bind();
    glViewport(-margin.x, -margin.y, size.x + 2 * margin.x, size.y + 2 * margin.y);
    return margin;
}

void Surface::keep_out_of(Size margin) const {
    // It is the same on both sides, so it does not matter that GL counts rows from the bottom.
    if (margin != Size{}) {
        const Size within = glm::max(size - 2 * margin, 0);
        glEnable(GL_SCISSOR_TEST);
        glScissor(margin.x, margin.y, within.x, within.y);
    }
}

void Surface::clear(glm::vec3 colour, Size margin) const {
    bind();
    keep_out_of(margin);
    // Within a margin, llvmpipe rounds some tiles to the nearest level and others down. Just over a whole
    // level, both agree.
    const glm::vec3 level = (glm::round(colour * 255.0f) + 0.25f) / 255.0f;
    glClearColor(level.r, level.g, level.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

Target::Target(Size size, GLint filter) : size_(size) {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, channel_order, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Failure(fmt::format("OpenGL cannot make a picture of {}x{} pixels", size.x, size.y));
    }
    surface().clear({});
}

void Target::bind_texture(GLenum unit) const {
    glActiveTexture(unit);
    glBindTexture(GL_TEXTURE_2D, texture_.name());
}

Image Target::read() const {
    Image image{size_};
    surface().bind();
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());

    // GL counts rows from the bottom.
    for (int y = 0; y < size_.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size_.x, &image.at(0, size_.y - 1 - y));
    }
    return image;
}

} // namespace kw::gl
