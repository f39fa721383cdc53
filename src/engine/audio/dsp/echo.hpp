#pragma once

#include "engine/audio/dsp/block.hpp"
#include "engine/audio/dsp/delay_line.hpp"

namespace kw {

/// A stereo delay. Each repeat is on the other side, and duller than the last.
class Echo {
public:
    /// Adds the echoes to `mix`. `delay` is in samples, and at most a second.
    void add(const Block& input, std::size_t delay, Block& mix) {
        for (std::size_t i = 0; i < block_samples; ++i) {
            // A new tempo fades from the old delay to the new.
            const Stereo heard = glide(line_.ago(delay_), line_.ago(delay), i);
            dulled_ += (heard - dulled_) * 0.35f;
            const float fresh = (input[i].x + input[i].y) * 0.7f + never_quite_silent;
            line_.push({fresh + dulled_.y * 0.4f, dulled_.x * 0.75f});
            mix[i] += dulled_;
        }
        delay_ = delay;
    }

private:
    DelayLine<Stereo> line_{sample_rate};
    std::size_t delay_ = 1;
    Stereo dulled_{};
};

} // namespace kw
