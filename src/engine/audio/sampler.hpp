#pragma once

#include "engine/audio/synth.hpp"
#include "engine/core/pool.hpp"

#include <span>

namespace kw {

/// Plays sounds that have been made already: the effects, and the music's drums.
class Sampler {
public:
    struct Playing {
        const Sound* sound = nullptr;
        Stereo gain{};
    };

    /// With every voice busy the new sound is dropped, since cutting an old one short would click.
    void start(const Playing& playing);

    /// Fades these loops in, and all others out.
    void hold(std::span<const Playing> loops);

    void add(Block& mix);

    /// The share by which the sounds that are playing want the music turned down.
    float duck() const;

private:
    struct Voice {
        const Sound* sound = nullptr;
        Stereo gain{};
        Stereo wanted{};
        double speed = 1;
        double position = 0;
    };

    Pool<Voice, 40> voices_;
    Rng rng_;
};

} // namespace kw
