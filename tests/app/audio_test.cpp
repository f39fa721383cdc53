#include "support/catch.hpp"
#include "support/listening.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

#include <cstring>

using namespace kw;
using namespace kw::test;

namespace {

/// Checks the header against the format's own layout, and gives the samples.
Recording read_wav(const std::string& bytes) {
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        for (std::size_t i = size; i-- > 0;) {
            value = value * 256 + static_cast<unsigned char>(bytes.at(at + i));
        }
        return value;
    };
    CHECK(bytes.substr(0, 4) + bytes.substr(8, 8) + bytes.substr(36, 4) == "RIFFWAVEfmt data");
    CHECK(number(4, 4) == bytes.size() - 8);
    CHECK(std::array{number(20, 2), number(22, 2), number(24, 4), number(28, 4), number(32, 2),
                     number(34, 2)} == std::array<std::size_t, 6>{1, 2, 44100, 176400, 4, 16});
    CHECK(number(40, 4) == bytes.size() - 44);
    Recording samples((bytes.size() - 44) / 4);
    std::ranges::copy(bytes.substr(44, samples.size() * 4), reinterpret_cast<char*>(samples.data()));
    return samples;
}

} // namespace

TEST_CASE("A run gives the same WAV twice, to a file or a pipe, and so does its replay") {
    const Scratch folder;
    const std::string run =
        "SDL_AUDIODRIVER=none kirkwood run $STOCK --mode expedition --rules 1 --autopilot --ticks 360 ";
    CHECK(shell(folder, run + "--audio one.wav --record run.kwr").json() == shell(folder, run).json());
    const ShellResult piped = shell(folder, run + "--audio -");
    CHECK(nlohmann::json::parse(piped.err.substr(0, piped.err.find('\n')))["ticks"] == 360);
    CHECK(shell(folder, "kirkwood replay run.kwr --audio two.wav").json()["ticks"] == 360);

    const std::string first = contents(folder / "one.wav");
    CHECK((piped.out == first));
    CHECK((contents(folder / "two.wav") == first));
    const Recording heard = read_wav(first);
    CHECK(heard.size() == 3 * std::size_t{44100});
    CHECK(peak_of(heard) > 0.05);
    CHECK(heard.back() == PcmSample{});
}

TEST_CASE("A WAV is in step with the frames: a shot is heard as the frame that first shows it begins",
          "[gl]") {
    const Scratch folder;
    const auto heard_with = [&](const std::string& script) {
        REQUIRE(
            shell(folder, "printf '" + script +
                              "' | kirkwood run $STOCK --input - --audio a.wav --frames frames --size 32x18")
                .status == 0);
        return read_wav(contents(folder / "a.wav"));
    };
    const Recording quiet = heard_with("120\\n");
    const Recording firing = heard_with("60\\n60 fire\\n");
    CHECK(shell(folder, "ls frames | wc -l | xargs").out == "60\n");
    CHECK(firing.size() == 44100);

    // The 61st tick is first seen in the 31st frame, which a video shows from 30/60 s.
    const auto difference = std::ranges::mismatch(quiet, firing).in1 - quiet.begin();
    CHECK(static_cast<double>(difference) / 44100 == about(0.5, 0.003));
}

TEST_CASE("A WAV ends with its game, and one that could not fit the format is refused") {
    const Scratch folder;
    const auto summary =
        shell(folder, "kirkwood run --mode belt --set belt.time=2 --ticks 10000000 --audio a.wav").json();
    CHECK(summary["over"] == true);
    CHECK(read_wav(contents(folder / "a.wav")).size() == 2 * std::size_t{44100});
    CHECK(read_wav(shell(folder, "kirkwood run --ticks 0 --audio -").out).empty());

    shell(folder, "kirkwood run --audio no/such.wav").check_refused(1, {"cannot write no/such.wav"});
    shell(folder, "kirkwood run --audio a --record a").check_refused(2, {"named twice"});
    shell(folder, "kirkwood run --mode endless --ticks 2600000 --audio long.wav")
        .check_refused(1, {"6 hours"});
    CHECK(shell(folder, "ls").out == "a.wav\n");
    CHECK_THAT(shell(folder, "kirkwood run --ticks 1 --audio a.mp3").err, mentions("writes a WAV"));
}
