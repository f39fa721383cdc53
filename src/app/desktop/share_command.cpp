#include "app/desktop/commands.hpp"
#include "app/output.hpp"

namespace kw {

void share_command(const Options& options) {
    write_output("-", options.setup.played_stage()->text);
}

} // namespace kw
