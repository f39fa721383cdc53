#include "support/catch.hpp"
#include "support/program.hpp"

#include <nlohmann/json.hpp>

namespace kw::test {

TEST_CASE("An unknown --language lists those that there are") {
    shell(Scratch{}, "kirkwood --language tlh")
        .check_refused(2, {"--language", "tlh", "en, de, es, pt_BR, ru"});
}

TEST_CASE("The window follows the system's language, and --language replaces it for one launch", "[gl]") {
    const Scratch folder;
    const auto picture = [&](const std::string& system, const std::string& options) {
        const ShellResult result = shell(folder, "export LANG=" + system +
                                                     "; kirkwood --mode arcade --seed 1 --size 320x180 "
                                                     "--quit-after 0 --screenshot shot.png " +
                                                     options);
        CHECK(result.json()["mode"] == "arcade");
        return contents(folder / "shot.png");
    };
    const std::string in_russian = picture("ru_RU.UTF-8", "");
    CHECK((picture("C", "--language RU") == in_russian));
    CHECK((picture("C", "") != in_russian));
}

TEST_CASE("Commands with no window print the same in every language") {
    const Scratch folder;
    const std::string command =
        GENERATE("list --mode crossing", "run --mode duel --autopilot --ticks 600 --seed 1",
                 "replay none.kwr --verify");
    const ShellResult in_german = shell(folder, "export LANG=de_DE.UTF-8; kirkwood " + command);
    const ShellResult in_english = shell(folder, "kirkwood " + command);
    CHECK(in_german.out + in_german.err == in_english.out + in_english.err);
}

} // namespace kw::test
