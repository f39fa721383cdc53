#include "engine/gl/object.hpp"

namespace kw::gl {
namespace {

template <class Generator>
GLuint generate(Generator generator) {
    GLuint name = 0;
    generator(1, &name);
    return name;
}

} // namespace

Object make_buffer() {
    return {generate(glGenBuffers), [](GLuint name) { glDeleteBuffers(1, &name); }};
}

Object make_vertex_array() {
    return {generate(glGenVertexArrays), [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

Object make_texture() {
    return {generate(glGenTextures), [](GLuint name) { glDeleteTextures(1, &name); }};
}

Object make_framebuffer() {
    return {generate(glGenFramebuffers), [](GLuint name) { glDeleteFramebuffers(1, &name); }};
}

} // namespace kw::gl
