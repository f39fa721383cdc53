// Measures of sound, worked out from the samples alone.
#pragma once

#include "engine/audio/mixer.hpp"

namespace kw::test {

using Recording = std::vector<PcmSample>;

std::vector<Recipe> stock_recipes();

Recording listen(Mixer& mixer, double seconds);

/// The part from one time to another.
std::span<const PcmSample> between(const Recording& recording, double from, double to);

/// On either side, as a share of full scale.
double peak_of(std::span<const PcmSample> samples);

/// The largest step from one sample to the next, likewise. A click is a step that no wave in the mix could
/// make.
double steepest_step(std::span<const PcmSample> samples);

/// Of the left side, by counting where it rises through zero.
double frequency_of(std::span<const PcmSample> samples);

/// The times at which sound starts, after at least 20 ms of silence.
std::vector<double> onsets_of(const Recording& recording);

/// Integrated loudness in LUFS, by ITU-R BS.1770.
double loudness_of(std::span<const PcmSample> samples);

} // namespace kw::test
