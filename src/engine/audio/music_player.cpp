#include "engine/audio/music_player.hpp"

namespace kw {

void MusicPlayer::follow(const Track* track, const Music& music) {
    music_ = music;
    if (sequencer_.follow(track, music.variation, music.intensity)) {
        ensemble_.release();
        track_level_ = track == nullptr ? 0 : track->level;
    }
}

void MusicPlayer::chime(const Chime& chime) {
    if (const Variation* variation = sequencer_.variation()) {
        chimes_.start(variation->chime, sequencer_.key() + variation->scale.semitones(chime.degree), 0.05f,
                      chime.volume, chime.pan);
    }
}

void MusicPlayer::start_notes() {
    for (const Note& note : sequencer_.advance()) {
        const Variation& variation = *sequencer_.variation();
        const float volume = note.strength * track_level_;
        echo_delay_ =
            static_cast<std::size_t>(3 * variation.step_seconds() * sample_rate); // A dotted eighth.
        if (!sequencer_.plays(note.part)) {
            continue;
        }
        if (note.drum != nullptr) {
            drums_.start({note.drum, panned(0) * volume});
        } else {
            // A little short, so that a repeated note is heard as two.
            const auto seconds = static_cast<float>((note.length - 0.2) * variation.step_seconds());
            ensemble_.start(variation.instruments[note.part], sequencer_.key() + note.pitch, seconds, volume);
        }
    }
}

void MusicPlayer::add(float duck, Block& mix) {
    constexpr float drum_reverb = 0.12f;
    constexpr float open_cutoff = 19000;
    constexpr float muffled_octaves = 5.2f;

    start_notes();
    Sends sends;
    drums_.add(sends.dry);
    std::ranges::transform(sends.dry, sends.reverb.begin(),
                           [](Stereo sample) { return sample * drum_reverb; });
    ensemble_.add(sends);
    echo_.add(sends.echo, echo_delay_, sends.dry);
    reverb_.add(sends.reverb, sends.dry);

    muffling_ = approach(muffling_, music_.muffled ? 1 : 0, 0.35f);
    ducking_ = approach(ducking_, duck, duck > ducking_ ? 0.02f : 0.7f);
    volume_ = approach(volume_.value_or(music_.volume), music_.volume, 0.1f);
    muffler_.tune(open_cutoff * std::exp2(-muffled_octaves * muffling_), 0.2f * muffling_);
    const float gain = *volume_ * (1 - ducking_) * (1 - 0.3f * muffling_);
    for (std::size_t i = 0; i < block_samples; ++i) {
        mix[i] += muffler_.filter(sends.dry[i] + never_quite_silent) * glide(gain_, gain, i);
    }
    gain_ = gain;

    Sends chimes{.dry = mix};
    chimes_.add(chimes);
    mix = chimes.dry;
}

} // namespace kw
