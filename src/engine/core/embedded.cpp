#include "engine/core/embedded.hpp"

#include "engine/core/error.hpp"

#include <string>

namespace kw {

std::string_view embedded(std::string_view path) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path == path) {
            return file.contents;
        }
    }
    throw Failure(std::string{path} + " is not built into this program");
}

} // namespace kw
