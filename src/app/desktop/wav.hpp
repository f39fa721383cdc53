// A WAV file of 16-bit stereo samples is its header, and then the samples.
#pragma once

#include "engine/audio/mixer.hpp"

#include <string>

namespace kw {

/// A WAV file's sizes have 32 bits, which is a little more than this.
inline constexpr int longest_wav_hours = 6;

std::string wav_header(std::uint32_t sample_count);
std::string wav_samples(std::span<const PcmSample> samples);

} // namespace kw
