#pragma once

#include "engine/audio/dsp/block.hpp"

#include <utility>

namespace kw {

/// Turns a mix down just enough to keep it under a ceiling. It works one block behind, so that it sees a peak
/// coming and never has to bend the wave.
class Limiter {
public:
    /// The wave between two samples can be higher than either, so this leaves 2 dB.
    static constexpr float ceiling = 0.79f;

    void apply(Block& block) {
        float peak = ceiling;
        for (const Stereo sample : block) {
            peak = std::max({peak, std::abs(sample.x), std::abs(sample.y)});
        }
        const float allowed = std::min(ceiling / peak, std::exchange(allowed_for_held_, ceiling / peak));
        const float gain = std::min(allowed, approach(gain_, 1, 0.6f));
        std::swap(block, held_);
        for (std::size_t i = 0; i < block_samples; ++i) {
            block[i] *= glide(gain_, gain, i);
        }
        gain_ = gain;
    }

private:
    Block held_{};
    float allowed_for_held_ = 1;
    float gain_ = 1;
};

} // namespace kw
