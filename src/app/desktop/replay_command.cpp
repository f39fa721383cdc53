#include "app/desktop/commands.hpp"
#include "app/desktop/headless_outputs.hpp"

namespace kw {
namespace {

void play_headless(const Options& options, const Replay& replay, Executor& executor) {
    const int ticks = std::min(replay.ticks(), options.ticks.value_or(INT32_MAX));
    Run run{replay.setup, executor};
    HeadlessOutputs outputs{options, run, ticks};
    try {
        play_through(replay, run, ticks, [&] { outputs.after_tick(); });
    } catch (const Mismatch& mismatch) {
        outputs.finish_trace(); // It shows what led up to the difference.
        throw Mismatch(fmt::format("{} does not verify: {}", name_of(*options.replay), mismatch.what()));
    }
    outputs.finish();
}

} // namespace

void replay_command(const Options& options, Executor& executor) {
    Replay replay = load_replay(*options.replay);
    if (options.opens_window()) {
        Launch launch{
            .setup = {.seed = random_seed()}, .replay = std::move(replay), .replay_ticks = options.ticks};
        play_in_window(options, std::move(launch), executor);
    } else {
        play_headless(options, replay, executor);
    }
}

} // namespace kw
