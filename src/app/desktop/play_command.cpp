#include "app/app.hpp"
#include "app/desktop/commands.hpp"
#include "app/desktop/window_command.hpp"

namespace kw {

void play_command(const Options& options, Executor& executor) {
    play_in_window(options, launch_for(options), executor);
}

} // namespace kw
