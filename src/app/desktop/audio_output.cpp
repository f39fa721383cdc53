#include "app/desktop/audio_output.hpp"

#include "app/desktop/wav.hpp"
#include "engine/audio/files/built_in.hpp"
#include "engine/core/error.hpp"
#include "game/session/volumes.hpp"

#include <fmt/format.h>

namespace kw {

AudioOutput::AudioOutput(const Path& path, int ticks, int ticks_per_second)
    : ticks_(ticks), ticks_per_second_(ticks_per_second), output_(path),
      mixer_(std::make_unique<Mixer>(built_in_sounds())) {
    if (const int most = longest_wav_hours * 3600 * ticks_per_second; ticks > most) {
        throw Failure(fmt::format("--audio: a WAV file holds {} hours, so this needs --ticks {} or fewer",
                                  longest_wav_hours, most));
    }
    output_.write(wav_header(static_cast<std::uint32_t>(samples_in(ticks))));
}

void AudioOutput::add_tick(Soundtrack& sound) {
    mixer_->play(with_volumes(sound, Settings{}));
    sound.forget_started();

    std::int64_t left = samples_in(ticks_) - samples_in(tick_);
    std::vector<PcmSample> samples(static_cast<std::size_t>(samples_in(tick_ + 1) - samples_in(tick_)));
    ++tick_;
    mixer_->render(samples);

    // The run stops in the middle of its sounds, which would click.
    constexpr std::int64_t fade = sample_rate / 50;
    for (PcmSample& sample : samples) {
        --left;
        for (std::int16_t& side : sample) {
            side = static_cast<std::int16_t>(side * std::min(left, fade) / fade);
        }
    }
    output_.write(wav_samples(samples));
}

} // namespace kw
