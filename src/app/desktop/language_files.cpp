#include "app/desktop/language_files.hpp"

#include "engine/core/error.hpp"
#include "engine/platform/desktop/process.hpp"

#include <fmt/format.h>

namespace kw {

Language compile_language(const Path& tree, const Path& file) {
    const Path compiled = tree / "build" / "watched" / file.filename().replace_extension(".mo");
    create_directories(compiled.parent_path());
    if (!run_program({"cmake", "-DMSGFMT=msgfmt", "-DPO=" + name_of(tree / file), "-DMO=" + name_of(compiled),
                      "-P", name_of(tree / "cmake" / "CompileLanguage.cmake")})) {
        throw Failure(fmt::format(
            "{} has a mistake, which the terminal names, or else cmake or msgfmt is not on the PATH",
            name_of(file)));
    }
    return read_language(name_of(file.stem()), read_file(compiled, std::size_t{16} << 20U));
}

} // namespace kw
