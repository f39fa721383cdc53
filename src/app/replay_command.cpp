#include "app/cabinet.hpp"
#include "app/commands.hpp"
#include "app/observer.hpp"

namespace kw {
namespace {

void play_headless(const Options& options, const Replay& replay) {
    const int ticks = std::min(replay.ticks(), options.ticks.value_or(INT32_MAX));
    Run run{replay.setup};
    Observer observer{options, run, ticks};
    try {
        play_through(replay, run, ticks, [&] { observer.after_tick(); });
    } catch (const Mismatch& mismatch) {
        throw Mismatch(fmt::format("{} does not verify: {}", name_of(*options.replay), mismatch.what()));
    }
    observer.finish();
}

} // namespace

void replay_command(const Options& options) {
    Replay replay = load_replay(*options.replay);
    if (options.verify || options.trace || options.screenshot || options.frames) {
        play_headless(options, replay);
        return;
    }
    Cabinet cabinet{
        options,
        {.setup = {.seed = random_seed()}, .replay = std::move(replay), .replay_ticks = options.ticks}};
    const FrameCount count = cabinet.run(options.quit_after);
    if (options.quit_after) {
        write_output("-", summary_json(cabinet.shell().summary(), count));
    }
}

} // namespace kw
