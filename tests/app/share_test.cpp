#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

namespace kw::test {
namespace {

/// Puts a stage with every fixture in the folder as mine.toml, and its code as code.txt.
void share_sample_stage(const Scratch& folder) {
    std::filesystem::copy_file(fixture("codes/version-1.toml"), folder / "mine.toml");
    REQUIRE(shell(folder, "kirkwood share mine.toml >code.txt").status == 0);
}

} // namespace

TEST_CASE("A stage plays the same from its file, its code, a link, and a file that has the link") {
    const Scratch folder;
    share_sample_stage(folder);
    const auto play = [&](const std::string& stage) {
        return shell(folder, "kirkwood run --mode trials --autopilot --seed 1 --stage " + stage).json();
    };
    const nlohmann::json from_file = play("mine.toml");
    CHECK(from_file["won"] == true);
    CHECK(play("$(cat code.txt)") == from_file);
    CHECK(play("\"<https://example.org/#stage=$(fold -w 60 code.txt)>\"") == from_file);
    CHECK(play("code.txt") == from_file);
}

TEST_CASE("Sharing prints one line, which is the code, and sharing a code gives it back") {
    const Scratch folder;
    share_sample_stage(folder);
    const std::string code = contents(folder / "code.txt");
    CHECK(code.starts_with("KW1"));
    CHECK(code.find_first_of(" \n") == code.size() - 1);
    CHECK(shell(folder, "kirkwood share https://example.org/#stage=$(cat code.txt)").out == code);
}

TEST_CASE("The command line refuses a code that is cut short, and a link with no stage") {
    const Scratch folder;
    share_sample_stage(folder);
    shell(folder, "kirkwood share $(head -c 300 code.txt)").check_refused(1, {"cut short"});
    shell(folder, "kirkwood share https://example.org/").check_refused(1, {"not a Kirkwood stage"});
}

} // namespace kw::test
