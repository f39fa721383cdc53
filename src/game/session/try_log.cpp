#include "game/session/try_log.hpp"

namespace kw {
namespace {

Setup stock_setup_for(SharedStage stage) {
    Setup setup{.mode = &find_mode("trials")};
    setup.choose(std::move(stage));
    setup.tuning = tuning_for_stored_run(setup);
    return setup;
}

} // namespace

TryLog::TryLog(const Run& run, Replay blank) : recorder_(std::move(blank)), paths_(run.setup().players) {
    for (std::vector<Body>& path : paths_) {
        path.reserve(longest_proof_ticks + 1);
    }
    note_ships(run);
}

void TryLog::note(const Run& run, const Commands& commands) {
    recorder_.record(run, commands);
    note_ships(run);
}

void TryLog::note_ships(const Run& run) {
    for (std::size_t player = 0; player < paths_.size() && run.status().tick <= longest_proof_ticks;
         ++player) {
        paths_[player].push_back(run.simulation().ship(player).body);
    }
}

Script script_of(const Replay& replay) {
    Script script{"", "commands", {replay.setup.players, stage_ticks_per_second}};
    TapeReader tape{replay.tape, replay.setup.players};
    for (int tick = 0; tick < replay.ticks(); ++tick) {
        script.add_tick(tape.next());
    }
    return script;
}

Outcome outcome_of(const Run& run) {
    return run.simulation().results(run.status()).outcome.value_or(Outcome{});
}

std::optional<TryResult> result_of(const Stage& stage, const Outcome& outcome) {
    return outcome.result ? std::optional{TryResult{stage.measure(), *outcome.result, outcome.ticks}}
                          : std::nullopt;
}

ScriptCheck::ScriptCheck(SharedStage stage, Script script)
    : ScriptCheck(stock_setup_for(std::move(stage)), std::move(script)) {}

bool ScriptCheck::advance(Deadline deadline) {
    if (!playing_) {
        playing_ = std::make_unique<Playing>(setup_);
    }
    Run& run = playing_->run;
    for (bool late = false; !late && !outcome_; late = deadline.passed()) {
        const Commands commands = script_.at(run.status().tick);
        run.step(commands);
        playing_->log.note(run, commands);
        if (run.stopped() || run.status().tick >= longest_proof_ticks) {
            outcome_ = outcome_of(run);
        }
    }
    return outcome_.has_value();
}

const Body* ScriptCheck::ship_at(std::size_t player, int tick) const {
    const std::span<const Body> path = playing_ ? playing_->log.path(player) : std::span<const Body>{};
    return tick < std::ssize(path) ? &path[static_cast<std::size_t>(tick)] : nullptr;
}

} // namespace kw
