#include "replay/player.hpp"

#include <fmt/core.h>

namespace kw {

void Player::step(Run& run) {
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

void Player::check_ending(const Run& run) const {
    const Summary actual = run.summary();
    const Summary& claimed = replay_->ending;
    if (actual.hash != claimed.hash) {
        throw Mismatch(fmt::format("the hash differs at tick {}", actual.status.tick));
    }
    if (actual.status != claimed.status) {
        const auto words = [](const Status& status) {
            return fmt::format("score {}, level {}, {} lives{}", status.score, status.level, status.lives,
                               status.over ? ", over" : "");
        };
        throw Mismatch(fmt::format("at tick {} it claims {}, but the game has {}", actual.status.tick,
                                   words(claimed.status), words(actual.status)));
    }
}

Summary verify(const Replay& replay) {
    Run run{replay.setup};
    Player player{replay};
    while (run.status().tick < replay.ticks()) {
        player.step(run);
    }
    player.check_ending(run);
    return run.summary();
}

} // namespace kw
