// All text here stays English, since only a faulty build or an edited source folder shows it.
#include "engine/core/embedded.hpp"

#include "engine/core/error.hpp"

#include <algorithm>

namespace kw {

std::string_view embedded(std::string_view path) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path == path) {
            return file.contents;
        }
    }
    throw Failure(std::string{path} + " is not built into this program");
}

Sources embedded_in(std::initializer_list<std::string_view> folders) {
    Sources sources;
    for (const EmbeddedFile& file : embedded_files()) {
        if (std::ranges::any_of(folders,
                                [&](std::string_view folder) { return file.path.starts_with(folder); })) {
            sources.emplace(file.path, file.contents);
        }
    }
    return sources;
}

EmbeddedFile file_in(const Sources& sources, std::string_view path) {
    const auto found = sources.find(path);
    if (found == sources.end()) {
        throw Failure(std::string{path} + " is missing");
    }
    return {found->first, found->second};
}

} // namespace kw
