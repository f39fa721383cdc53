#include "support/listening.hpp"

#include "engine/audio/files/built_in.hpp"

#include <numeric>

namespace kw::test {
namespace {

constexpr double full_scale = 32768;

struct Biquad {
    std::array<double, 5> factors;
    double first = 0;
    double second = 0;

    double filter(double input) {
        const double output = factors[0] * input + first;
        first = factors[1] * input - factors[3] * output + second;
        second = factors[2] * input - factors[4] * output;
        return output;
    }
};

/// The power in each tenth of a second, through the standard's shelf and high-pass filter at 44.1 kHz.
std::vector<double> weighted_powers(std::span<const PcmSample> samples) {
    constexpr std::size_t tenth = sample_rate / 10;
    std::vector<double> powers(samples.size() / tenth);
    for (const std::size_t side : {0U, 1U}) {
        Biquad shelf{{1.5308412, -2.6509800, 1.1690791, -1.6636551, 0.7125954}};
        Biquad high_pass{{1, -2, 1, -1.9891697, 0.9891990}};
        for (std::size_t i = 0; i < powers.size() * tenth; ++i) {
            const double level = high_pass.filter(shelf.filter(samples[i][side] / full_scale));
            powers[i / tenth] += level * level / tenth;
        }
    }
    return powers;
}

} // namespace

std::vector<Recipe> stock_recipes() {
    std::vector<Recipe> recipes;
    for (const SoundLibrary library = built_in_sounds(); const Sound& sound : library.sounds) {
        recipes.push_back(sound.recipe);
    }
    return recipes;
}

Recording listen(Mixer& mixer, double seconds) {
    Recording recording(static_cast<std::size_t>(seconds * sample_rate));
    mixer.render(recording);
    return recording;
}

std::span<const PcmSample> between(const Recording& recording, double from, double to) {
    return std::span{recording}.subspan(static_cast<std::size_t>(from * sample_rate),
                                        static_cast<std::size_t>((to - from) * sample_rate));
}

double peak_of(std::span<const PcmSample> samples) {
    int peak = 0;
    for (const auto [left, right] : samples) {
        peak = std::max({peak, std::abs(left), std::abs(right)});
    }
    return peak / full_scale;
}

double steepest_step(std::span<const PcmSample> samples) {
    int steepest = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        steepest = std::max({steepest, std::abs(samples[i][0] - samples[i - 1][0]),
                             std::abs(samples[i][1] - samples[i - 1][1])});
    }
    return steepest / full_scale;
}

double frequency_of(std::span<const PcmSample> samples) {
    std::vector<double> rises;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (const double before = samples[i - 1][0]; before < 0 && samples[i][0] >= 0) {
            rises.push_back(static_cast<double>(i) + before / (before - samples[i][0]));
        }
    }
    return rises.size() < 2
               ? 0
               : static_cast<double>(rises.size() - 1) * sample_rate / (rises.back() - rises.front());
}

std::vector<double> onsets_of(const Recording& recording) {
    std::vector<double> onsets;
    int silent_for = sample_rate;
    for (std::size_t i = 0; i < recording.size(); ++i) {
        const bool heard = std::abs(recording[i][0]) + std::abs(recording[i][1]) > 40;
        if (heard && silent_for > sample_rate / 50) {
            onsets.push_back(static_cast<double>(i) / sample_rate);
        }
        silent_for = heard ? 0 : silent_for + 1;
    }
    return onsets;
}

double loudness_of(std::span<const PcmSample> samples) {
    const std::vector<double> tenths = weighted_powers(samples);
    std::vector<double> blocks;
    for (std::size_t i = 3; i < tenths.size(); ++i) {
        blocks.push_back((tenths[i - 3] + tenths[i - 2] + tenths[i - 1] + tenths[i]) / 4);
    }
    // Silence does not count, and nor then does what is 10 LU under the rest.
    const auto mean_above = [&](double gate) {
        std::erase_if(blocks, [&](double power) { return power <= gate; });
        return std::accumulate(blocks.begin(), blocks.end(), 0.0) /
               static_cast<double>(std::max<std::size_t>(1, blocks.size()));
    };
    return 10 * std::log10(mean_above(mean_above(1.17e-7) / 10)) - 0.691;
}

} // namespace kw::test
