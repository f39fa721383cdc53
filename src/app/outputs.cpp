#include "app/outputs.hpp"

#include "engine/platform/console.hpp"
#include "game/store/output.hpp"

namespace kw {

void write_summary(const Options& options, const std::string& json) {
    if ((options.record && is_standard_output(*options.record)) ||
        (options.screenshot && is_standard_output(*options.screenshot))) {
        std::fputs(json.c_str(), stderr);
    } else {
        write_output("-", json);
    }
}

bool needs_message_box(const Options& options) {
    return options.opens_window() && !options.quit_after && !stderr_is_terminal();
}

} // namespace kw
