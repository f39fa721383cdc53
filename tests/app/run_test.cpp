#include "app/output.hpp"
#include "support/catch.hpp"
#include "support/pictures.hpp"
#include "support/program.hpp"

#include "engine/core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sys/resource.h>

using namespace kw;
using namespace kw::test;
using nlohmann::json;

namespace {

std::vector<json> json_lines(const std::string& text) {
    std::vector<json> lines;
    for (const std::string_view line : split(text, "\n")) {
        lines.push_back(json::parse(line));
    }
    return lines;
}

} // namespace

TEST_CASE("run plays a minute by default, and its summary is the library's") {
    const Scratch folder;
    Run run{stock_setup()};
    for (int tick = 0; tick < 7200; ++tick) {
        run.step(run.autopilot());
    }
    const Status status = run.status();
    CHECK(shell(folder, "unset SDL_VIDEODRIVER DISPLAY; kirkwood run $STOCK --autopilot").json() ==
          json{{"mode", "arcade"},
               {"rules", 1},
               {"assists", json::array()},
               {"seed", 1},
               {"ticks", 7200},
               {"score", status.score},
               {"level", status.level},
               {"lives", status.lives},
               {"over", false},
               {"hash", fmt::format("{:016x}", run.summary().hash)}});
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("run plays the latest rules of every mode, unless it is told another") {
    for (const Mode& mode : catalogue()) {
        const std::string run = fmt::format("kirkwood run --ticks 0 --mode {}", mode.name);
        CHECK(shell({}, run).json()["rules"] == mode.latest_rules());
        CHECK(shell({}, run + " --rules 1").json()["rules"] == 1);
    }
}

TEST_CASE("A summary lists the run's assists, and so does that of its replay") {
    const auto [script, options, assists] = GENERATE(table<std::string, std::string, std::string>({
        {"9 fire", "--mode crossing --difficulty hard --set look.stars=0", "[]"},
        {"9 fire", "--mode crossing --seed daily", "[]"},
        {"9 fire", "--mode crossing --set crossing.twist=1", R"(["tuned"])"},
        {"9 fire", "--mode crossing --set crossing.small_points=10000", R"(["tuned"])"},
        {"1 autofire\\n9", "", R"(["autofire"])"},
        {"9 p2:autofire", "--players 2 --set arcade.lives=9", R"(["autofire","tuned"])"},
    }));
    const Scratch folder;
    const std::string run = "kirkwood run $LATEST --input - --record a.kwr ";
    CHECK(shell(folder, "printf '" + script + "' | " + run + options).json()["assists"].dump() == assists);
    CHECK(shell(folder, "kirkwood replay a.kwr --verify").json()["assists"].dump() == assists);
}

TEST_CASE("run stops at game over, and takes any 64-bit seed") {
    const json summary =
        shell({}, "kirkwood run $STOCK --set arcade.lives=1 --seed 18446744073709551615 --ticks 900000")
            .json();
    CHECK(summary["over"] == true);
    CHECK(summary["lives"] == 0);
    CHECK(summary["ticks"] < 900000);
    CHECK(summary["seed"] == UINT64_MAX);
}

TEST_CASE("The daily seed is the UTC date") {
    const ShellResult outcome =
        shell({}, "date -u +%Y%m%d >&2; TZ=XXX-14 kirkwood run --seed daily --ticks 0; date -u +%Y%m%d >&2");
    CHECK_THAT(outcome.err, mentions(outcome.json()["seed"].dump() + "\n"));
}

TEST_CASE("A trace has the world before the first tick and after each") {
    const Scratch folder;
    write_output(folder / "t.jsonl", std::string(100000, 'x'));
    CHECK(shell(folder, "printf '1 fire\\n9' | kirkwood run $STOCK --input - --trace t.jsonl")
              .json()["ticks"] == 10);
    const std::vector<json> lines = json_lines(contents(folder / "t.jsonl"));
    REQUIRE(lines.size() == 11);
    CHECK(lines[0]["field"] == json{1024, 576});
    CHECK(lines[0]["rocks"].size() == 6);
    CHECK(lines[0]["rocks"][0]["outline"].size() == 12);
    CHECK(lines[0]["ships"][0]["angle"].get<double>() == about(4.712, 0.001));
    CHECK(lines[0]["ships"][0]["safe"] == true);
    CHECK(lines[1]["events"][0]["kind"] == "fire");
    CHECK(lines[1]["shots"][0]["vy"] == -520);
    CHECK(lines[1]["shots"][0]["hostile"] == false);
    CHECK(lines[10]["shots"][0]["id"] == lines[1]["shots"][0]["id"]);
    CHECK(lines[10]["tick"] == 10);
}

TEST_CASE("A thinned trace can share standard output with the summary") {
    const std::vector<json> lines =
        json_lines(shell({}, "kirkwood run --ticks 25 --trace /dev/stdout --trace-every 10").out);
    REQUIRE(lines.size() == 4);
    CHECK(lines[2]["tick"] == 20);
    CHECK(lines[3]["ticks"] == 25);
}

TEST_CASE("run makes pictures with no display and no variables", "[gl]") {
    const Scratch folder;
    const json summary =
        shell(folder, "unset SDL_VIDEODRIVER DISPLAY; kirkwood run $STOCK --ticks 12 --size 321x200 "
                      "--quality full --screenshot last.png --frames film/1")
            .json();
    CHECK(summary == shell(folder, "kirkwood run $STOCK --ticks 12").json());
    const Image last = read_png(folder / "last.png");
    CHECK(last.size == Size{321, 200});
    CHECK(lit_pixels(last) > 1000);
    CHECK(std::distance(std::filesystem::directory_iterator{folder / "film/1"}, {}) == 6);
    CHECK((read_png(folder / "film/1/frame-0000006.png").pixels == last.pixels));
}

TEST_CASE("play runs its real loop offscreen, even with no audio device", "[gl]") {
    const Scratch folder;
    const json summary =
        shell(folder, "SDL_AUDIODRIVER=none kirkwood $STOCK --mode arcade --autopilot --quit-after 1 "
                      "--data-dir data --max-fps 20 --size 320x180 --screenshot last.png")
            .json();
    CHECK(summary["seed"] < std::uint64_t{1} << 53U);
    CHECK(summary["seconds"] >= 1);
    CHECK(summary["frames"] >= 1);
    CHECK(summary["frames"] <= 20 * summary["seconds"].get<double>() + 2);
    CHECK(lit_pixels(read_png(folder / "last.png")) > 500);

    // The window's game is the headless one, tick for tick.
    const std::string again = fmt::format("kirkwood run $STOCK --autopilot --seed {} --ticks {}",
                                          summary["seed"].dump(), summary["ticks"].dump());
    CHECK(shell(folder, again).json()["hash"] == summary["hash"]);
}

TEST_CASE("tuning lists every key, as a table or as JSON") {
    const json list = shell({}, "kirkwood tuning --json").json();
    const std::string table = shell({}, "kirkwood tuning").out;
    CHECK(list.size() == catalogue_tuning().constants().size());
    for (const json& row : list) {
        CHECK_THAT(table,
                   mentions(row["key"].get<std::string>()) && mentions(row["meaning"].get<std::string>()));
        CHECK((row["min"] <= row["value"] && row["value"] <= row["max"]));
    }
}

TEST_CASE("There is help, with examples, and a version") {
    CHECK_THAT(shell({}, "kirkwood --help").out, mentions("Examples:"));
    CHECK_THAT(shell({}, "kirkwood run --help").out, mentions("--trace-every"));
    CHECK(shell({}, "kirkwood --version").out.starts_with("kirkwood 3."));
}

#ifdef __linux__ // Elsewhere the user's folder is not a variable's to move.
TEST_CASE("play keeps its data in the user's folder, or the one that is named, and says what is wrong there",
          "[gl]") {
    const Scratch folder;
    make_folder(folder / "data/kirkwood");
    write_output(folder / "data/kirkwood/settings.toml",
                 "window_width = 400\nwindow_height = 300\nshake = 9\n");
    const ShellResult usual = shell(folder, "kirkwood --quit-after 0 --screenshot a.png");
    CHECK(usual.json()["ticks"] == 0);
    CHECK_THAT(usual.err, mentions("settings.toml, line 3: shake"));
    CHECK(read_png(folder / "a.png").size == Size{400, 300});

    const ShellResult unwritable = shell(folder, "kirkwood --quit-after 0 --data-dir a.png/data");
    CHECK(unwritable.status == 0);
    CHECK_THAT(unwritable.err, mentions("Nothing will be saved"));
}
#endif

#if defined(__linux__) && !defined(__SANITIZE_ADDRESS__)
TEST_CASE("Thousands of frames offscreen take no more memory than a few", "[gl]") {
    // With no audio device, since sounds are made over the first frames, and would count as growth.
    const auto peak_after = [](const char* seconds) {
        const std::string play = fmt::format(
            "SDL_AUDIODRIVER=none kirkwood --quit-after {} --max-fps 10000 --size 320x180", seconds);
        REQUIRE(shell({}, play).status == 0);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return usage.ru_maxrss; // In KiB: the most of any program that has been run so far.
    };
    const long few = peak_after("0.1");
    CHECK(peak_after("3") < few + 10000);
}
#endif
