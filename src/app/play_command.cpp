#include "app/commands.hpp"
#include "app/window_command.hpp"

namespace kw {

void play_command(const Options& options, Executor& executor) {
    Launch launch{.setup = options.setup,
                  .highest_rules = options.rules.value_or(latest_rules),
                  .difficulty = options.difficulty,
                  .keep_seed = options.seed_given,
                  .skip_title = options.mode_given || options.autopilot,
                  .autopilot = options.autopilot};
    if (!options.seed_given) {
        launch.setup.seed = random_seed();
    }
    play_in_window(options, launch, executor);
}

} // namespace kw
