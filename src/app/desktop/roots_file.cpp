#include "app/desktop/roots_file.hpp"

#include "engine/platform/desktop/system_roots.hpp"
#include "game/run/seeds.hpp"
#include "game/store/files.hpp"

#include <fmt/format.h>

namespace kw {

RootsFile::RootsFile() {
    const std::string roots = system_roots();
    if (roots.empty()) {
        return;
    }
    std::error_code ignored;
    const Path path =
        std::filesystem::temp_directory_path(ignored) / fmt::format("kirkwood-{:016x}.pem", random_seed());
    if (const File file = open_file(path, "wb")) {
        std::fputs(roots.c_str(), file.get());
        name_ = name_of(path);
    }
}

RootsFile::~RootsFile() {
    if (std::error_code ignored; !name_.empty()) {
        std::filesystem::remove(path_of(name_), ignored);
    }
}

} // namespace kw
