// The mixer, as a program of its own for the browser's audio thread. web/src/mixer.ts calls it.
#include "engine/audio/files/built_in.hpp"
#include "engine/audio/mixer.hpp"
#include "engine/audio/sound_message.hpp"
#include "engine/platform/browser/wasm.hpp"

#include <optional>

namespace {

std::optional<kw::Mixer> mixer;
kw::SoundMessage message;
std::vector<kw::PcmSample> samples;

} // namespace

/// Gives the place for each message. All sounds are made now, since later there will be no time.
KIRKWOOD_EXPORT(start_mixer) void* start_mixer() {
    mixer.emplace(kw::built_in_sounds()).make_all_sounds();
    return &message;
}

KIRKWOOD_EXPORT(play_message) void play_message() {
    mixer->play(message.unpack());
}

KIRKWOOD_EXPORT(render_samples) const void* render_samples(std::size_t count) {
    samples.resize(count);
    mixer->render(samples);
    return samples.data();
}
