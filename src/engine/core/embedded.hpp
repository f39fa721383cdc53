#pragma once

#include <map>
#include <span>
#include <string>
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

/// Files by their paths from the project's root.
using Sources = std::map<std::string, std::string, std::less<>>;

/// Those whose paths start with one of these, such as "shaders/".
Sources embedded_in(std::initializer_list<std::string_view> folders);

/// Throws Failure if there is none.
EmbeddedFile file_in(const Sources& sources, std::string_view path);

} // namespace kw
