#pragma once

#include "engine/gl/api.hpp"

#include <utility>

namespace kw::gl {

/// Owns one GL object. The context must outlive it.
class Object {
public:
    using Deleter = void (*)(GLuint);

    Object(GLuint name, Deleter deleter) : name_(name), deleter_(deleter) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)), deleter_(other.deleter_) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(deleter_, other.deleter_);
        return *this;
    }
    ~Object() {
        if (name_ != 0) {
            deleter_(name_);
        }
    }

    GLuint name() const { return name_; }

private:
    GLuint name_;
    Deleter deleter_;
};

Object make_buffer();
Object make_vertex_array();
Object make_texture();
Object make_framebuffer();

} // namespace kw::gl
