// `kirkwood run --step`, and the example bot that plays through it.
#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace kw;
using namespace kw::test;

namespace {

std::vector<nlohmann::json> lines_printed(const ShellResult& outcome) {
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    std::vector<nlohmann::json> lines;
    std::istringstream text{outcome.out};
    for (std::string line; std::getline(text, line);) {
        lines.push_back(nlohmann::json::parse(line));
    }
    return lines;
}

} // namespace

TEST_CASE("Each script line is answered by the trace's line for its last tick, with all of its events") {
    const Scratch folder;
    const std::string script = R"(printf '1 fire\n# a note\n\n200 fire left\n0\n40 thrust' | )";
    const auto steps = lines_printed(shell(folder, script + "kirkwood run $STOCK --step --record a.kwr"));
    auto trace = lines_printed(shell(folder, script + "kirkwood run $STOCK --input - --trace -"));
    REQUIRE(steps.size() == 6);
    CHECK(steps.front() == trace.front());
    CHECK(steps.back() == trace.back());
    CHECK(shell(folder, "kirkwood replay a.kwr --verify").json() == steps.back());

    const std::array<std::size_t, 5> ends{0, 1, 201, 201, 241};
    for (std::size_t step = 1; step < ends.size(); ++step) {
        nlohmann::json expected = trace.at(ends[step]);
        nlohmann::json& events = expected["events"] = nlohmann::json::array();
        for (std::size_t tick = ends[step - 1] + 1; tick <= ends[step]; ++tick) {
            events.insert(events.end(), trace[tick]["events"].begin(), trace[tick]["events"].end());
        }
        CHECK(steps[step] == expected);
    }
    CHECK(steps[2]["events"].size() > 3);
}

TEST_CASE("Stepping takes any line ending and a byte order mark") {
    const Scratch folder;
    const std::string text = GENERATE(R"(\357\273\2775 fire\r\n7\r\n)", R"(5 FIRE\r7\r)");
    CHECK(lines_printed(shell(folder, "printf '" + text + "' | kirkwood run --step")) ==
          lines_printed(shell(folder, R"(printf '5 fire\n7\n' | kirkwood run --step)")));
}

TEST_CASE("Stepping ends with the summary at game over, or at --ticks, whatever input is left") {
    const Scratch folder;
    const auto over =
        lines_printed(shell(folder, R"(printf '99999 thrust\nnonsense\n' | kirkwood run $STOCK --step)"));
    REQUIRE(over.size() == 3);
    CHECK(over[2]["over"] == true);
    CHECK(over[1]["events"].back()["kind"] == "game_over");

    const auto cut = lines_printed(shell(folder, R"(printf '6\n6\n6\n' | kirkwood run --step --ticks 10)"));
    REQUIRE(cut.size() == 4);
    CHECK(cut[2]["tick"] == 10);
    CHECK(cut[3]["ticks"] == 10);
}

TEST_CASE("A bad step names its line, and options that clash with --step are refused") {
    const Scratch folder;
    const auto stepped = [&](const std::string& text, const std::string& options = "") {
        return shell(folder, "printf '" + text + "' | kirkwood run --step " + options + " >out");
    };
    stepped(R"(1\r\n\r\n2 jump\r\n)").check_refused(1, {"standard input: line 3", "unknown action 'jump'"});
    stepped("1 p3:fire", "--players 2").check_refused(1, {"line 1", "player 3"});
    stepped("1", "--autopilot").check_refused(2, {"--step and --autopilot"});
    stepped("1", "--input -").check_refused(2, {"--step and --input"});
    stepped("1", "--tuning -").check_refused(2, {"--step and --tuning"});
    stepped("1", "--audio a.wav").check_refused(2, {"--audio", "--record"});
    stepped("1", "--record -").check_refused(2, {"standard output"});
    stepped("1", "--trace out").check_refused(2, {"standard output"});
}

TEST_CASE("The example bot catches rocks, and breaks others by throwing them") {
    const Scratch folder;
    nlohmann::json summary =
        shell(folder, "python3 '" KIRKWOOD_TESTS_DIR "/../examples/bot.py' '" KIRKWOOD_PROGRAM
                      "' $STOCK --ticks 4800 --record a.kwr")
            .json();

    // The replay is the witness, and not the bot's own counts.
    std::map<std::string, int> seen;
    const auto lines =
        lines_printed(shell(folder, R"(kirkwood replay a.kwr --trace - | grep -E '"events":\[\{|"hash"')"));
    for (const nlohmann::json& line : lines) {
        for (const nlohmann::json& event : line.value("events", nlohmann::json::array())) {
            ++seen[event["kind"]];
        }
    }
    CHECK(lines.back()["hash"] == summary["hash"]);
    CHECK(seen["catch"] >= 8);
    CHECK(seen["throw"] >= 8);
    CHECK(seen["chain_link"] >= 4);
    CHECK(summary["catches"] == seen["catch"]);
    CHECK(summary["throws"] == seen["throw"]);
}
