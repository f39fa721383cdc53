#pragma once

#include "modes/mode.hpp"

namespace kw {

/// The score at even steps of time. When it is full it drops every other one, so it holds a run of any
/// length.
class ScoreHistory {
public:
    /// Call this on every tick.
    void note(const Status& status);

    struct Sample {
        int tick = 0;
        std::int64_t score = 0;
    };
    std::span<const Sample> samples() const { return samples_; }

private:
    Pool<Sample, 128> samples_{{}};
    int stride_ = 10; ///< Ticks between two samples.
};

/// What is counted in a run, from its events. The rules never read it.
struct Tally {
    void note(const Mode& mode, const Events& events, const Status& status);

    /// The players whose events count toward no feat, since they are not flown from this machine.
    std::array<bool, max_players> strangers{};

    int shots = 0; ///< Shots that the players have fired.
    int hits = 0;  ///< The players' shots that have hit something.
    bool used_autofire = false;
    ScoreHistory history{};
    Pool<int, 32> losses{};                     ///< The ticks at which the first so many ships were lost.
    std::array<Attempt, most_feats> attempts{}; ///< Progress toward each feat, in the mode's order.
};

} // namespace kw
