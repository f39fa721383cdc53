// What the mixer costs.
#include "bench.hpp"
#include "engine/audio/files/built_in.hpp"
#include "engine/audio/mixer.hpp"

namespace kw::bench {

namespace {

/// Forty seconds with every layer, under a fight: thrust, ten shots and ten chimes a second, and five blasts.
double share_of_a_core(const Music& music) {
    constexpr int seconds = 40;
    const auto mixer = std::make_unique<Mixer>(built_in_sounds());
    std::array<PcmSample, sample_rate / 60> samples{};
    Cost cost;
    for (int frame = 0; frame < 60 * seconds; ++frame) {
        Soundtrack sound{.loops = {{"thrust"}}, .music = music};
        if (frame % 6 == 0) {
            sound.cues = {{"shot"}, {frame % 12 == 0 ? "bang_large" : "struck"}};
            sound.chime({1 + frame % 14});
        }
        mixer->play(sound);
        cost += cost_of([&] { mixer->render(samples); });
    }
    return cost.cpu / seconds;
}

} // namespace

Report sound() {
    Report report;
    for (const SoundLibrary library = built_in_sounds(); const Track& track : library.tracks) {
        for (std::size_t variation = 0; track.repeats && variation < track.variations.size(); ++variation) {
            report["tracks"].push_back(
                {{"track", track.name},
                 {"variation", variation},
                 {"percent_of_a_core", 100 * share_of_a_core({track.name, variation})}});
        }
    }
    return report;
}

} // namespace kw::bench
