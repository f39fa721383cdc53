#include "engine/audio/files/built_in.hpp"
#include "engine/platform/sdl.hpp"
#include "engine/platform/speaker.hpp"
#include "support/catch.hpp"
#include "support/listening.hpp"
#include "support/stock.hpp"

#include <cstring>

using namespace kw;
using namespace kw::test;

namespace {

/// Left and right peaks of what the real mixer writes, through SDL's disk driver.
std::array<int, 2> peaks_heard(const Soundtrack& soundtrack) {
    const Scratch folder;
    const Path file = folder / "sound.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", name_of(file).c_str(), 1);
#ifndef _WIN32 // There SDL reads both variables into one buffer, and would take this for the file's name.
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
#endif
    {
        Speaker speaker;
        speaker.play(soundtrack);
        const std::uintmax_t enough = std::filesystem::file_size(file) + std::uintmax_t{sample_rate} * 2;
        while (std::filesystem::file_size(file) < enough) {
            SDL_Delay(5);
        }
    }
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const std::string bytes = contents(file);
    std::vector<std::int16_t> samples(bytes.size() / 2);
    std::memcpy(samples.data(), bytes.data(), samples.size() * 2);
    std::array<int, 2> peaks{};
    for (std::size_t i = 0; i < samples.size(); ++i) {
        peaks[i % 2] = std::max(peaks[i % 2], std::abs(samples[i]));
    }
    return peaks;
}

} // namespace

TEST_CASE("Every sound reaches its peak, and has no click at either end") {
    for (const Recipe& recipe : stock_recipes()) {
        INFO(recipe.name);
        const std::vector<float> samples = synthesise(recipe);
        float steepest = 0;
        for (std::size_t i = 1; i < samples.size(); ++i) {
            steepest = std::max(steepest, std::abs(samples[i] - samples[i - 1]));
        }
        CHECK(std::max(std::ranges::max(samples), -std::ranges::min(samples)) == about(recipe.peak, 1e-5));
        if (recipe.loop) {
            CHECK(std::abs(samples.front() - samples.back()) <= steepest * 1.01f);
        } else {
            CHECK(samples.front() == 0);
            CHECK(samples.back() == 0);
        }
    }
}

TEST_CASE("A voice has the pitch that its recipe gives") {
    const Wave wave = GENERATE(Wave::sine, Wave::triangle, Wave::saw, Wave::square);
    const std::vector<float> samples = synthesise({.seconds = 1, .peak = 1, .voices = {{wave, {300, 300}}}});
    int rises = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        rises += samples[i - 1] < 0 && samples[i] >= 0 ? 1 : 0;
    }
    CHECK(rises == about(300, 1));
}

TEST_CASE("The speaker pans sounds and loops, and is silent without them") {
    CHECK(peaks_heard({}) == std::array{0, 0});
    const auto shot = peaks_heard({.cues = {{"shot", -0.6f}}, .loops = {}});
    CHECK(shot[0] == about(2 * shot[1], 150)); // The square root of 1.6 / 0.4.
    CHECK(shot[0] > 3000);
    const auto siren = peaks_heard({.cues = {}, .loops = {{"siren_large", 0.6f}}});
    CHECK(siren[1] == about(2 * siren[0], 150));
    CHECK(siren[1] > 1000);
}

TEST_CASE("Every sound at once, over the loudest music, is turned down and does not clip") {
    const std::vector<Recipe> recipes = stock_recipes();
    Mixer mixer{built_in_sounds()};
    Soundtrack all{.music = {.track = "boss", .volume = 3}, .loudness = 4};
    for (const Recipe& recipe : recipes) {
        all.play({recipe.name, -0.7f});
    }
    mixer.play(all);
    const Recording heard = listen(mixer, 1);
    CHECK(peak_of(heard) == about(0.79, 0.001));

    // A clipped wave stays at its peak, where one that is turned down only touches it.
    CHECK(std::ranges::count_if(heard, [](PcmSample sample) { return std::abs(sample[0]) > 0.785 * 32768; }) <
          100);
}

TEST_CASE("A sound that varies is played at a different pitch each time, within its range") {
    SoundLibrary library;
    library.sounds.push_back({{.name = "beep", .seconds = 0.2, .peak = 0.5, .vary = 0.1, .voices = {{}}}});
    Mixer mixer{std::move(library)};
    std::vector<double> pitches;
    for (int take = 0; take < 40; ++take) {
        mixer.play({.cues = {{"beep"}}});
        pitches.push_back(frequency_of(between(listen(mixer, 0.25), 0.02, 0.12)));
    }
    CHECK(std::ranges::min(pitches) == about(406, 10));
    CHECK(std::ranges::max(pitches) == about(474, 10));
}

TEST_CASE("The tests' measure of loudness gives the standard's own example") {
    // A sine of 997 Hz at full scale, on one side, is -3.01 LUFS.
    Recording tone(sample_rate);
    for (std::size_t i = 0; i < tone.size(); ++i) {
        tone[i][0] = static_cast<std::int16_t>(
            32767 * std::sin(6.283185307 * 997 * static_cast<double>(i) / sample_rate));
    }
    CHECK(loudness_of(tone) == about(-3.01, 0.05));
}
