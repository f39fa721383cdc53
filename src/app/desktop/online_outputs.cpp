#include "app/desktop/online_outputs.hpp"

#include "app/desktop/headless_outputs.hpp"
#include "app/reports.hpp"
#include "game/replay/format.hpp"
#include "game/replay/playback.hpp"

namespace kw {

OnlineOutputs::OnlineOutputs(const Options& options) : options_(options) {
    if (options.record) {
        record_.emplace(*options.record);
    }
    if (options.trace) {
        trace_.emplace(*options.trace, true);
    }
    for (const std::optional<Path>& path : {options.screenshot, options.audio}) {
        if (path) {
            to_render_.emplace_back(*path);
        }
    }
}

void OnlineOutputs::write_tick(const Run& confirmed) {
    if (trace_ && confirmed.status().tick % options_.trace_every == 0) {
        trace_writer_.note_events(confirmed);
        trace_->write(trace_writer_.line(confirmed));
    }
}

void OnlineOutputs::finish(OnlineGame& game) {
    const Replay& replay = replay_.emplace(game.replay());
    if (record_) {
        record_->write(encode_replay(replay));
        record_->finish();
    }
    if (trace_) {
        trace_->finish();
    }
    write_summary(options_, summary_json(game.confirmed(), std::nullopt, game.figures()));
}

void OnlineOutputs::render(Executor& executor) const {
    if (!replay_ || (to_render_.empty() && !options_.frames)) {
        return;
    }
    Options rest = options_;
    rest.trace.reset();
    Run run{replay_->setup, executor};
    HeadlessOutputs outputs{rest, run, replay_->ticks()};
    play_through(*replay_, run, replay_->ticks(), [&] { outputs.after_tick(); });
    outputs.finish_files();
}

} // namespace kw
