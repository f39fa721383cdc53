#pragma once

#include "engine/audio/dsp/block.hpp"
#include "engine/audio/dsp/oscillator.hpp"

#include <string>
#include <vector>

namespace kw {

/// A frequency that glides over the length of a voice, by equal intervals in equal times.
struct Glide {
    double from = 0;
    double to = 0;
};

/// assets/sounds/common.toml explains these.
struct Voice {
    Wave wave = Wave::sine;
    Glide pitch{440, 440};
    Glide cutoff{}; ///< 0 for no filter.
    double high_pass = 0;
    double level = 1;
    double start = 0;
    double attack = 0.002;
    double decay = 0; ///< 0 to hold the level.
    double vibrato_rate = 0;
    double vibrato_depth = 0;
};

struct Recipe {
    std::string name{};
    double seconds = 0;
    double peak = 0;
    double vary = 0;
    double duck = 0;
    bool loop = false;
    std::vector<Voice> voices{};
};

/// Mono samples from -1 to 1. A loop ends where it begins, and any other sound begins and ends in silence, so
/// neither clicks.
std::vector<float> synthesise(const Recipe& recipe);

/// A recipe and, once it has been made, its samples.
struct Sound {
    Recipe recipe{};
    std::vector<float> samples{};
};

} // namespace kw
