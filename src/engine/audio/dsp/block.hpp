#pragma once

#include "engine/core/vec.hpp"

#include <algorithm>
#include <array>

namespace kw {

inline constexpr int sample_rate = 44100;

/// Left and right, each from -1 to 1.
using Stereo = Vec2;

/// Sound is made in blocks of 0.7 ms, whatever the device asks for. Envelopes and filters are worked out once
/// a block, and levels glide across it.
inline constexpr std::size_t block_samples = 32;
inline constexpr float block_seconds = float{block_samples} / sample_rate;
using Block = std::array<Stereo, block_samples>;

/// Left and right, with the same power wherever the sound is panned.
inline Stereo panned(float pan) {
    return glm::sqrt(Stereo{1 - pan, 1 + pan} / 2.0f);
}

/// A level after one more block on its way to a target. It takes `seconds` to go from 0 to 1.
inline float approach(float level, float target, float seconds) {
    return std::clamp(target, level - block_seconds / seconds, level + block_seconds / seconds);
}

/// A level at one sample of a block over which it glides. A sudden change of level would click.
template <class Level>
Level glide(Level from, Level to, std::size_t sample) {
    return from + (to - from) * (static_cast<float>(sample + 1) / block_samples);
}

} // namespace kw
