#include "app/desktop/outputs.hpp"

#include "app/output.hpp"
#include "engine/platform/console.hpp"

namespace kw {

void write_summary(const Options& options, const std::string& json) {
    const auto is_in_the_way = [](const std::optional<Path>& path) {
        return path && is_standard_output(*path);
    };
    if (is_in_the_way(options.record) || is_in_the_way(options.screenshot) || is_in_the_way(options.audio)) {
        std::fputs(json.c_str(), stderr);
    } else {
        write_output("-", json);
    }
}

bool needs_message_box(const Options& options) {
    return options.opens_window() && !options.quit_after && !stderr_is_terminal();
}

} // namespace kw
