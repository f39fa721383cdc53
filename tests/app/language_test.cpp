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
    // A bad line of this file gets a notice, which the terminal shows too.
    const auto notice = [&](const std::string& system, const std::string& options) {
        const ShellResult result = shell(
            folder, "echo bad >gamecontrollerdb.txt; export LANG=" + system +
                        "; kirkwood --mode arcade --data-dir . --size 320x180 --quit-after 0 " + options);
        CHECK(result.json()["mode"] == "arcade");
        return result.err;
    };
    CHECK_THAT(notice("ru_RU.UTF-8", ""), mentions("строка 1"));
    CHECK_THAT(notice("ru_RU.UTF-8", "--language DE"), mentions("Zeile 1"));
    CHECK_THAT(notice("C", ""), mentions("line 1"));
#ifdef __linux__
    CHECK_THAT(notice("en_US.UTF-8 LANGUAGE=fr:de:en LC_MESSAGES=ru_RU", ""), mentions("Zeile 1"));
    CHECK_THAT(notice("en_US.UTF-8 LC_MESSAGES=ru_RU.UTF-8", ""), mentions("строка 1"));
    CHECK_THAT(notice("de_DE.UTF-8 LC_MESSAGES=ru_RU.UTF-8 LC_ALL=C", ""), mentions("line 1"));
#endif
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
