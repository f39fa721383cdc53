#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace kw {

inline constexpr int sample_rate = 44100;

enum class Wave : std::uint8_t { sine, triangle, saw, square, noise, last = noise };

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
    bool loop = false;
    std::vector<Voice> voices{};
};

/// Mono samples from -1 to 1, with every frequency multiplied by `detune`. A loop ends where it
/// begins, and any other sound begins and ends in silence, so neither clicks.
std::vector<float> synthesise(const Recipe& recipe, double detune = 1);

/// Leaves ordinary levels alone, and bends a louder mix smoothly so that it never reaches 1.
float soft_limit(float sample);

} // namespace kw
