#pragma once

#include "engine/audio/dsp/block.hpp"
#include "engine/core/trig.hpp"

namespace kw {

/// A two-pole state-variable filter. It stays stable however fast its cutoff moves.
class LowPass {
public:
    /// `resonance` runs from 0, flat, to nearly 1, where it rings at the cutoff.
    void tune(float cutoff, float resonance) {
        pull_ = std::tan(pi * std::min(cutoff, 0.45f * sample_rate) / sample_rate);
        scale_ = 1 / (1 + pull_ * (pull_ + 1.414f * (1 - resonance)));
    }

    Stereo filter(Stereo input) {
        const Stereo band = (band_ + (input - low_) * pull_) * scale_;
        const Stereo low = low_ + band * pull_;
        band_ = 2.0f * band - band_;
        low_ = 2.0f * low - low_;
        return low;
    }

private:
    float pull_ = 0;
    float scale_ = 1;
    Stereo band_{};
    Stereo low_{};
};

} // namespace kw
