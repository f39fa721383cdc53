#include "app/output.hpp"
#include "app/tuning_file.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

using namespace kw;
using namespace kw::test;

TEST_CASE("A tuning file gives the same game as --set, however it is typed") {
    using namespace std::string_literals;
    const Scratch folder;
    const std::string run = "kirkwood run --autopilot --ticks 300 ";
    const nlohmann::json expected =
        shell(folder, run + "--set arcade.lives=7 --set arcade.thrust=400").json();
    REQUIRE(expected != shell(folder, run + "--set arcade.lives=7").json());

    std::string utf16 = "\xff\xfe";
    for (const char letter : "arcade.lives=7\narcade.thrust=400"s) {
        utf16 += {letter, '\0'};
    }
    for (const std::string& text :
         {"[arcade]\nlives = 7\nthrust = 400.0\n"s,
          "\xef\xbb\xbf[Arcade]\r\nLIVES = 7.0 # Plenty\r\nThrust = 400"s,
          "arcade.lives = '7'\n\"arcade.thrust\" = 4e2\n[belt]\ntime = 9\n"s,
          "arcade = { lives = +7, thrust = 4_00 }\ncolour.ship = 0x40c0ff\n"s, utf16}) {
        INFO(text);
        write_output(folder / "mine.toml", text);
        const ShellResult outcome = shell(folder, run + "--tuning mine.toml");
        CHECK(outcome.json() == expected);
        CHECK(outcome.err.empty());
    }
}

TEST_CASE("A tuning file yields to --set, and a replay needs no file") {
    const Scratch folder;
    write_output(folder / "mine.toml", "[crossing]\nlives = 4\ndifficulty = 3\n");
    const nlohmann::json summary =
        shell(
            folder,
            "kirkwood run --mode crossing --ticks 9 --set crossing.lives=2 --tuning mine.toml --record a.kwr")
            .json();
    CHECK(summary["lives"] == 2);
    CHECK(summary["difficulty"] == "hard");
    CHECK(shell(folder, "rm mine.toml && kirkwood replay a.kwr --verify").json() == summary);
}

TEST_CASE("A mistake in a tuning file is named, with its file and line") {
    using Row = std::pair<std::string, std::string>;
    const auto [line, message] = GENERATE(values<Row>({
        {"livs = 5", "did you mean arcade.lives?"},
        {"lives = 0", "arcade.lives must be a whole number from 1 to 9999, not '0'"},
        {"lives = 2.5", "whole number"},
        {"lives = true", "takes one number"},
        {"lives = 3,5", ""},
        {"top_speed = nan", "arcade.top_speed must be a number"},
        {"thrust = 9", "arcade.thrust is given twice"},
    }));
    const Scratch folder;
    write_output(folder / "mine.toml", "[arcade]\nThrust = 300\n" + line + "\n");
    INFO(line);
    shell(folder, "kirkwood run --tuning mine.toml").check_refused(2, {"mine.toml: line 3: ", message});
}

TEST_CASE("A tuning file that is missing, too new for the rules, or also an output is refused") {
    const Scratch folder;
    shell(folder, "kirkwood run --tuning mine.toml").check_refused(1, {"cannot read mine.toml"});
    const Tuning tuning = stock_tuning();
    const std::vector<Constant> constants = tuning.constants();
    const std::string key{std::ranges::find(constants, 2, &Constant::first_rules)->key};
    write_output(folder / "mine.toml", fmt::format("{} = {}\n", key, tuning.real(key)));
    shell(folder, "kirkwood run --rules 1 --tuning mine.toml")
        .check_refused(2, {"line 1: " + key + " needs --rules 2"});
    shell(folder, "kirkwood run --tuning mine.toml --trace mine.toml").check_refused(2, {"named twice"});
}

TEST_CASE(
    "The file that tuning --toml prints changes nothing, and has every constant when it is uncommented") {
    const Scratch folder;
    REQUIRE(shell(folder,
                  "kirkwood tuning --toml >all.toml && sed -E 's/^# ([a-z0-9_]+ = )/\\1/' all.toml >on.toml")
                .status == 0);
    const Tuning& built_in = catalogue_tuning();
    const auto any_rules = [](const Constant& /*constant*/) { return INT32_MAX; };
    CHECK(with_tuning_file(built_in, folder / "all.toml", any_rules).overrides().empty());
    const std::vector<Constant> given = with_tuning_file(built_in, folder / "on.toml", any_rules).overrides();
    std::vector<Constant> all = built_in.constants();
    std::ranges::sort(all, {}, &Constant::key);
    CHECK(std::ranges::equal(given, all, {}, &Constant::value, &Constant::value));
    CHECK_THAT(shell(folder, "kirkwood tuning --toml --set arcade.lives=8").out, mentions("\nlives = 8 "));
}

TEST_CASE("Rules 1 of Duel take Crossing's newer keys, and no other mode's") {
    const std::string duel = "kirkwood run --mode duel --rules 1 --ticks 0 --set ";
    CHECK(shell({}, duel + "crossing.angler_agility=1").status == 0);
    shell({}, duel + "belt.cut_reach=300").check_refused(2, {"belt.cut_reach needs --rules 2"});
}
