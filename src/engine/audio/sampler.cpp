#include "engine/audio/sampler.hpp"

#include "engine/core/find.hpp"

namespace kw {

void Sampler::start(const Playing& playing) {
    const double speed = 1 + playing.sound->recipe.vary * static_cast<double>(rng_.within(1));
    voices_.add({playing.sound, playing.gain, playing.gain, speed});
}

void Sampler::hold(std::span<const Playing> loops) {
    for (Voice& voice : voices_) {
        voice.wanted = voice.sound->recipe.loop ? Stereo{} : voice.wanted;
    }
    for (const Playing& loop : loops) {
        if (Voice* voice = find_row(voices_, loop.sound, &Voice::sound)) {
            voice->wanted = loop.gain;
        } else {
            voices_.add({.sound = loop.sound, .wanted = loop.gain});
        }
    }
}

void Sampler::add(Block& mix) {
    constexpr float fade_seconds = 0.025f;
    for (Voice& voice : voices_) {
        const std::vector<float>& samples = voice.sound->samples;
        const auto length = static_cast<double>(samples.size());
        const Stereo gain{approach(voice.gain.x, voice.wanted.x, fade_seconds),
                          approach(voice.gain.y, voice.wanted.y, fade_seconds)};
        for (std::size_t i = 0; i < block_samples && voice.position < length; ++i) {
            const auto index = static_cast<std::size_t>(voice.position);
            const auto between = static_cast<float>(voice.position - static_cast<double>(index));
            const float next = samples[index + 1 == samples.size() ? 0 : index + 1];
            mix[i] += glide(voice.gain, gain, i) * blend(samples[index], next, between);
            voice.position += voice.speed;
            if (voice.sound->recipe.loop && voice.position >= length) {
                voice.position -= length;
            }
        }
        voice.gain = voice.position < length ? gain : Stereo{};
    }
    voices_.remove_if([](const Voice& voice) { return voice.gain == Stereo{}; });
}

float Sampler::duck() const {
    double most = 0;
    for (const Voice& voice : voices_) {
        const double progress = voice.position / static_cast<double>(voice.sound->samples.size());
        most = std::max(most, voice.sound->recipe.duck * std::min(1.0, 2 * (1 - progress)));
    }
    return static_cast<float>(most);
}

} // namespace kw
