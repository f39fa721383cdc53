#include "app/desktop/commands.hpp"
#include "app/desktop/headless_outputs.hpp"
#include "app/desktop/script_file.hpp"
#include "app/desktop/stepping.hpp"
#include "game/replay/format.hpp"
#include "game/replay/recorder.hpp"

namespace kw {
namespace {

Script::Limits script_limits(const Options& options) {
    Script::Limits limits{options.setup.players, options.setup.mode->ticks_per_second};
    std::ranges::transform(options.seats, limits.bots.begin(), is_bot);
    return limits;
}

Commands next_commands(const Options& options, const Script& script, const Run& run) {
    Commands commands = options.autopilot ? run.autopilot() : script.at(run.status().tick);
    for (std::size_t player = 0; player < options.seats.size(); ++player) {
        if (const Seat seat = options.seats[player]; is_bot(seat)) {
            commands[player] = run.simulation().autopilot(player, level_of(seat));
        }
    }
    return commands;
}

/// Plays the game unseen, to learn whether it ends before the `most` ticks are up.
int ticks_it_lasts(const Options& options, const Script& script, int most, Executor& executor) {
    Run run{options.setup, executor};
    while (run.status().tick < most && !run.stopped()) {
        run.step(next_commands(options, script, run));
    }
    return run.status().tick;
}

} // namespace

void run_command(const Options& options, Executor& executor) {
    Script script = load_script(options, script_limits(options));
    const int one_minute = 60 * options.setup.mode->ticks_per_second;
    const SharedStage stage = options.setup.played_stage();
    const bool is_flown = options.autopilot || std::ranges::all_of(options.seats, is_bot);
    const int proof_ticks =
        is_flown && stage && !stage->is_arena() && stage->proof ? stage->proof->ticks() + one_minute : 0;
    const int unscripted =
        options.step ? longest_run_hours * 60 * one_minute : std::max(one_minute, proof_ticks);
    const int asked = options.ticks.value_or(options.input ? script.ticks() : unscripted);
    const int too_long_to_hear = longest_wav_hours * 60 * one_minute + 1;
    const int ticks =
        options.audio ? ticks_it_lasts(options, script, std::min(asked, too_long_to_hear), executor) : asked;

    Run run{options.setup, executor};
    std::optional<Output> record;
    std::optional<Recorder> recorder;
    if (options.record) {
        record.emplace(*options.record);
        recorder.emplace(
            Replay{.setup = options.setup, .daily = options.daily && !options.setup.mode->versus});
    }
    HeadlessOutputs outputs{options, run, ticks};
    const auto play_tick = [&] {
        const Commands commands = next_commands(options, script, run);
        run.step(commands);
        if (recorder) {
            recorder->record(run, commands);
        }
        outputs.after_tick();
    };
    if (options.step) {
        play_step_by_step(script, run, ticks, play_tick);
    }
    for (int tick = 0; !options.step && tick < ticks && !run.stopped(); ++tick) {
        play_tick();
    }
    if (record) {
        record->write(encode_replay(recorder->replay(run)));
        record->finish();
    }
    outputs.finish();
}

} // namespace kw
