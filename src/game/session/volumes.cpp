#include "game/session/volumes.hpp"

namespace kw {

Soundtrack with_volumes(Soundtrack sound, const Settings& settings) {
    // Squared, since the ear hears even steps in the square as more even.
    const auto gain = [&](float volume) {
        return volume * volume * settings.master_volume * settings.master_volume;
    };
    for (const std::span<Cue> cues : {std::span<Cue>{sound.cues}, std::span<Cue>{sound.loops}}) {
        for (Cue& cue : cues) {
            cue.volume *=
                gain(cue.bus == Bus::heartbeat ? settings.heartbeat_volume : settings.effects_volume);
        }
    }
    for (Chime& chime : sound.chimes) {
        chime.volume *= gain(settings.effects_volume);
    }
    sound.music.volume *= gain(settings.music_volume);
    return sound;
}

} // namespace kw
