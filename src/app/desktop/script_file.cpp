#include "app/desktop/script_file.hpp"

#include "engine/data/fields.hpp"

namespace kw {

Script load_script(const Options& options, const Script::Limits& limits) {
    if (!options.input) {
        return {"", "standard input", limits}; // --step adds its lines as they come.
    }
    const Path& path = *options.input;
    const std::string name = path == "-" ? "standard input" : name_of(path);
    return {decode_file(read_file(path, largest_run_bytes), name), name, limits};
}

} // namespace kw
