// Duel, bots and seats from the command line.
#include "modes/stage/stock.hpp"
#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

using namespace kw;
using namespace kw::test;

namespace {

const std::string write_small_arena =
    R"(printf 'title = "Pair"\ngoal = "last_ship"\nstart = [{ x = 200, y = 324 }, { x = 900, y = 324 }]\n)"
    R"(rocks = [{ x = 576, y = 200 }]\n' > pair.toml; )";

} // namespace

TEST_CASE("A match's summary names its winner, and its replay gives the same") {
    const Scratch folder;
    const auto summary =
        shell(folder, "kirkwood run $LATEST --mode duel --players 4 --teams --bot 2=hard --bot 4=hard "
                      "--ship crab --ship bat --ticks 200000 --record a.kwr")
            .json();
    // Nobody flies the odd seats, so the even team wins, and is named by its lowest seat.
    CHECK(summary["winner"] == 2);
    CHECK(summary["wins"][1] == stock_tuning().whole("duel.wins"));
    CHECK(summary["wins"][3] == summary["wins"][1]);
    CHECK(summary["wins"][2] == summary["wins"][0]);
    CHECK(summary["stage"] == stock_arena_names().front());
    CHECK(summary["ships"].dump() == R"(["crab","bat","crab","crab"])");
    CHECK(summary["assists"].empty());
    CHECK_FALSE((summary.contains("medal") || summary.contains("result")));
    CHECK(shell(folder, "kirkwood replay a.kwr --verify").json() == summary);
}

TEST_CASE("An arena's name, file or code starts a duel for two, which has no winner yet") {
    const Scratch folder;
    const auto summary = shell(folder, write_small_arena + "kirkwood run --ticks 9 --stage pair.toml").json();
    CHECK(summary["mode"] == "duel");
    CHECK(summary["stage"] == "Pair");
    CHECK(summary["wins"].dump() == "[0,0]");
    CHECK(summary["winner"].is_null());
    CHECK(shell(folder, "kirkwood run --ticks 9 --stage $(kirkwood share pair.toml)").json() == summary);
    CHECK(shell(folder, "kirkwood run --ticks 0 --stage pitch").json()["teams"] == true);
    CHECK(std::ranges::equal(
        shell(folder, "kirkwood list --mode duel --json").json()["stages"].get<std::vector<std::string>>(),
        stock_arena_names()));
}

TEST_CASE("A card or a constant of Duel's makes a match tuned, and one of Crossing's that it replaces gets a "
          "warning") {
    const auto carded = shell({}, "kirkwood run $LATEST --mode duel --ticks 0 --upgrade sling").json();
    CHECK(carded["upgrades"].dump() == R"(["sling","sling"])");
    CHECK(carded["assists"].dump() == R"(["tuned"])");
    const ShellResult tuned = shell({}, "kirkwood run --mode duel --ticks 0 --set duel.wins=19");
    CHECK(tuned.json()["assists"].dump() == R"(["tuned"])");
    CHECK(tuned.err.empty());
    CHECK_THAT(shell({}, "kirkwood run --mode duel --ticks 0 --set crossing.thrust=7").err,
               mentions("duel.thrust"));
}

TEST_CASE("A bot flies its own seat beside a script, a stepping program or the autopilot, in any mode") {
    const std::string run =
        "kirkwood run --ticks 900 --players 3 --mode " + GENERATE(as<std::string>{}, "duel", "crossing");
    const auto hash_of = [&](const std::string& before, const std::string& options) {
        return shell({}, before + run + options).json()["hash"];
    };
    const std::string script = "echo '900 left p3:thrust' | ";
    const auto scripted = hash_of(script, " --bot 2=hard --input -");
    CHECK(hash_of(script, " --bot 2=hard --step | tail -n 1") == scripted);
    CHECK(hash_of("echo '900 left' | ", " --bot 2=hard --input -") != scripted);
    CHECK(hash_of(script, " --input -") != scripted);
    CHECK(hash_of("", " --autopilot --bot 2=hard") ==
          hash_of("", " --bot 1=normal --bot 2=hard --bot 3=normal"));
}

TEST_CASE("A wrong bot, count of players or arena is refused, with what would be right") {
    using Row = std::pair<std::string, std::string>;
    const auto [arguments, message] = GENERATE(values<Row>({
        {"--mode duel --bot hard", "--bot: expected SEAT=LEVEL, such as 2=hard"},
        {"--mode duel --bot 0=hard", "a seat from 1 to 4"},
        {"--mode duel --bot 5=hard", "a seat from 1 to 4"},
        {"--mode duel --bot 2=cruel", "easy, normal or hard"},
        {"--mode duel --bot 2=easy --bot 2=hard", "seat 2 is named twice"},
        {"--mode duel --bot 3=easy", "seat 3 needs --players 3"},
        {"--mode belt --bot 2=easy", "belt has only 1 seat"},
        {"--mode duel --players 1", "--bot 2=normal"},
        {"--mode duel --difficulty hard", "--bot 2=hard"},
        {"--mode crossing --rules 1 --players 3", "at most 2 in rules 1, and up to 4 in rules 2"},
        {"--mode crossing --teams", "use --mode duel"},
        {"--mode duel --stage pull", "is a trial"},
        {"--mode trials --stage court", "is an arena"},
        {"--mode duel --stage cuort", "did you mean court"},
        {"--stage pair.toml --players 3", "has 2 starts, which is too few for 3 players"},
    }));
    INFO(arguments);
    shell({}, write_small_arena + "kirkwood run " + arguments).check_refused(2, {message});
}

TEST_CASE("A script that names a bot's seat, or a fifth, is refused with its line") {
    const std::string run = " | kirkwood run --mode duel --input - ";
    shell({}, R"(printf '1 fire\n1 p2:fire')" + run + "--bot 2=easy").check_refused(1, {"line 2", "--bot"});
    shell({}, "echo '1 fire'" + run + "--bot 1=easy").check_refused(1, {"player 1", "--bot"});
    shell({}, "echo '1 p4:fire'" + run).check_refused(1, {"--players 4"});
    shell({}, "echo '1 p5:fire'" + run).check_refused(1, {"more than 4"});
}
