// Trials from the command line.
#include "modes/stage/stock.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

using namespace kw;
using namespace kw::test;

namespace {

const std::string write_one_stone =
    R"(printf 'title = "One stone"\nstart = { x = 200, y = 324 }\nmedals = { bronze = 9, silver = 2, gold = 0.1 }\n)"
    R"([[rocks]]\nx = 450\ny = 324\nsize = "small"\n' > a.toml; )";

} // namespace

TEST_CASE("A trial's summary has its stage, result and medal, and its replay plays without the file") {
    const Scratch folder;
    const auto summary =
        shell(
            folder,
            write_one_stone +
                "echo '90 fire' | kirkwood run $LATEST --mode trials --stage a.toml --input - --record a.kwr")
            .json();
    CHECK(summary["stage"] == "One stone");
    CHECK(summary["won"] == true);
    CHECK(summary["result"].get<double>() == about(summary["ticks"].get<double>() / 120, 0.0051));
    CHECK(summary["medal"] == "silver");
    CHECK(summary["assists"].empty());
    CHECK(shell(folder, "rm a.toml; kirkwood replay a.kwr --verify").json() == summary);
    CHECK(contents(folder / "a.kwr").at(8) == 2);

    const auto idle = shell(folder, write_one_stone + "kirkwood run --stage a.toml --ticks 50").json();
    CHECK(idle["won"] == false);
    CHECK(idle["result"].is_null());
    CHECK(idle["medal"].is_null());
}

TEST_CASE(
    "A change to Crossing's constants makes a trial tuned, but a choice for its campaign does nothing") {
    const Scratch folder;
    const std::string run =
        write_one_stone + "echo '30 thrust' | kirkwood run $LATEST --stage a.toml --input - ";
    const auto plain = shell(folder, run).json();
    const auto tuned = shell(folder, run + "--set crossing.thrust=9 --record a.kwr").json();
    CHECK(tuned["assists"] == nlohmann::json::array({"tuned"}));
    CHECK(tuned["hash"] != plain["hash"]);
    CHECK(shell(folder, "kirkwood replay a.kwr --verify").json() == tuned);
    CHECK(shell(folder, run + "--set crossing.ship=3 --set crossing.difficulty=3").json() == plain);
}

TEST_CASE("The stock stages are listed in order, and the autopilot flies one's proof") {
    const Scratch folder;
    const auto names =
        shell(folder, "kirkwood list --mode trials --json").json()["stages"].get<std::vector<std::string>>();
    CHECK(std::ranges::equal(names, stock_trial_names()));
    const auto summary =
        shell(folder, "kirkwood run $LATEST --mode trials --autopilot --record a.kwr --stage " + names.back())
            .json();
    CHECK(summary["stage"] == names.back());
    CHECK(summary["medal"] == "gold");
    CHECK(shell(folder, "kirkwood replay a.kwr --verify").json() == summary);
}

TEST_CASE("A stage that is wrong, missing or does not fit the options is refused, and left as it was") {
    const Scratch folder;
    const std::string first{stock_trial_names().front()};
    shell(folder, "kirkwood run --stage " + first + "x").check_refused(2, {"did you mean " + first});
    shell(folder, "kirkwood run --stage gone.toml").check_refused(1, {"gone.toml"});
    shell(folder, "kirkwood run --mode arcade --stage " + first).check_refused(2, {"arcade has no stages"});
    shell(folder, "kirkwood run --players 2 --stage " + first).check_refused(2, {"is for 1 player"});
    shell(folder, "kirkwood run --ship crab --stage " + first).check_refused(2, {"the stage decides"});
    shell(folder, write_one_stone + "kirkwood run --stage a.toml --record a.toml")
        .check_refused(2, {"named twice"});
    shell(folder, "echo 'sise = 1' >> a.toml; kirkwood edit a.toml")
        .check_refused(1, {"a.toml: line 8", "size"});
    CHECK(contents(folder / "a.toml").ends_with("sise = 1\n"));
    shell(folder, "head -c 3000000 /dev/zero > big.toml; kirkwood run --stage big.toml")
        .check_refused(1, {"256 KiB"});
}
