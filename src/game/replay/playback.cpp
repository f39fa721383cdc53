// All text here stays English, since it gives ticks and hashes for someone who is tracing a mismatch.
#include "game/replay/playback.hpp"

#include <fmt/format.h>

namespace kw {

void Playback::step(Run& run) {
    run.step(tape_.next());
    const Status status = run.status();
    const int rate = replay_->setup.mode->ticks_per_second;
    if (status.tick % rate == 0 && replay_->hashes[static_cast<std::size_t>(status.tick / rate - 1)] !=
                                       static_cast<std::uint32_t>(run.summary().hash)) {
        throw Mismatch(fmt::format("the hash differs at tick {}", status.tick));
    }
    if (status.over || status.tick == replay_->ticks()) {
        check_ending(run);
    }
}

void Playback::check_ending(const Run& run) const {
    const Summary actual = run.summary();
    const Summary& claimed = replay_->ending;
    if (actual.hash != claimed.hash) {
        throw Mismatch(fmt::format("the hash differs at tick {}", actual.status.tick));
    }
    if (actual.status != claimed.status) {
        const auto words = [](const Status& status) {
            return fmt::format("score {}, best {}, level {}, {} lives{}", status.score, status.points(),
                               status.level, status.lives, status.over ? ", over" : "");
        };
        throw Mismatch(fmt::format("at tick {} it claims {}, but the game has {}", actual.status.tick,
                                   words(claimed.status), words(actual.status)));
    }
    const Standing& claim = replay_->standing;
    if (const auto standing = run.simulation().results(actual.status).standing;
        standing && (standing->wins != claim.wins || standing->winner != claim.winner)) {
        throw Mismatch(fmt::format("at tick {} it claims other wins, or another winner, than the game has",
                                   actual.status.tick));
    }
}

void play_through(const Replay& replay, Run& run, int last_tick, const std::function<void()>& after_tick) {
    Playback playback{replay};
    if (replay.assists.slowed) {
        run.mark_as_slowed();
    }
    if (replay.ticks() == 0) {
        playback.check_ending(run);
    }
    while (run.status().tick < std::min(last_tick, replay.ticks())) {
        playback.step(run);
        after_tick();
    }
}

Summary verify(const Replay& replay) {
    Run run{replay.setup};
    play_through(replay, run, replay.ticks(), [] {});
    return run.summary();
}

} // namespace kw
