#pragma once

#include "engine/core/embedded.hpp"
#include "engine/gl/object.hpp"

#include <glm/glm.hpp>

namespace kw::gl {

class Program {
public:
    /// Throws Failure with the file's name and the driver's complaint.
    Program(const EmbeddedFile& vertex, const EmbeddedFile& fragment);
    Program(const Sources& shaders, std::string_view vertex_path, std::string_view fragment_path)
        : Program(file_in(shaders, vertex_path), file_in(shaders, fragment_path)) {}

    void use() const;

    /// These set a uniform of the program in use.
    void set(const char* name, int value) const;
    void set(const char* name, float value) const;
    void set(const char* name, glm::vec2 value) const;
    void set(const char* name, glm::vec4 value) const;

private:
    GLint location(const char* name) const { return glGetUniformLocation(program_.name(), name); }

    Object program_;
};

} // namespace kw::gl
