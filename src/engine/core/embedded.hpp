#pragma once

#include <span>
#include <string_view>

namespace kw {

struct EmbeddedFile {
    std::string_view path; ///< From the project's root, such as "shaders/line.vert".
    std::string_view contents;
};

/// Everything under shaders/ and assets/, compiled in by cmake/Embed.cmake.
std::span<const EmbeddedFile> embedded_files();

/// The contents of one of them. Throws Failure if there is none.
std::string_view embedded(std::string_view path);

} // namespace kw
