#include "app/cabinet.hpp"
#include "app/commands.hpp"
#include "store/output.hpp"
#include "store/png.hpp"

namespace kw {

void play_command(const Options& options) {
    std::optional<Output> screenshot;
    if (options.screenshot) {
        screenshot.emplace(*options.screenshot);
    }
    Launch launch{.setup = options.setup,
                  .keep_seed = options.seed_given,
                  .skip_title = options.mode_given || options.autopilot,
                  .autopilot = options.autopilot};
    if (!options.seed_given) {
        launch.setup.seed = random_seed();
    }

    Cabinet cabinet{options, launch};
    const FrameCount count = cabinet.run(options.quit_after);

    if (screenshot) {
        screenshot->write(encode_png(cabinet.picture()));
        screenshot->finish();
    }
    if (options.quit_after) {
        write_output("-", summary_json(cabinet.shell().summary(), count));
    }
}

} // namespace kw
