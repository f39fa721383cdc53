#include "engine/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

namespace kw {
namespace {

constexpr double sample_seconds = 1.0 / sample_rate;

/// What to multiply a glide's frequency by at each of `samples` samples.
double glide_ratio(Glide glide, std::size_t samples) {
    return glide.from > 0 ? std::pow(glide.to / glide.from, 1 / static_cast<double>(samples)) : 1;
}

/// The turns of phase that each sample adds.
std::vector<double> phase_steps(const Voice& voice, std::size_t samples, bool loop) {
    std::vector<double> steps(samples);
    const double ratio = glide_ratio(voice.pitch, samples);
    double step = voice.pitch.from * sample_seconds;
    for (std::size_t i = 0; i < samples; ++i, step *= ratio) {
        const double turns = voice.vibrato_rate * static_cast<double>(i) * sample_seconds;
        const auto swing = static_cast<double>(sine_wave(static_cast<float>(turns - std::floor(turns))));
        steps[i] = step * (1 + voice.vibrato_depth * swing);
    }
    if (loop) {
        // A slight retuning to a whole number of cycles hides the seam.
        const double cycles = std::accumulate(steps.begin(), steps.end(), 0.0);
        for (double& each : steps) {
            each *= std::ceil(cycles) / cycles;
        }
    }
    return steps;
}

/// Two one-pole low-pass filters in a row.
struct SoftLowPass {
    double first = 0;
    double second = 0;

    double filter(double input, double cutoff) {
        const double turn = 2 * std::numbers::pi * cutoff * sample_seconds;
        const double pull = turn / (1 + turn);
        first += pull * (input - first);
        second += pull * (first - second);
        return second;
    }
};

void add_voice(std::span<float> mix, const Voice& voice, bool loop, std::uint64_t seed) {
    const std::vector<double> steps = phase_steps(voice, mix.size(), loop);
    const double cutoff_ratio = glide_ratio(voice.cutoff, mix.size());
    const double decay_ratio = voice.decay > 0 ? std::exp(-sample_seconds / voice.decay) : 1;
    SoftLowPass low_pass;
    SoftLowPass lows;

    // A loop is played once in silence first, so that its filter starts as it will end.
    for (int lap = loop ? 0 : 1; lap < 2; ++lap) {
        Rng rng{seed};
        double phase = 0;
        double cutoff = voice.cutoff.from;
        double level = voice.level * lap;
        for (std::size_t i = 0; i < mix.size(); ++i) {
            auto raw = static_cast<double>(
                oscillate(voice.wave, static_cast<float>(phase), static_cast<float>(steps[i]), rng));
            raw -= voice.high_pass > 0 ? lows.filter(raw, voice.high_pass) : 0;
            const double attack =
                loop ? 1 : std::min(1.0, static_cast<double>(i) * sample_seconds / voice.attack);
            mix[i] += static_cast<float>((cutoff > 0 ? low_pass.filter(raw, cutoff) : raw) * level * attack);
            phase += steps[i];
            phase -= std::floor(phase);
            cutoff *= cutoff_ratio;
            level *= decay_ratio;
        }
    }
}

void fade_out(std::span<float> mix) {
    const std::size_t length = mix.size() / 5;
    for (std::size_t i = 0; i < length; ++i) {
        mix[mix.size() - 1 - i] *= static_cast<float>(i) / static_cast<float>(length);
    }
}

} // namespace

std::vector<float> synthesise(const Recipe& recipe) {
    std::vector<float> mix(static_cast<std::size_t>(recipe.seconds * sample_rate));
    std::uint64_t seed = 0;
    for (const Voice& voice : recipe.voices) {
        const auto start = static_cast<std::size_t>(voice.start * sample_rate);
        if (start < mix.size()) {
            add_voice(std::span{mix}.subspan(start), voice, recipe.loop, ++seed);
        }
    }
    if (!recipe.loop) {
        fade_out(mix);
    }
    float loudest = 1e-6f;
    for (const float sample : mix) {
        loudest = std::max(loudest, std::abs(sample));
    }
    for (float& sample : mix) {
        sample *= static_cast<float>(recipe.peak) / loudest;
    }
    return mix;
}

} // namespace kw
