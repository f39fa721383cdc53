#pragma once

#include "engine/audio/dsp/block.hpp"
#include "engine/audio/dsp/delay_line.hpp"

namespace kw {

/// A large hall: eight delay lines of unrelated lengths, each fed with a mix of all the others.
class Reverb {
public:
    Reverb();

    /// Adds the reverberation to `mix`.
    void add(const Block& input, Block& mix);

private:
    struct Line {
        DelayLine<float> delay;
        float kept; ///< The share that survives one trip.
        float dulled = 0;
    };

    float diffuse(float sample);

    std::vector<DelayLine<float>> diffusers_;
    std::vector<Line> lines_;
    float rumble_ = 0;
};

} // namespace kw
