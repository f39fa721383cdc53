#include "engine/audio/ensemble.hpp"

namespace kw {
namespace {

constexpr float inaudible = 0.003f;

/// Of a detuned note's four oscillators. They are uneven, so that they never all beat together.
constexpr std::array<float, 4> detunings{-1, 0.37f, 1, -0.43f};

/// For a phase that is not negative.
float wrapped(float phase) {
    return phase - static_cast<float>(static_cast<int>(phase));
}

} // namespace

void Ensemble::start(const Instrument& instrument, int pitch, float seconds, float volume, float pan) {
    const int above_a4 = 12 * (instrument.octave - 4) + pitch - 9;
    Voice voice{.instrument = &instrument,
                .frequency = 440 * std::exp2(static_cast<float>(above_a4) / 12),
                .held_for = seconds,
                .gain = panned(std::clamp(instrument.pan + pan, -1.0f, 1.0f)) * (instrument.level * volume)};
    for (float& phase : voice.phases) {
        phase = instrument.detune > 0 ? rng_.uniform(0, 0.99f) : 0;
    }
    voices_.add(voice);
}

void Ensemble::release() {
    for (Voice& voice : voices_) {
        voice.held_for = 0;
    }
}

float Ensemble::next_level(const Voice& voice) {
    const Instrument& instrument = *voice.instrument;
    if (voice.age >= voice.held_for) {
        // It aims a little below silence, so that it gets there and frees its voice.
        return std::max(0.0f, blend(-0.04f, voice.level, std::exp(-block_seconds / instrument.release)));
    }
    if (voice.age < instrument.attack) {
        return approach(voice.level, 1, instrument.attack);
    }
    return blend(instrument.sustain, voice.level, std::exp(-block_seconds / instrument.decay));
}

void Ensemble::add_wave(Wave wave, float& phase, float step, Stereo gain, Block& block) {
    // Each sample's phase is worked out afresh, so that it need not wait for the one before.
    const float start = phase;
    for (std::size_t i = 0; i < block_samples; ++i) {
        block[i] += gain * oscillate(wave, wrapped(start + step * static_cast<float>(i)), step, rng_);
    }
    phase = wrapped(start + step * block_samples);
}

Block Ensemble::oscillate_block(Voice& voice, float brightness) {
    // As a player's does, vibrato comes in only once a note has been held.
    const Instrument& instrument = *voice.instrument;
    const float cents = instrument.vibrato * std::clamp(3 * voice.age - 0.5f, 0.0f, 1.0f) *
                        sine_wave(glm::fract(5.3f * voice.age));
    const auto step_at = [&](float detune) {
        return std::min(0.45f, voice.frequency * (1 + (cents + detune) * 0.000578f) / sample_rate);
    };
    const float step = step_at(0);
    auto& phases = voice.phases;
    Block block{};
    if (instrument.bell > 0) {
        // One sine bends the phase of another, less and less as the note rings.
        const float bending_step = glm::fract(step * instrument.bell_ratio);
        for (Stereo& sample : block) {
            sample = Stereo{
                sine_wave(wrapped(2 + phases[0] + instrument.bell * brightness * sine_wave(phases[1])))};
            phases[0] = wrapped(phases[0] + step);
            phases[1] = wrapped(phases[1] + bending_step);
        }
    } else if (instrument.detune > 0) {
        for (std::size_t each = 0; each < phases.size(); ++each) {
            const float own_step = step_at(instrument.detune * detunings[each]);
            add_wave(instrument.wave, phases[each], own_step,
                     each < 2 ? Stereo{0.65f, 0.25f} : Stereo{0.25f, 0.65f}, block);
        }
    } else {
        add_wave(instrument.wave, phases[0], step, Stereo{1}, block);
    }
    return block;
}

void Ensemble::add(Sends& sends) {
    for (Voice& voice : voices_) {
        const Instrument& instrument = *voice.instrument;
        const float level = next_level(voice);
        const float brightness = std::exp(-voice.age / instrument.sweep_time);
        voice.filter.tune(instrument.cutoff * std::exp2(instrument.sweep * brightness), instrument.resonance);
        const Block raw = oscillate_block(voice, brightness);
        for (std::size_t i = 0; i < block_samples; ++i) {
            const Stereo sample = voice.filter.filter(raw[i]) * voice.gain * glide(voice.level, level, i);
            sends.dry[i] += sample;
            sends.echo[i] += sample * instrument.echo;
            sends.reverb[i] += sample * instrument.reverb;
        }
        voice.level = level;
        voice.age += block_seconds;
    }
    voices_.remove_if([](const Voice& voice) {
        return voice.level < inaudible && voice.age > std::min(voice.held_for, voice.instrument->attack);
    });
}

} // namespace kw
