#include "app/desktop/commands.hpp"
#include "app/output.hpp"
#include "game/share/code.hpp"

namespace kw {

void share_command(const Options& options) {
    write_output("-", code_of(options.parcel.value_or(Parcel{options.setup.played_stage()})) + '\n');
}

} // namespace kw
