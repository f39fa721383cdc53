#include "engine/audio/files/built_in.hpp"
#include "engine/audio/files/readers.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/listening.hpp"

#include <set>
#include <thread>

using namespace kw;
using namespace kw::test;

namespace {

/// The mixer is two blocks late, and a note takes a moment to be heard.
constexpr double onset_margin = 0.003;

double hertz_of(int midi_note) {
    return 440 * std::pow(2, (midi_note - 69) / 12.0);
}

/// A mixer with these tracks, named "a", "b" and so on, all at two seconds a bar and played on a plain sine.
std::unique_ptr<Mixer> mixer_with(std::initializer_list<std::string> texts) {
    SoundLibrary library;
    for (const Recipe& recipe : parse_recipes(R"(
            tick = { seconds = 0.02, peak = 0.5, voices = [{ wave = "square", pitch = 2000 }] }
            hum = { seconds = 0.1, peak = 0.3, loop = true, voices = [{ wave = "sine", pitch = 100 }] }
            boom = { seconds = 1, peak = 0, duck = 0.5, voices = [{ wave = "sine" }] })",
                                              "test")) {
        library.sounds.push_back({recipe});
    }
    const Instruments instruments =
        parse_instruments(R"(sine = { wave = "sine", level = 0.4, release = 0.005 })", "test");
    char name = 'a';
    for (const std::string& text : texts) {
        library.tracks.push_back(parse_track(R"(arrangement = "only"
            instruments = { bass = "sine", pad = "sine", lead = "sine", chime = "sine" })"
                                             "\n" +
                                                 text,
                                             std::string{name++}, instruments, library.sounds));
    }
    return std::make_unique<Mixer>(std::move(library));
}

const std::string held_note = R"(
    key = "A"
    scale = "minor"
    patterns.note = "1'' | - | - | -"
    sections.only = { chords = "1 1 1 1", lead = "note" })";

} // namespace

TEST_CASE("Notes have the pitch, the time and the length that their text says") {
    const auto mixer = mixer_with({R"(
        key = "D"
        scale = "minor"
        patterns.tune = "1 . 3 - . 5, . . | . b2 . #7 . 1' - ."
        sections.only = { chords = "1 4", lead = "tune" })"});
    mixer->play({.music = {"a"}});
    const Recording heard = listen(*mixer, 8);

    struct Expected {
        double start;
        double length;
        int midi_note;
    };
    // D4, F4, A3, E flat 4, C sharp 5 and D5.
    const std::vector<Expected> notes{{0, 0.25, 62},    {0.5, 0.5, 65},   {1.25, 0.25, 57},
                                      {2.25, 0.25, 63}, {2.75, 0.25, 73}, {3.25, 0.5, 74}};
    const std::vector<double> onsets = onsets_of(heard);
    REQUIRE(onsets.size() == 2 * notes.size());
    for (std::size_t i = 0; i < onsets.size(); ++i) {
        const Expected& note = notes[i % notes.size()];
        const double start = note.start + (i < notes.size() ? 0 : 4);
        CHECK(onsets[i] == about(start, onset_margin));
        CHECK(frequency_of(between(heard, start + 0.02, start + 0.2)) ==
              about(hertz_of(note.midi_note), 0.1));
        CHECK(peak_of(between(heard, start + note.length - 0.05, start + note.length - 0.03)) > 0.2);
        CHECK(peak_of(between(heard, start + note.length + 0.02, start + note.length + 0.2)) < 0.001);
    }
}

TEST_CASE("The bass follows the chords, and a variation changes key, scale and groove at the next bar") {
    const auto mixer = mixer_with({R"(
        key = "C"
        scale = "major"
        patterns = { roots = "1 . 3 .", late = ". 3 . ." }
        sections.only = { chords = "1 2 6", bass = "roots" }
        variations = [{ key = "E", scale = "minor", swap = { roots = "late" } }])"});
    mixer->play({.music = {"a"}});
    const Recording first = listen(*mixer, 5.7);
    const std::array expected{60, 64, 62, 65, 57, 60}; // C and E, D and F, and the A below with its C.
    for (std::size_t i = 0; i < expected.size(); ++i) {
        const auto start = static_cast<double>(i);
        CHECK(frequency_of(between(first, start + 0.05, start + 0.4)) == about(hertz_of(expected[i]), 0.1));
    }
    mixer->play({.music = {"a", 1}});
    const Recording second = listen(*mixer, 2);
    CHECK(onsets_of(second).at(0) == about(0.3 + 0.5, onset_margin));
    CHECK(frequency_of(between(second, 0.85, 1.2)) == about(hertz_of(67), 0.1)); // The G of E minor.
}

TEST_CASE("Drums fall on their steps, swing delays every second one, and time does not drift") {
    const auto mixer = mixer_with({R"(
        scale = "minor"
        tempo = 137
        swing = 0.25
        patterns.beat = { tick = "x..x............" }
        sections.only = { chords = "1", drums = "beat" })"});
    mixer->play({.music = {"a"}});
    Recording heard = listen(*mixer, 20);
    for (PcmSample& sample : heard) {
        sample = std::abs(sample[0]) > 3000 ? sample : PcmSample{}; // Without the reverb.
    }
    const double step = 15.0 / 137;
    const std::vector<double> onsets = onsets_of(heard);
    REQUIRE(onsets.size() == 24);
    CHECK(onsets[22] == about(11 * 16 * step, onset_margin));
    CHECK(onsets[23] == about((11 * 16 + 3.25) * step, onset_margin));
}

TEST_CASE("A layer enters and leaves only on the bar, and plays a bar if the one before called for it") {
    const auto mixer = mixer_with({R"(
        scale = "minor"
        enters.lead = 0.5
        patterns.beats = "1 . 1 . 1 . 1 ."
        sections.only = { chords = "1", lead = "beats" })"});
    Rng rng{14};
    Recording heard;
    std::array<bool, 21> called_for{};
    for (std::size_t moment = 0; moment < 400; ++moment) {
        const bool high = moment % 20 != 0 && moment % 20 != 19 && rng.chance(0.04f);
        called_for.at(moment / 20 + 1) |= high;
        mixer->play({.music = {.track = "a", .intensity = high ? 0.5f : 0.49f}});
        std::ranges::copy(listen(*mixer, 0.1), std::back_inserter(heard));
    }
    std::array<int, 21> notes{};
    for (const double onset : onsets_of(heard)) {
        ++notes.at(static_cast<std::size_t>((onset + onset_margin) / 2));
    }
    for (std::size_t bar = 0; bar < 20; ++bar) {
        CHECK(notes[bar] == (called_for[bar] ? 4 : 0));
    }
    CHECK(std::ranges::count(called_for, true) == about(10, 5));
}

TEST_CASE("A stinger keeps the key of the music that it ends and plays once, and a chime is in its scale") {
    const auto mixer = mixer_with({R"(
        key = "F"
        scale = "dorian"
        patterns = {}
        sections.only = { chords = "1" })",
                                   R"(
        scale = "major"
        repeats = false
        patterns.third = "3 ."
        sections.only = { chords = "1", lead = "third" })"});
    mixer->play({.chimes = {{.degree = 13}}, .music = {.track = "a", .volume = 0}});
    CHECK(frequency_of(between(listen(*mixer, 0.5), 0.01, 0.05)) == about(hertz_of(86), 0.5)); // D6.
    mixer->play({.music = {"b"}});
    const Recording heard = listen(*mixer, 7);
    CHECK(frequency_of(between(heard, 0.2, 0.8)) == about(440, 0.1));
    CHECK(onsets_of(heard).size() == 1);
}

TEST_CASE("Muffling closes a filter, a blast ducks the music, and both wear off") {
    const auto mixer = mixer_with({held_note});
    const auto level_after = [&](const Soundtrack& soundtrack, double seconds) {
        mixer->play(soundtrack);
        return peak_of(between(listen(*mixer, seconds), seconds - 0.05, seconds - 0.01));
    };
    const double open = level_after({.music = {"a"}}, 0.5);
    CHECK(open == about(0.4 * std::sqrt(0.5), 0.005));
    CHECK(level_after({.music = {.track = "a", .muffled = true}}, 0.5) < open / 3);
    CHECK(level_after({.music = {"a"}}, 0.5) == about(open, 0.002));
    CHECK(level_after({.cues = {{"boom"}}, .music = {"a"}}, 0.2) == about(open / 2, 0.002));
    CHECK(level_after({.music = {"a"}}, 1.5) == about(open, 0.002));
    CHECK(level_after({.music = {.track = "a", .volume = 0}}, 0.3) == 0);
}

TEST_CASE("Nothing clicks, whatever is switched and whenever") {
    const std::string low_notes = R"(
        key = "A"
        scale = "minor"
        enters.lead = 0.5
        patterns.notes = "1, 1, . 1, - - 1, 1,"
        sections.only = { chords = "1", lead = "notes" })";
    const auto mixer = mixer_with({low_notes, low_notes});
    Rng rng{3};
    Recording heard;
    for (int change = 0; change < 300; ++change) {
        Soundtrack sound{.music = {rng.chance(0.8f) ? "a" : "b", 0, rng.uniform(0.3f, 1), rng.coin(),
                                   rng.uniform(0, 2.5f)}};
        if (rng.coin()) {
            sound.hold({"hum", rng.within(1), rng.uniform(0, 3)});
        }
        if (rng.chance(0.1f)) {
            sound.play({"boom"});
        }
        mixer->play(sound);
        std::ranges::copy(listen(*mixer, static_cast<double>(rng.uniform(0.001f, 0.1f))),
                          std::back_inserter(heard));
    }
    // A sine of 220 Hz at the limiter's ceiling moves by 0.025 in a sample, and an attack adds a little.
    CHECK(peak_of(heard) > 0.78);
    CHECK(steepest_step(heard) < 0.035);
}

TEST_CASE("The mixer gives the same samples however they are asked for, and allocates nothing to give them") {
    const Soundtrack sound{
        .cues = {{"bang_large"}}, .loops = {{"thrust"}}, .chimes = {{3}}, .music = {"belt"}};
    Mixer whole{built_in_sounds()};
    whole.play(sound);
    const Recording expected = listen(whole, 2);

    Mixer sliced{built_in_sounds()};
    sliced.play(sound);
    Recording heard(expected.size());
    Rng rng{5};
    const std::size_t before = allocations();
    for (std::span<PcmSample> rest = heard; !rest.empty();) {
        const std::size_t count = std::min(rest.size(), static_cast<std::size_t>(rng.between(1, 700)));
        sliced.render(rest.first(count));
        rest = rest.subspan(count);
    }
    CHECK(allocations() == before);
    CHECK((heard == expected));
    CHECK(peak_of(heard) > 0.3);
}

TEST_CASE("Neither side of the mixer waits for the other, and a fast game loses no sound", "[threads]") {
    const auto mixer = mixer_with({held_note});
    for (int frame = 0; frame < 1000; ++frame) {
        mixer->play({}); // No device is taking these.
    }
    mixer->play({.cues = {{"tick"}}});
    CHECK(onsets_of(listen(*mixer, 0.1)).size() == 1);

    std::atomic<bool> heard = false;
    std::thread device{[&] {
        while (peak_of(listen(*mixer, 0.01)) < 0.1) {
        }
        for (int buffer = 0; buffer < 200; ++buffer) {
            listen(*mixer, 0.01);
        }
        heard = true;
    }};
    while (!heard) {
        mixer->play({.cues = {{"boom"}}, .loops = {{"hum"}}, .music = {"a"}});
    }
    device.join();
}

TEST_CASE("Each track has five layers, a tempo of 100 to 140, and 90 seconds before it repeats") {
    std::set<std::string> repeating;
    for (const SoundLibrary library = built_in_sounds(); const Track& track : library.tracks) {
        INFO(track.name);
        std::set<std::optional<int>> keys;
        for (const Variation& variation : track.variations) {
            CHECK(variation.tempo == about(120, 20));
            CHECK(keys.insert(variation.key).second);
            if (track.repeats) {
                repeating.insert(track.name);
                CHECK(static_cast<float>(variation.bars) * 4 * 60 / variation.tempo >= 90);
                for (const Part part : every<Part>()) {
                    CHECK(std::ranges::count(variation.notes, part, &Note::part) > 20);
                }
            }
        }
    }
    CHECK(repeating == std::set<std::string>{"belt", "boss", "crossing", "duel", "expedition", "title"});
}
