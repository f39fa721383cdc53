#pragma once

#include "modes/mode.hpp"

namespace kw {

/// The score at even steps of time. When it is full it drops every other one, so it holds a run of any
/// length.
class ScoreHistory {
public:
    explicit ScoreHistory(int ticks_per_second) : stride_(ticks_per_second) {}

    /// Call this on every tick.
    void note(const Status& status);

    struct Sample {
        int tick = 0;
        std::int64_t score = 0;
    };
    std::span<const Sample> samples() const { return samples_; }

private:
    Pool<Sample, 128> samples_{{}};
    int stride_;
};

/// What is counted in a run, from its events. The rules never read it.
struct Tally {
    explicit Tally(const Mode& mode) : history(mode.ticks_per_second) {}

    void note(const Mode& mode, const Events& events, const Status& status);

    int shots = 0; ///< The players',
    int hits = 0;  ///< and how many of them hit something.
    ScoreHistory history;
    Pool<int, 32> losses{};                     ///< The ticks at which the first so many ships were lost.
    std::array<Attempt, most_feats> attempts{}; ///< In the order of the mode's feats.
};

} // namespace kw
