#pragma once

#include "engine/audio/dsp/low_pass.hpp"
#include "engine/audio/track.hpp"
#include "engine/core/pool.hpp"

namespace kw {

/// What instruments play into: the mix itself, and what is sent through each effect.
struct Sends {
    Block dry{};
    Block echo{};
    Block reverb{};
};

/// The notes that are sounding. Each is a few oscillators, through a filter and an envelope.
class Ensemble {
public:
    /// `pitch` is in semitones above the C of the instrument's octave. The note is held for `seconds`.
    void start(const Instrument& instrument, int pitch, float seconds, float volume, float pan = 0);

    /// Lets go of every note. Each then dies away in its own time.
    void release();

    void add(Sends& sends);

private:
    struct Voice {
        const Instrument* instrument = nullptr;
        float frequency = 0;
        float held_for = 0;
        Stereo gain{};
        float age = 0;
        float level = 0;
        std::array<float, 4> phases{};
        LowPass filter{};
    };

    static float next_level(const Voice& voice);
    void add_wave(Wave wave, float& phase, float step, Stereo gain, Block& block);
    Block oscillate_block(Voice& voice, float brightness);

    Pool<Voice, 40> voices_;
    Rng rng_;
};

} // namespace kw
