#include "app/commands.hpp"
#include "app/headless_outputs.hpp"
#include "engine/core/unicode.hpp"
#include "engine/sim/script.hpp"
#include "game/replay/format.hpp"
#include "game/replay/recorder.hpp"

namespace kw {
namespace {

Script load_script(const Options& options) {
    const Script::Limits limits{options.setup.players, options.setup.mode->ticks_per_second};
    if (!options.input) {
        return {"", "", limits};
    }
    const Path& path = *options.input;
    const std::string name = path == "-" ? "standard input" : name_of(path);
    std::string text = read_file(path, largest_run_bytes);
    try {
        text = decode_text(std::move(text));
    } catch (const Failure& failure) {
        throw Failure(name + ": " + failure.what());
    }
    return {text, name, limits};
}

} // namespace

void run_command(const Options& options, Executor& executor) {
    const Script script = load_script(options);
    const int one_minute = 60 * options.setup.mode->ticks_per_second;
    const int ticks = options.ticks.value_or(options.input ? script.ticks() : one_minute);

    Run run{options.setup, executor};
    std::optional<Output> record;
    std::optional<Recorder> recorder;
    if (options.record) {
        record.emplace(*options.record);
        recorder.emplace(Replay{.setup = options.setup});
    }
    HeadlessOutputs outputs{options, run, ticks};
    for (int tick = 0; tick < ticks && !run.stopped(); ++tick) {
        const Commands commands = options.autopilot ? run.autopilot() : script.at(tick);
        run.step(commands);
        if (recorder) {
            recorder->record(run, commands);
        }
        outputs.after_tick();
    }
    if (record) {
        record->write(encode_replay(recorder->replay(run)));
        record->finish();
    }
    outputs.finish();
}

} // namespace kw
